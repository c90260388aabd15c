#pragma once

#include "refract/core/tray.hpp"

/// The settings that moves can give a single cell, and the moves that lead from one board to another. These
/// are the choices that a search branches on where the order of moves is free.
namespace refract {

/// One setting of a cell, and how to reach it from the cell's current setting.
struct CellOption {
    Optic optic;
    /// The fewest moves that reach this setting.
    int cost = 0;
    /// The index of the option that comes one move before this one. It is unused if `cost` is 0.
    std::uint8_t before = 0;
    /// The move that leads from option `before` to this one.
    Move move{};
    /// The index in `TrayCounts` of the piece that this option takes from the tray, or 0 if it takes none.
    std::uint8_t stock = 0;
};

using CellOptions = std::vector<CellOption>;

/// Returns every setting that edits can give the cell, cheapest first. The first is the current setting, at
/// no cost. Mirrors that are switched off count as one setting, whatever their slope.
[[nodiscard]] CellOptions options_of(const Board& board, Cell cell);

/// True if the tile can be edited, or can take a piece from the level's tray.
[[nodiscard]] inline bool has_options(const Level& level, const Tile& tile) {
    return tile.is_editable() || (level.has_tray() && tile.is_free());
}

/// Returns the options that edits give the cell and, if the cell is free, each piece of the level's tray in
/// each pose. It does not check whether a piece is used up on `board`.
[[nodiscard]] CellOptions options_of(const Level& level, const Board& board, Cell cell);

/// The number of pieces of each kind that a search has left. Entry `i + 1` belongs to stock `i` of the tray.
/// Entry 0 never runs out, so that an option which takes no piece needs no special case.
using TrayCounts = std::array<int, max_tray_kinds + 1>;
[[nodiscard]] TrayCounts counts_of(const Tray& tray);

/// Returns the fewest edits that give each cell of `from` the setting that it has in `to`, in reading order.
/// Each of those settings must be one of the cell's options.
[[nodiscard]] std::vector<Move> edits_between(const Board& from, const Board& to);

/// Returns moves that lead from one board to another, in any level where the order of moves is free.
[[nodiscard]] inline std::vector<Move> moves_between(const Level& level, const Board& from, const Board& to) {
    return level.is_scored_by_layout() ? tray_moves_between(level, from, to) : edits_between(from, to);
}

/// Returns the moves that give `cell` its setting in `to`, and leave the rest of `from` alone. With a tray
/// they are legal only if the piece that the cell needs is not used up on `from`.
[[nodiscard]] inline std::vector<Move> moves_on_cell(const Level& level, const Board& from, const Board& to,
                                                     Cell cell) {
    Board next = from;
    next[cell] = to[cell];
    return moves_between(level, from, next);
}

} // namespace refract
