#pragma once

#include "refract/core/level.hpp"
#include "refract/core/phrase.hpp"

/// The rules of the tray. A state does not store it: what is left follows from what stands on the board.
namespace refract {

/// A dichroic and a filter in each of seven colors, and six kinds that have none.
inline constexpr std::size_t max_tray_kinds = 20;

/// The piece as it lies in a tray: in its first pose, and turnable if it has others.
/// Nothing for a kind that no tray holds.
[[nodiscard]] std::optional<Optic> as_stocked(const Optic& optic);

/// The piece as it would stand there if it had come from a tray. Nothing if it could not have.
[[nodiscard]] std::optional<Optic> as_placed(const Optic& optic);

/// Each way in which a stocked piece can be placed.
[[nodiscard]] std::vector<Optic> poses_of(const Optic& piece);

/// The fewest turns that take one pose of a piece to another.
[[nodiscard]] std::vector<Move> turns_between(Cell cell, const Optic& from, const Optic& to);

/// With each kind once and in a fixed order, so that equal trays give one fingerprint.
[[nodiscard]] Tray tidied(Tray tray);

/// With one more piece, of a kind that a tray holds.
[[nodiscard]] Tray stocked_with(Tray tray, const Optic& piece);

/// With one piece less, if it has such a one.
[[nodiscard]] Tray stocked_without(Tray tray, const Optic& piece);

[[nodiscard]] int count_pieces(const Tray& tray);

/// What a cell has that no level with a tray may: it would make the order of moves matter, or supply mirrors
/// another way.
[[nodiscard]] std::optional<Phrase> clash_with_tray(const Level& level, Cell cell);

/// True if the piece on `cell` came from the tray.
[[nodiscard]] bool is_placed(const Level& level, const Board& board, Cell cell);
[[nodiscard]] std::vector<Cell> placed_cells(const Level& level, const Board& board);

/// The level's tray, with the counts that are not on the board.
[[nodiscard]] Tray left_in_tray(const Level& level, const Board& board);

/// These change the board, or say why not. The cells must be on it.
[[nodiscard]] std::optional<Refusal> place_from_tray(const Level& level, Board& board, PlacePiece move);
[[nodiscard]] std::optional<Refusal> shift_placed(const Level& level, Board& board, Shift move);
[[nodiscard]] std::optional<Refusal> return_to_tray(const Level& level, Board& board, Cell cell);

/// The move count of a game that has come to `board` with moves that cost `made`.
/// With a tray trying things is free, and only the shortest way to the board counts.
[[nodiscard]] int moves_counted(const Level& level, const Board& board, int made);

/// Moves that lead from one board of a tray level to another. From its start, they are the fewest.
[[nodiscard]] std::vector<Move> tray_moves_between(const Level& level, const Board& from, const Board& to);

} // namespace refract
