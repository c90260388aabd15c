#pragma once

#include "refract/core/tray.hpp"

namespace refract {

/// One way to leave an editable cell, and the moves it takes to get there.
struct CellOption {
    Optic optic;
    int cost = 0;
    /// Unless it is free: the option that it is one move away from, and that move.
    std::uint8_t before = 0;
    Move move{};
    /// The place in a `Supply` of the piece that it takes.
    std::uint8_t stock = 0;
};

using CellOptions = std::vector<CellOption>;

/// Every setting of the cell that acts differently on light, cheapest first. The first is the present one.
[[nodiscard]] CellOptions options_of(const Board& board, Cell cell);

/// True if a move may change the tile.
[[nodiscard]] inline bool has_options(const Level& level, const Tile& tile) {
    return tile.is_editable() || (level.has_tray() && tile.is_free());
}

/// The same as above, but a free cell may also take each piece of the tray in each pose.
[[nodiscard]] CellOptions options_of(const Level& level, const Board& board, Cell cell);

/// How many a search has left of each stock of a tray. They follow one that never runs out.
using Supply = std::array<int, max_tray_kinds + 1>;
[[nodiscard]] Supply supply_of(const Tray& tray);

/// The fewest moves that give each cell of `from` the option that it has in `to`, in reading order.
[[nodiscard]] std::vector<Move> edits_between(const Board& from, const Board& to);

/// The same for any level in which the order of moves is free, with a tray or without.
[[nodiscard]] inline std::vector<Move> moves_between(const Level& level, const Board& from, const Board& to) {
    return level.has_tray() ? tray_moves_between(level, from, to) : edits_between(from, to);
}

/// Just those that bring one cell to how it is in `to`.
[[nodiscard]] inline std::vector<Move> moves_on_cell(const Level& level, const Board& from, const Board& to,
                                                     Cell cell) {
    Board next = from;
    next[cell] = to[cell];
    return moves_between(level, from, next);
}

} // namespace refract
