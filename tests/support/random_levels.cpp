#include "random_levels.hpp"

#include "refract/core/cases.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/movement.hpp"
#include "refract/core/tray.hpp"

#include <algorithm>
#include <ranges>

namespace refract::test {
namespace {

constexpr std::array plain_terrains{Terrain::Wall,     Terrain::Pane,       Terrain::Void,
                                    Terrain::Sand,     Terrain::Sand,       Terrain::OneWayDown,
                                    Terrain::OneWayUp, Terrain::OneWayLeft, Terrain::OneWayRight};
constexpr std::array wired_terrains{Terrain::ClosedGate, Terrain::ClosedGate, Terrain::OpenGate,
                                    Terrain::ArmedTrap, Terrain::IdleTrap};

bool is_bare(const Tile& tile) {
    return tile == Tile{};
}

Color any_color(Random& random) {
    return static_cast<Color>(random.between(1, 7));
}

/// Builds a random level with everything but its goals. It fills at most 17 of the board's 20 or more cells,
/// so a bare cell can always be found.
class Scatterer {
public:
    Scatterer(Random& random, Features features) : random_(random), features_(features) {}

    Level scatter() {
        level_.name = "Random";
        const int width = random_.between(4, 6);
        level_.board = Board{{width, width == 4 ? 5 : random_.between(4, 5)}};
        if (features_.drift) {
            level_.drift_period = std::chrono::seconds{random_.between(1, 5)};
        }
        // Some dungeon levels have no carriers and no character, so that their special mirrors also test the
        // search that follows the light.
        const bool has_movers = features_.dungeon && !random_.one_in(4);
        add_source();
        if (has_movers) {
            repeat(1, 2, &Scatterer::add_carrier);
            repeat(0, 2, &Scatterer::add_editable);
            repeat(0, 2, &Scatterer::add_obstacle);
        } else if (features_.tray) {
            repeat(0, 1, &Scatterer::add_source);
            repeat(1, 2, &Scatterer::add_editable);
            repeat(2, 3, &Scatterer::add_stock);
        } else {
            repeat(0, 1, &Scatterer::add_source);
            repeat(3, features_.dungeon ? 3 : 5, &Scatterer::add_editable);
        }
        repeat(0, has_movers ? 1 : 3, &Scatterer::add_fixture);
        if (has_movers && !random_.one_in(6)) {
            add_character();
        }
        return level_;
    }

private:
    void repeat(int least, int most, void (Scatterer::*add)()) {
        for (int left = random_.between(least, most); left > 0; --left) {
            (this->*add)();
        }
    }

    template <class Test>
    Cell any_cell(const Test& test) {
        return random_.pick(level_.board.cells_where(test));
    }

    Cell put(const Tile& tile) {
        const Cell cell = any_cell(is_bare);
        level_.board[cell] = tile;
        return cell;
    }

    bool may_drift() { return features_.drift && random_.one_in(2); }

    Mirror any_mirror(bool turnable) {
        Mirror mirror{.slope = random_.one_in(2) ? Slope::Slash : Slope::Backslash, .turnable = turnable};
        mirror.drifts = may_drift();
        if (features_.dungeon) {
            mirror.fine = random_.one_in(2);
            mirror.slope = rotated(mirror.slope, mirror.fine ? random_.below(2) : 0);
            mirror.active = !random_.one_in(4);
            mirror.flipped = random_.one_in(4);
            mirror.switchable = random_.one_in(3);
        }
        return mirror;
    }

    Prism any_prism(bool turnable) { return {random_.pick(all_directions), turnable, may_drift()}; }

    Optic any_divider(bool turnable) {
        const Slope slope = random_.one_in(2) ? Slope::Slash : Slope::Backslash;
        return random_.one_in(2) ? Optic{HalfMirror{slope, turnable, may_drift()}}
                                 : Optic{Dichroic{any_color(random_), slope, turnable, may_drift()}};
    }

    void add_source() {
        if (features_.dungeon && random_.one_in(2)) {
            put({.terrain = Terrain::Generator});
        } else {
            put({.optic = Emitter{any_color(random_), random_.pick(all_directions)}});
        }
    }

    void add_editable() {
        if (features_.dividers && random_.one_in(2)) {
            put({.optic = any_divider(!random_.one_in(4))});
            return;
        }
        switch (random_.below(6)) {
        case 0:
        case 1: put({.terrain = features_.tray ? Terrain::Void : Terrain::Socket}); break;
        case 2: put({.optic = any_prism(true)}); break;
        default: put({.optic = any_mirror(true)}); break;
        }
    }

    void add_stock() {
        const Color color = any_color(random_);
        const Optic kind = colored(any_kind_but_shutter(random_), color);
        level_.tray.push_back({as_stocked(kind).value_or(Mirror{.turnable = true})});
        level_.tray = normalized_tray(level_.tray);
    }

