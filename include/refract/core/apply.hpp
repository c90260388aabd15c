#pragma once

#include "refract/core/event.hpp"
#include "refract/core/input_error.hpp"
#include "refract/core/level.hpp"

namespace refract {

struct Outcome {
    State state;
    Events events;
};

using MoveResult = std::variant<Outcome, Refusal>;

/// Makes one move. Pure: the same arguments always give the same result.
[[nodiscard]] MoveResult apply_move(const Level& level, const State& state, const Move& move);

/// `apply_move` for a search that reuses its buffers. It leaves charging the collector to the caller,
/// and after a refusal `outcome` is half changed.
[[nodiscard]] std::optional<Refusal> apply_in_place(const Level& level, Outcome& outcome, const Move& move);

/// A refused move in a list. The message says which, and `refusal` why.
struct IllegalMove : InputError {
    IllegalMove(std::size_t index, const Move& move, Refusal cause)
        : InputError(tr("move {number} ({move})", index + 1, to_text(move))), refusal(cause) {}

    Refusal refusal;
};

/// Makes each move in turn. Throws `IllegalMove`.
[[nodiscard]] State replay(const Level& level, State state, std::span<const Move> moves);

/// Adds the moves that can be made on one cell from afar: changing its optic, or driving its carrier.
void add_cell_moves(const Board& board, Cell cell, std::vector<Move>& moves);

} // namespace refract
