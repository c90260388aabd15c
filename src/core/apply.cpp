#include "refract/core/apply.hpp"

#include "refract/core/edits.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/movement.hpp"
#include "refract/core/tray.hpp"

namespace refract {
namespace {

/// A visitor that makes each kind of move on an `Outcome`, in place.
class MoveApplier {
public:
    MoveApplier(const Level& level, Outcome& outcome) : level_(level), outcome_(outcome) {}

    std::optional<RefusalReason> operator()(Turn move) {
        const int degrees = turn_step(tile_at(move.cell).optic) * sign_of(move.spin);
        return apply_edit(move, {.kind = Event::Kind::Turned, .at = move.cell, .degrees = degrees});
    }
    std::optional<RefusalReason> operator()(Place move) {
        return level_.has_tray()
                   ? (*this)(PlacePiece{move.cell, Mirror{.slope = move.slope, .turnable = true}})
                   : apply_edit(move, {Event::Kind::Placed, move.cell});
    }
    std::optional<RefusalReason> operator()(PlacePiece move) {
        return record_events(place_from_tray(level_, board(), move), {{Event::Kind::Placed, move.cell}});
    }
    std::optional<RefusalReason> operator()(Shift move) {
        if (!board().contains(move.to)) {
            return RefusalReason::OffBoard;
        }
        return record_events(shift_placed(level_, board(), move),
                             {{Event::Kind::Removed, move.cell}, {Event::Kind::Placed, move.to}});
    }
    std::optional<RefusalReason> operator()(Remove move) {
        return record_events(level_.has_tray() ? return_to_tray(level_, board(), move.cell)
                                               : edit(tile_at(move.cell), move),
                             {{Event::Kind::Removed, move.cell}});
    }
    std::optional<RefusalReason> operator()(Toggle move) {
        return apply_edit(move, {Event::Kind::Toggled, move.cell});
    }
    std::optional<RefusalReason> operator()(Flip move) {
        return apply_edit(move, {Event::Kind::Flipped, move.cell});
    }

    std::optional<RefusalReason> operator()(Wait /*move*/) {
        if (!level_.drift_period) {
            return RefusalReason::NoDrift;
        }
        const Light light = trace(level_, outcome_.state.board);
        // Drift stops once the level is solved.
        if (is_solved(outcome_.state, light)) {
            return std::nullopt;
        }
        for (const Cell cell : outcome_.state.board.cells()) {
            if (drifts(tile_at(cell).optic) && !light.is_lit(cell)) {
                tile_at(cell).optic = turned(tile_at(cell).optic, drift_degrees);
                outcome_.events.push_back(
                    {.kind = Event::Kind::Drifted, .at = cell, .degrees = drift_degrees});
            }
        }
        return std::nullopt;
    }

    std::optional<RefusalReason> operator()(Drive move) { return drive(outcome_, move.cell, move.direction); }
    std::optional<RefusalReason> operator()(Walk move) { return walk(level_, outcome_, move.direction); }
    std::optional<RefusalReason> operator()(Press /*move*/) { return press(level_, outcome_); }

private:
    Board& board() { return outcome_.state.board; }
    Tile& tile_at(Cell cell) { return board()[cell]; }

    std::optional<RefusalReason> apply_edit(const Edit& move, const Event& event) {
        return record_events(edit(tile_at(event.at), move), {event});
    }

    /// Records a move's events unless the move was refused, and returns `refusal` unchanged.
    std::optional<RefusalReason> record_events(std::optional<RefusalReason> refusal,
                                               std::initializer_list<Event> events) {
        if (!refusal) {
            outcome_.events.insert(outcome_.events.end(), events);
        }
        return refusal;
    }

    const Level& level_;
    Outcome& outcome_;
};

/// Returns the collector's cell if it is lit but not yet charged, and nothing otherwise.
std::optional<Cell> newly_lit_collector(const Level& level, const State& state) {
    const std::optional<Cell> collector = state.charged ? std::nullopt : collector_of(state.board);
    return collector && trace(level, state.board).is_lit(*collector) ? collector : std::nullopt;
}

} // namespace

State start_state(const Level& level) {
    State start{.board = level.board, .character = level.character};
    start.charged = newly_lit_collector(level, start).has_value();
    return start;
}

void add_cell_moves(const Board& board, Cell cell, std::vector<Move>& moves) {
    for (const PossibleEdit& possible : edits_of(board[cell], cell)) {
        moves.push_back(as_move(possible.move));
    }
    for (const Direction direction : all_directions) {
        if (drive_target(board, cell, direction)) {
            moves.emplace_back(Drive{cell, direction});
        }
    }
}

std::optional<RefusalReason> apply_in_place(const Level& level, Outcome& outcome, const Move& move) {
    if (const auto cell = cell_of(move); cell && !outcome.state.board.contains(*cell)) {
        return RefusalReason::OffBoard;
    }
    return std::visit(MoveApplier{level, outcome}, move);
}

MoveResult apply_move(const Level& level, const State& state, const Move& move) {
    Outcome outcome{state, {}};
    if (const std::optional<RefusalReason> refusal = apply_in_place(level, outcome, move)) {
        return *refusal;
    }
    if (const std::optional<Cell> collector = newly_lit_collector(level, outcome.state)) {
        outcome.state.charged = true;
        outcome.events.push_back({.kind = Event::Kind::Charged, .at = *collector});
    }
    return outcome;
}

bool is_win(const Level& level, const State& from, std::span<const Move> moves) {
    try {
        return is_solved(level, replay(level, from, moves));
    } catch (const IllegalMove&) {
        return false;
    }
}

State replay(const Level& level, State state, std::span<const Move> moves) {
    for (std::size_t index = 0; index < moves.size(); ++index) {
        MoveResult result = apply_move(level, state, moves[index]);
        if (const auto* refusal = std::get_if<RefusalReason>(&result)) {
            throw IllegalMove(index, moves[index], *refusal);
        }
        state = std::move(std::get<Outcome>(result).state);
    }
    return state;
}

} // namespace refract
