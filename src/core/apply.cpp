#include "refract/core/apply.hpp"

#include "refract/core/input_error.hpp"
#include "refract/core/light.hpp"
#include "refract/core/movement.hpp"

namespace refract {
namespace {

using Verdict = std::optional<Refusal>;

/// Makes each kind of move on a copy of the state.
class Mover {
public:
    Mover(const Level& level, Outcome& outcome) : level_(level), outcome_(outcome) {}

    Verdict operator()(Turn move) {
        Tile& tile = tile_at(move.cell);
        if (!is_turnable(tile.optic)) {
            return tile.holds<Mirror>() || tile.holds<Prism>() ? Refusal::NotTurnable
                                                               : Refusal::NothingToTurn;
        }
        const int step = turn_step(tile.optic);
        turn(Event::Kind::Turned, move.cell, move.spin == Spin::Clockwise ? step : -step);
        return std::nullopt;
    }

    Verdict operator()(Place move) {
        Tile& tile = tile_at(move.cell);
        if (tile.terrain != Terrain::Socket) {
            return Refusal::NoSocket;
        }
        if (tile.has_optic()) {
            return Refusal::SocketTaken;
        }
        if (!is_diagonal(move.slope)) {
            return Refusal::NotDiagonal;
        }
        tile.optic = Mirror{.slope = move.slope, .turnable = true};
        return report(Event::Kind::Placed, move.cell);
    }

    Verdict operator()(Remove move) {
        Tile& tile = tile_at(move.cell);
        if (tile.terrain != Terrain::Socket || !tile.has_optic()) {
            return Refusal::NothingToRemove;
        }
        tile.optic = {};
        return report(Event::Kind::Removed, move.cell);
    }

    Verdict operator()(Toggle move) {
        Mirror* mirror = switchable_mirror(move.cell);
        if (mirror == nullptr) {
            return Refusal::NotSwitchable;
        }
        mirror->active = !mirror->active;
        return report(Event::Kind::Toggled, move.cell);
    }

    Verdict operator()(Flip move) {
        Mirror* mirror = switchable_mirror(move.cell);
        if (mirror == nullptr) {
            return Refusal::NotSwitchable;
        }
        mirror->flipped = !mirror->flipped;
        return report(Event::Kind::Flipped, move.cell);
    }

    Verdict operator()(Wait /*move*/) {
        if (!level_.drift_period) {
            return Refusal::NoDrift;
        }
        const Light light = trace(level_, outcome_.state.board);
        if (is_solved(outcome_.state, light)) {
            return std::nullopt;
        }
        for (const Cell cell : outcome_.state.board.cells()) {
            if (drifts(tile_at(cell).optic) && !light.is_lit(cell)) {
                turn(Event::Kind::Drifted, cell, 90);
            }
        }
        return std::nullopt;
    }

    Verdict operator()(Drive move) { return drive(outcome_, move.cell, move.direction); }
    Verdict operator()(Walk move) { return walk(level_, outcome_, move.direction); }
    Verdict operator()(Press /*move*/) { return press(level_, outcome_); }

private:
    Tile& tile_at(Cell cell) { return outcome_.state.board[cell]; }

    Mirror* switchable_mirror(Cell cell) {
        Optic& optic = tile_at(cell).optic;
        return is_switchable(optic) ? std::get_if<Mirror>(&optic) : nullptr;
    }

    void turn(Event::Kind kind, Cell cell, int degrees) {
        tile_at(cell).optic = turned(tile_at(cell).optic, degrees);
        outcome_.events.push_back({.kind = kind, .at = cell, .degrees = degrees});
    }

    Verdict report(Event::Kind kind, Cell cell) {
        outcome_.events.push_back({.kind = kind, .at = cell});
        return std::nullopt;
    }