    void add_fixture() {
        switch (random_.below(8)) {
        case 0: put({.optic = Splitter{}}); break;
        case 1: put({.optic = Glass{}}); break;
        case 2: put({.optic = Blocker{}}); break;
        case 3: put({.optic = Filter{any_color(random_)}}); break;
        case 4: put({.optic = any_prism(false)}); break;
        case 5: put({.optic = any_mirror(false)}); break;
        default: add_portal(); break;
        }
    }

    /// Adds a pair of portals, a portal that leads nowhere, or in a dungeon one that leads to any cell.
    void add_portal() {
        const Cell entry = put({.terrain = Terrain::Portal});
        if (features_.dungeon && random_.one_in(3)) {
            level_.board[entry].optic = any_mirror(random_.one_in(2));
        }
        if (features_.dungeon && random_.one_in(2)) {
            level_.exits[entry] = any_cell([](const Tile&) { return true; });
        } else if (!random_.one_in(5)) {
            const Cell twin = put({.terrain = Terrain::Portal});
            level_.exits[entry] = twin;
            level_.exits[twin] = entry;
        }
    }

    void add_carrier() {
        Tile tile{.carrier = random_.pick(
                      std::array{Carrier::Barrel, Carrier::Barrel, Carrier::Cart, Carrier::Lift})};
        if (tile.carrier != Carrier::Barrel && random_.one_in(2)) {
            tile.ways = static_cast<Ways>(random_.between(0, static_cast<int>(Ways::None)));
        }
        if (!random_.one_in(4)) {
            tile.optic = any_mirror(random_.one_in(3));
        }
        const Cell cell = put(tile);
        if (tile.carrier == Carrier::Lift) {
            dig_track(cell);
        }
    }

    void dig_track(Cell cell) {
        level_.board[cell].terrain = Terrain::Void;
        for (int left = 3; left > 0; --left) {
            const Cell next = stepped(cell, random_.pick(all_directions));
            if (level_.board.contains(next) && is_bare(level_.board[next])) {
                level_.board[next].terrain = Terrain::Void;
                cell = next;
            }
        }
    }

    void add_obstacle() {
        switch (random_.below(8)) {
        case 0: put({.item = Item::Enemy}); break;
        case 1: add_lock(); break;
        case 2:
        case 3: add_plate(); break;
        default: put({.terrain = random_.pick(plain_terrains)}); break;
        }
    }

    void add_lock() {
        const bool is_first = random_.one_in(2);
        put({.terrain = is_first ? Terrain::Lock1 : Terrain::Lock2});
        put({.item = is_first ? Item::Key1 : Item::Key2});
    }

    /// Adds a gate or trap, and a plate that is wired to it and to every earlier one.
    void add_plate() {
        put({.terrain = random_.pick(wired_terrains)});
        const Cell plate = put({.terrain = Terrain::Plate});
        level_.wires[plate] =
            level_.board.cells_where([](const Tile& tile) { return swapped(tile.terrain).has_value(); });
    }

    void add_character() {
        level_.character = any_cell(
            [](const Tile& tile) { return bears_character(tile) && tile.carrier != Carrier::Barrel; });
    }

