#pragma once

#include "refract/core/event.hpp"
#include "refract/core/input_error.hpp"
#include "refract/core/level.hpp"

/// Carries out moves on a state.
namespace refract {

/// The state after a move, and the events that the move caused.
struct Outcome {
    State state;
    Events events;
};

using MoveResult = std::variant<Outcome, RefusalReason>;

/// Returns the outcome of one move, or the reason why the move is refused. The function is pure: the same
/// arguments always give the same result.
[[nodiscard]] MoveResult apply_move(const Level& level, const State& state, const Move& move);

/// Makes a move on `outcome.state` and appends its events, for a search that reuses its buffers. Returns
/// nothing on success. Unlike `apply_move` it does not charge the collector, and a refusal may leave
/// `outcome` partly changed.
[[nodiscard]] std::optional<RefusalReason> apply_in_place(const Level& level, Outcome& outcome,
                                                          const Move& move);

/// Thrown when a move in a list is refused. The message identifies the move, and `refusal` gives the reason.
struct IllegalMove : InputError {
    IllegalMove(std::size_t index, const Move& move, RefusalReason cause)
        : InputError(tr("move {number} ({move})", index + 1, to_text(move))), refusal(cause) {}

    RefusalReason refusal;
};

/// Returns the state after all of `moves`. Throws `IllegalMove` at the first one that is refused.
[[nodiscard]] State replay(const Level& level, State state, std::span<const Move> moves);

/// True if all of `moves` are legal, and the position after the last one wins.
[[nodiscard]] bool is_win(const Level& level, const State& from, std::span<const Move> moves);

/// Appends the legal edits and drives of `cell` to `moves`. The player can make these from any distance.
void add_cell_moves(const Board& board, Cell cell, std::vector<Move>& moves);

} // namespace refract
