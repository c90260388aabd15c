#pragma once

#include "refract/core/event.hpp"
#include "refract/core/state.hpp"

namespace refract {

/// Why a move cannot be made.
enum class Refusal : std::uint8_t {
    OffBoard,
    NothingToTurn,
    NotTurnable,
    NoSocket,
    SocketTaken,
    NotDiagonal,
    NothingToRemove,
    NotSwitchable,
    NoDrift,
    NoCharacter,
    Blocked,
    NeedsKey,
    NoPlate,
    NothingToDrive,
    WrongWay,
};

/// The cause, as a lowercase clause.
[[nodiscard]] std::string_view describe(Refusal refusal);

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

/// Makes each move in turn. Throws `InputError` naming the first that is refused.
[[nodiscard]] State replay(const Level& level, State state, std::span<const Move> moves);

/// Adds the moves that can be made on one cell from afar: changing its optic, or driving its carrier.
void add_cell_moves(const Board& board, Cell cell, std::vector<Move>& moves);

/// Every move that `apply_move` accepts, with cells in reading order.
[[nodiscard]] std::vector<Move> legal_moves(const Level& level, const State& state);

} // namespace refract
