#pragma once

#include "refract/core/level.hpp"
#include "refract/core/phrase.hpp"

/// The rules of the tray, from which the player places pieces on any free cell. A `State` does not store the
/// tray: what is left in it follows from the pieces on the board.
///
/// A pose is a piece with one particular slope or facing.
namespace refract {

/// A tray can hold a dichroic and a filter in each of seven colors, and seven kinds of piece that have no
/// color.
inline constexpr std::size_t max_tray_kinds = 21;

/// Returns the canonical form that a piece has in a tray: in its default pose, and turnable if it has other
/// poses. Only the kind and color of `optic` count, so every mirror gives the same result. Returns nothing
/// for an emitter, a receiver or an empty optic.
[[nodiscard]] std::optional<Optic> as_stocked(const Optic& optic);

/// Returns the tray piece that has the same kind, color and pose as `optic`. Returns nothing if there is
/// none, as for an emitter, a vertical mirror or a mirror that is switched off.
[[nodiscard]] std::optional<Optic> as_placed(const Optic& optic);

/// Returns every pose that turning `piece` gives, starting with `piece` itself.
[[nodiscard]] std::vector<Optic> poses_of(const Optic& piece);

/// Returns the fewest turns that change `from` into `to`. The two must be poses of the same piece.
[[nodiscard]] std::vector<Move> turns_between(Cell cell, const Optic& from, const Optic& to);

/// Returns the tray sorted, with equal kinds merged, so that equal trays give a level the same fingerprint.
[[nodiscard]] Tray normalized_tray(Tray tray);

/// Returns the tray with one more of `piece`, which must be of a kind that a tray can hold.
[[nodiscard]] Tray stocked_with(Tray tray, const Optic& piece);

/// Returns the tray with one fewer of `piece`, or unchanged if it has none.
[[nodiscard]] Tray stocked_without(Tray tray, const Optic& piece);

[[nodiscard]] int count_pieces(const Tray& tray);

/// Returns the name of whatever on `cell` is forbidden in a level with a tray, or nothing if the cell is
/// fine. Sockets are forbidden, and so are the character, carriers, collectors, finishes, and flipped or
/// switchable mirrors.
[[nodiscard]] std::optional<Phrase> clash_with_tray(const Level& level, Cell cell);

/// True if the piece on `cell` came from the tray.
[[nodiscard]] bool is_placed(const Level& level, const Board& board, Cell cell);
[[nodiscard]] std::vector<Cell> placed_cells(const Level& level, const Board& board);

/// Returns the level's tray less the pieces that are placed on `board`. A kind that is used up stays in the
/// list, with a count of 0.
[[nodiscard]] Tray left_in_tray(const Level& level, const Board& board);

// Each of the next three functions makes one kind of move and returns nothing, or returns the reason for
// refusing it and leaves the board unchanged. The cells must be on the board.
[[nodiscard]] std::optional<RefusalReason> place_from_tray(const Level& level, Board& board, PlacePiece move);
[[nodiscard]] std::optional<RefusalReason> shift_placed(const Level& level, Board& board, Shift move);
[[nodiscard]] std::optional<RefusalReason> return_to_tray(const Level& level, Board& board, Cell cell);

/// Returns the move count of a game that has reached `board` by moves that cost `made`. That is `made`
/// itself, unless the level is scored by its layout. Then it is the cost of the shortest way from the start
/// to `board`.
[[nodiscard]] int moves_counted(const Level& level, const Board& board, int made);

/// Returns moves that turn one board of a tray level into another. They are the fewest possible if `from` is
/// the level's starting board. Otherwise they may not be, since they never include a `Shift`.
[[nodiscard]] std::vector<Move> tray_moves_between(const Level& level, const Board& from, const Board& to);

} // namespace refract
