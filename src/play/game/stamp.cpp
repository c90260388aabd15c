#include "refract/play/game/stamp.hpp"

#include "refract/core/tray.hpp"
#include "refract/play/editing/region.hpp"

namespace refract {
namespace {

/// Returns the piece as it looks in a mirror that stands beside it.
Optic mirrored_left_to_right(const Optic& piece) {
    if (const std::optional<Direction> facing = facing_of(piece)) {
        return turned(piece, is_horizontal(*facing) ? 180 : 0);
    }
    return turned(piece, is_diagonal(slope_of(piece).value_or(Slope::Vertical)) ? 90 : 0);
}

} // namespace

Stamp::Stamp(const Level& level, const Board& board, Cell corner, Cell opposite) {
    std::vector<Cell> cells = placed_cells(level, board);
    std::erase_if(cells,
                  [region = Region::between(corner, opposite)](Cell cell) { return !region.contains(cell); });
    for (const Cell cell : cells) {
        pieces_.push_back({{cell.x - cells.front().x, cell.y - cells.front().y}, board[cell].optic});
    }
}

void Stamp::turn() {
    const bool mirrors = ++turns_ % 4 == 0;
    for (auto& [cell, piece] : pieces_) {
        cell = {mirrors ? cell.row() : -cell.row(), cell.column()};
        piece = mirrors ? mirrored_left_to_right(turned(piece, 90)) : turned(piece, 90);
    }
}

std::vector<PlacePiece> Stamp::pieces_at(Cell cell) const {
    return mapped(pieces_, [cell](const PlacePiece& piece) {
        return PlacePiece{{cell.x + piece.cell.x, cell.y + piece.cell.y}, piece.piece};
    });
}

} // namespace refract