    Random& random_;
    Features features_;
    Level level_;
};

/// Plays random moves, and adds goals that the resulting light satisfies, on cells whose light has changed.
/// Returns false if no such cell is lit. The goals may obstruct those moves, which is how some levels come to
/// have no solution.
bool add_goals(Random& random, Features features, Level& level) {
    const State target = after_random_moves(random, level, start_state(level), random.between(4, 30));
    const Light before = trace(level, level.board);
    const Light after = trace(level, target.board);
    std::vector<Cell> changed = level.board.cells_where(is_bare);
    std::erase_if(changed, [&](Cell cell) {
        return before[cell] == after[cell] || cell == level.character || !is_bare(target.board[cell]);
    });
    random.shuffle(changed);
    const auto lit = std::ranges::find_if(changed, [&](Cell cell) { return after.is_lit(cell); });
    if (lit == changed.end()) {
        return false;
    }
    std::size_t receivers = 3;
    if (features.dungeon && !random.one_in(3)) {
        level.board[*lit].terrain = Terrain::Collector;
        changed.erase(lit);
        receivers = random.one_in(3) ? 1 : 0;
    }
    for (const Cell cell : std::span{changed}.first(std::min(receivers, changed.size()))) {
        level.board[cell].optic = Receiver{after[cell], random.one_in(12)};
    }
    if (target.character && is_bare(level.board[*target.character]) && random.one_in(3)) {
        level.board[*target.character].terrain = Terrain::Finish;
    }
    return true;
}

bool is_won_in_a_move(const Level& level) {
    const State start = start_state(level);
    return is_solved(level, start) || std::ranges::any_of(legal_moves(level, start), [&](const Move& move) {
               return is_solved(level, replay(level, start, {&move, 1}));
           });
}

void add_tray_moves(const Level& level, const Board& board, Cell cell, std::vector<Move>& moves) {
    if (is_placed(level, board, cell)) {
        moves.emplace_back(Remove{cell});
        for (const Cell to : board.cells_where(is_bare)) {
            moves.emplace_back(Shift{cell, to});
        }
    } else if (board[cell].is_free()) {
        for (const auto& [piece, count] : left_in_tray(level, board)) {
            for (const Optic& pose : count > 0 ? poses_of(piece) : std::vector<Optic>{}) {
                moves.push_back(placing(cell, pose));
            }
        }
    }
}

} // namespace

Level random_level(Random& random, Features features) {
    const bool may_be_trivial = random.one_in(8);
    for (;;) {
        Level level = Scatterer{random, features}.scatter();
        if (add_goals(random, features, level) && (may_be_trivial || !is_won_in_a_move(level))) {
            return level;
        }
    }
}

Optic any_kind_but_shutter(Random& random) {
    return random.pick(std::span{optic_kinds}.first(Optic{Shutter{}}.index()));
}

Level random_circuit(Random& random) {
    Level level = Scatterer{random, {.dividers = true, .tray = true}}.scatter();
    const auto any_bare = [&](const Board& board) { return random.pick(board.cells_where(is_bare)); };
    // Shutters have work only where beams cross, so one lamp shines along a row and another down a column.
    const Size size = level.board.size();
    for (const auto& [cell, facing] :
         {std::pair{Cell{0, random.between(1, size.height - 1)}, Direction::Right},
          std::pair{Cell{random.between(1, size.width - 1), 0}, Direction::Down}}) {
        if (level.board[cell].terrain == Terrain::Floor) {
            level.board[cell].optic = Emitter{any_color(random), facing};
        }
    }
    std::vector<Color> colors(static_cast<std::size_t>(random.between(1, 4)));
    for (const Cell cell : cells_holding<Emitter>(level.board)) {
        std::ranges::generate(
            colors, [&] { return colors.size() > 1 && random.one_in(2) ? Color::None : any_color(random); });
        level.board[cell].optic = with_case_colors(level.board[cell].optic, colors);
    }
    level.tray = stocked_with(stocked_without(level.tray, level.tray.back().piece), Shutter{});
    for (int left = random.below(3); left > 0; --left) {
        level.board[any_bare(level.board)].optic =
            Shutter{random.one_in(2) ? Slope::Horizontal : Slope::Vertical, random.one_in(3)};
    }
    // The receivers ask for the light of a random layout, on the cells where that differs from the light
    // without the tray's shutter. Few places give that shutter any work, so many are tried.
    std::vector<CaseLight> before;
    std::vector<CaseLight> after;
    const auto differs = [&](Cell cell) { return receiver_for(before, cell) != receiver_for(after, cell); };
    for (int tries = 0; tries < 60; ++tries) {
        Board layout = after_random_moves(random, level, start_state(level), 6).board;
        for (const Cell cell : cells_holding<Shutter>(layout)) {
            layout[cell] = level.board[cell];
        }
        before = light_cases(level, layout);
        layout[any_bare(layout)].optic = random.pick(poses_of(as_stocked(Shutter{}).value()));
        after = light_cases(level, layout);
        if (std::ranges::any_of(layout.cells_where(is_bare), differs)) {
            break;
        }
    }
    std::vector<Cell> cells = after.front().board.cells_where(is_bare);
    random.shuffle(cells);
    std::ranges::stable_partition(cells, differs);
    // A receiver that the shutter makes no difference to asks for a mirror or two.
    const std::vector<CaseLight> start = light_cases(level, level.board);
    std::ranges::stable_partition(cells | std::views::drop(1), [&](Cell cell) {
        return receiver_for(start, cell) != receiver_for(after, cell);
    });
    for (const Cell cell : std::span{cells}.first(std::min<std::size_t>(3, cells.size()))) {
        Receiver receiver = receiver_for(after, cell);
        receiver.absorbs = random.one_in(12);
        level.board[cell].optic = receiver;
    }
    if (!level.exits.empty() && random.one_in(3)) {
        level.exits.begin()->second = random.pick(level.board.cells_where([](const Tile&) { return true; }));
    }
    validate(level);
    return level;
}

std::vector<Move> legal_moves(const Level& level, const State& state) {
    std::vector<Move> moves;
    for (const Cell cell : state.board.cells()) {
        add_cell_moves(state.board, cell, moves);
        if (level.has_tray()) {
            add_tray_moves(level, state.board, cell, moves);
        }
    }
    if (state.character) {
        for (const Direction direction : all_directions) {
            if (Outcome trial{state, {}}; !walk(level, trial, direction)) {
                moves.emplace_back(Walk{direction});
            }
        }
        if (is_on_plate(state)) {
            moves.emplace_back(Press{});
        }
    }
    if (level.drift_period) {
        moves.emplace_back(Wait{});
    }
    return moves;
}

State after_random_moves(Random& random, const Level& level, State state, int count) {
    for (; count > 0; --count) {
        const std::vector<Move> moves = legal_moves(level, state);
        if (moves.empty()) {
            break;
        }
        state = std::get<Outcome>(apply_move(level, state, random.pick(moves))).state;
    }
    return state;
}

} // namespace refract::test
