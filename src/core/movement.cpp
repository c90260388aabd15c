#include "refract/core/movement.hpp"

#include <algorithm>
#include <utility>

namespace refract {
namespace {

bool is_key(Item item) {
    return item == Item::Key1 || item == Item::Key2;
}

/// True if a portal may put the character on the tile. A landing cannot push a barrel.
bool may_land_on(const Tile& tile) {
    return bears_character(tile) && tile.carrier != Carrier::Barrel;
}

bool may_step_onto(const Tile& tile, Direction direction) {
    return bears_character(tile) && arrow_of(tile.terrain) != opposite(direction);
}

/// Returns where a portal puts the character, or nothing if it has no exit or the exit is blocked.
std::optional<Cell> portal_landing(const Level& level, const Board& board, Cell portal) {
    const auto exit = level.exit_of(portal);
    return exit && may_land_on(board[*exit]) ? exit : std::nullopt;
}

/// True if a step from `from` would drive the lift that the character stands on.
bool rides_lift(const Board& board, Cell from, Direction direction) {
    return board[from].carrier == Carrier::Lift && drive_target(board, from, direction);
}

void move_carrier(Outcome& outcome, Event::Kind kind, Cell from, Cell to) {
    Tile& source = outcome.state.board[from];
    Tile& target = outcome.state.board[to];
    target.carrier = std::exchange(source.carrier, Carrier::None);
    target.ways = std::exchange(source.ways, Ways::Any);
    target.optic = std::exchange(source.optic, Optic{});
    outcome.events.push_back({.kind = kind, .at = to, .from = from});
}

void move_character(Outcome& outcome, Event::Kind kind, Cell from, Cell to) {
    outcome.state.character = to;
    outcome.events.push_back({.kind = kind, .at = to, .from = from});
}

/// Opens a lock or pushes a barrel, so that the character can step onto `cell`. Returns the reason if the
/// step is impossible.
std::optional<RefusalReason> clear_way(Outcome& outcome, Cell cell, Direction direction) {
    Board& board = outcome.state.board;
    if (is_lock(board[cell].terrain)) {
        std::uint16_t& keys = outcome.state.keys.at(board[cell].terrain == Terrain::Lock1 ? 0 : 1);
        if (keys == 0) {
            return RefusalReason::NeedsKey;
        }
        --keys;
        board[cell].terrain = opened(board[cell].terrain);
        outcome.events.push_back({.kind = Event::Kind::Unlocked, .at = cell});
    }
    if (!may_step_onto(board[cell], direction)) {
        return RefusalReason::Blocked;
    }
    if (board[cell].carrier == Carrier::Barrel) {
        const Cell beyond = stepped(cell, direction);
        if (!board.contains(beyond) || !takes_carrier(board[beyond])) {
            return RefusalReason::Blocked;
        }
        move_carrier(outcome, Event::Kind::Pushed, cell, beyond);
    }
    return std::nullopt;
}

} // namespace

bool takes_carrier(const Tile& tile) {
    return access_to(tile.terrain).carrier && tile.carrier == Carrier::None && !tile.has_optic() &&
           tile.item != Item::Enemy;
}

bool bears_character(const Tile& tile) {
    return (access_to(tile.terrain).character || tile.carrier == Carrier::Lift) && tile.item != Item::Enemy &&
           (!tile.has_optic() || tile.holds<Mirror>());
}

bool is_on_plate(const State& state) {
    return state.character && state.board[*state.character].terrain == Terrain::Plate;
}

std::optional<Cell> drive_target(const Board& board, Cell cell, Direction direction) {
    if (!board[cell].is_drivable() || !allows(board[cell].ways, direction)) {
        return std::nullopt;
    }
    Cell next = stepped(cell, direction);
    if (board[cell].carrier == Carrier::Cart) {
        return board.contains(next) && takes_carrier(board[next]) ? std::optional{next} : std::nullopt;
    }
    std::optional<Cell> stop;
    while (board.contains(next) && board[next].terrain == Terrain::Void &&
           board[next].carrier == Carrier::None && !board[next].has_optic()) {
        stop = next;
        next = stepped(next, direction);
    }
    return stop;
}

std::optional<Cell> quiet_step(const Level& level, const Board& board, Cell from, Direction direction) {
    const Cell to = stepped(from, direction);
    if (!board.contains(to) || board[from].terrain == Terrain::Sand || rides_lift(board, from, direction)) {
        return std::nullopt;
    }
    const Tile& tile = board[to];
    if (!may_step_onto(tile, direction) || tile.carrier == Carrier::Barrel || is_key(tile.item)) {
        return std::nullopt;
    }
    return tile.terrain == Terrain::Portal ? portal_landing(level, board, to) : to;
}

void WalkableArea::explore(const State& state) {
    for (const Cell cell : reached_) {
        last_steps_[cell] = {};
    }
    reached_.clear();
    other_moves_.clear();
    if (state.character) {
        reached_.push_back(*state.character);
        last_steps_[*state.character].steps = 0;
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t index = 0; index < reached_.size(); ++index) {

        step_from(state.board, reached_[index]);
    }
}

void WalkableArea::step_from(const Board& board, Cell from) {
    const auto is_avoided = [&](Cell cell) {
        return board[cell].carrier == Carrier::Lift && board[cell].is_drivable() && lifts_ == Lifts::Avoided;
    };
    if (board[from].terrain == Terrain::Plate) {
        other_moves_.emplace_back(from, Press{});
    }
    for (const Direction direction : all_directions) {
        const Cell next = stepped(from, direction);
        if (!board.contains(next) || board[next].terrain == Terrain::Wall) {
            continue;
        }
        const auto to = is_avoided(from) ? std::nullopt : quiet_step(level_, board, from, direction);
        if (!to || is_avoided(*to)) {
            other_moves_.emplace_back(from, Walk{direction});
        } else if (!reaches(*to)) {
            last_steps_[*to] = {steps_to(from) + 1, from, direction};
            reached_.push_back(*to);
        }
    }
}

std::vector<Move> WalkableArea::path_to(Cell cell) const {
    std::vector<Move> path;
    for (; steps_to(cell) > 0; cell = last_steps_[cell].from) {
        path.insert(path.begin(), Walk{last_steps_[cell].direction});
    }
    return path;
}

std::optional<RefusalReason> walk(const Level& level, Outcome& outcome, Direction direction) {
    State& state = outcome.state;
    if (!state.character) {
        return RefusalReason::NoCharacter;
    }
    const Cell from = *state.character;
    const Cell to = stepped(from, direction);
    if (rides_lift(state.board, from, direction)) {
        return drive(outcome, from, direction);
    }
    if (!state.board.contains(to)) {
        return RefusalReason::Blocked;
    }
    if (const auto refusal = clear_way(outcome, to, direction)) {
        return refusal;
    }
    move_character(outcome, Event::Kind::Walked, from, to);
    if (state.board[from].terrain == Terrain::Sand) {
        state.board[from].terrain = Terrain::Void;
        outcome.events.push_back({.kind = Event::Kind::Crumbled, .at = from});
    }
    if (Item& item = state.board[to].item; is_key(item)) {
        ++state.keys.at(item == Item::Key1 ? 0 : 1);
        item = Item::None;
        outcome.events.push_back({.kind = Event::Kind::Collected, .at = to});
    }
    if (state.board[to].terrain == Terrain::Portal) {
        const auto landing = portal_landing(level, state.board, to);
        if (!landing) {
            return RefusalReason::Blocked;
        }
        move_character(outcome, Event::Kind::Teleported, to, *landing);
    }
    return std::nullopt;
}

std::optional<RefusalReason> drive(Outcome& outcome, Cell cell, Direction direction) {
    const Tile tile = outcome.state.board[cell];
    if (tile.carrier != Carrier::Cart && tile.carrier != Carrier::Lift) {
        return RefusalReason::NothingToDrive;
    }
    const auto target = drive_target(outcome.state.board, cell, direction);
    if (!target) {
        return allows(tile.ways, direction) ? RefusalReason::Blocked : RefusalReason::WrongWay;
    }
    const bool is_lift = tile.carrier == Carrier::Lift;
    move_carrier(outcome, is_lift ? Event::Kind::Slid : Event::Kind::Rolled, cell, *target);
    if (is_lift && outcome.state.character == cell) {
        move_character(outcome, Event::Kind::Walked, cell, *target);
    }
    return std::nullopt;
}

std::optional<RefusalReason> press(const Level& level, Outcome& outcome) {
    State& state = outcome.state;
    if (!state.character) {
        return RefusalReason::NoCharacter;
    }
    if (!is_on_plate(state)) {
        return RefusalReason::NoPlate;
    }
    const Cell plate = *state.character;
    outcome.events.push_back({.kind = Event::Kind::Pressed, .at = plate});
    if (const auto wires = level.wires.find(plate); wires != level.wires.end()) {
        for (const Cell cell : wires->second) {
            Terrain& terrain = state.board[cell].terrain;
            terrain = swapped(terrain).value_or(terrain);
            outcome.events.push_back({.kind = Event::Kind::Swapped, .at = cell});
        }
    }
    return std::nullopt;
}

} // namespace refract