    const Level& level_;
    Outcome& outcome_;
};

void charge_collector(const Level& level, Outcome& outcome) {
    State& state = outcome.state;
    if (state.charged) {
        return;
    }
    for (const Cell collector : cells_of(state.board, Terrain::Collector)) {
        if (trace(level, state.board).is_lit(collector)) {
            state.charged = true;
            outcome.events.push_back({.kind = Event::Kind::Charged, .at = collector});
        }
    }
}

} // namespace

void add_cell_moves(const Board& board, Cell cell, std::vector<Move>& moves) {
    const Tile& tile = board[cell];
    if (is_turnable(tile.optic)) {
        moves.insert(moves.end(), {Turn{cell, Spin::Clockwise}, Turn{cell, Spin::Back}});
    }
    if (is_switchable(tile.optic)) {
        moves.insert(moves.end(), {Toggle{cell}, Flip{cell}});
    }
    if (tile.terrain == Terrain::Socket && tile.has_optic()) {
        moves.emplace_back(Remove{cell});
    } else if (tile.terrain == Terrain::Socket) {
        moves.insert(moves.end(), {Place{cell, Slope::Slash}, Place{cell, Slope::Backslash}});
    }
    for (const Direction direction : all_directions) {
        if (drive_target(board, cell, direction)) {
            moves.emplace_back(Drive{cell, direction});
        }
    }
}

std::string_view describe(Refusal refusal) {
    switch (refusal) {
    case Refusal::OffBoard: return "that cell is off the board";
    case Refusal::NothingToTurn: return "there is no mirror or prism there";
    case Refusal::NotTurnable: return "that piece cannot be turned by hand";
    case Refusal::NoSocket: return "there is no socket there";
    case Refusal::SocketTaken: return "that socket already holds a mirror";
    case Refusal::NotDiagonal: return "a socket takes only a slash or a backslash";
    case Refusal::NothingToRemove: return "only a mirror you placed can be removed";
    case Refusal::NotSwitchable: return "there is no switchable mirror there";
    case Refusal::NoDrift: return "this level has no drift to wait for";
    case Refusal::NoCharacter: return "this level has no character";
    case Refusal::Blocked: return "the way is blocked";
    case Refusal::NeedsKey: return "that lock needs its key";
    case Refusal::NoPlate: return "the character is not on a plate";
    case Refusal::NothingToDrive: return "there is no cart or lift there";
    case Refusal::WrongWay: return "it does not run that way";
    }
    return {};
}

std::optional<Refusal> apply_in_place(const Level& level, Outcome& outcome, const Move& move) {
    if (const auto cell = cell_of(move); cell && !outcome.state.board.contains(*cell)) {
        return Refusal::OffBoard;
    }
    return std::visit(Mover{level, outcome}, move);
}

MoveResult apply_move(const Level& level, const State& state, const Move& move) {
    Outcome outcome{state, {}};
    if (const Verdict refusal = apply_in_place(level, outcome, move)) {
        return *refusal;
    }
    charge_collector(level, outcome);
    return outcome;
}

State replay(const Level& level, State state, std::span<const Move> moves) {
    for (std::size_t index = 0; index < moves.size(); ++index) {
        MoveResult result = apply_move(level, state, moves[index]);
        if (const auto* refusal = std::get_if<Refusal>(&result)) {
            throw InputError("move " + std::to_string(index + 1) + " (" + to_text(moves[index]) +
                             "): " + std::string{describe(*refusal)});
        }
        state = std::move(std::get<Outcome>(result).state);
    }
    return state;
}

std::vector<Move> legal_moves(const Level& level, const State& state) {
    std::vector<Move> moves;
    for (const Cell cell : state.board.cells()) {
        add_cell_moves(state.board, cell, moves);
    }
    if (state.character) {
        for (const Direction direction : all_directions) {
            if (Outcome trial{state, {}}; !walk(level, trial, direction)) {
                moves.emplace_back(Walk{direction});
            }
        }
        if (state.board[*state.character].terrain == Terrain::Plate) {
            moves.emplace_back(Press{});
        }
    }
    if (level.drift_period) {
        moves.emplace_back(Wait{});
    }
    return moves;
}

} // namespace refract
