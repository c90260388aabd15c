#include "board/terrace_plan.hpp"

#include <algorithm>

namespace refract::app {
namespace {

/// Whether any piece, or the player, might come to stand on a cell that is empty at the start.
bool uses_empty_cells(const Level& level) {
    return level.has_tray() || level.character || std::ranges::any_of(level.board, &Tile::is_drivable);
}

/// Returns the size of the largest empty block in one corner. It leaves at least two rows and two columns in
/// the middle, so that the terrace stays in one piece.
Size empty_corner(const Level& level, bool is_right, bool is_near) {
    const auto [width, height] = level.size();
    const auto is_empty = [&level](Cell cell) {
        return level.board[cell].is_free() &&
               std::ranges::none_of(level.exits, [cell](const auto& link) { return link.second == cell; });
    };
    Size largest;
    int deepest = (height - 2) / 2;
    for (int across = 0; across < (width - 2) / 2; ++across) {
        const int column = is_right ? level.size().width - 1 - across : across;
        int depth = 0;
        while (depth < deepest && is_empty({column, is_near ? height - 1 - depth : depth})) {
            ++depth;
        }
        deepest = depth;
        if (const Size block{across + 1, depth}; block.area() > largest.area()) {
            largest = block;
        }
    }
    return largest;
}

} // namespace

TerracePlan::TerracePlan(Size size)
    : tops_(static_cast<std::size_t>(size.width), 0), bottoms_(tops_.size(), size.height) {}

TerracePlan::TerracePlan(const Level& level) : TerracePlan(level.size()) {
    if (uses_empty_cells(level)) {
        return;
    }
    for (const bool is_near : {false, true}) {
        std::vector<int>& rows = is_near ? bottoms_ : tops_;
        for (const bool is_right : {false, true}) {
            const Size cut = empty_corner(level, is_right, is_near);
            std::fill_n(is_right ? rows.end() - cut.width : rows.begin(), cut.width,
                        is_near ? level.size().height - cut.height : cut.height);
        }
    }
}

bool TerracePlan::covers(Cell cell) const {
    const auto column = static_cast<std::size_t>(cell.column());
    return column < tops_.size() && cell.row() >= tops_[column] && cell.row() < bottoms_[column];
}

std::vector<TerracePlan::Edge> TerracePlan::edges_of(const std::vector<int>& rows) {
    std::vector<Edge> edges;
    for (int column = 0; const int row : rows) {
        if (edges.empty() || edges.back().row != row) {
            edges.push_back({column, column, row});
        }
        edges.back().right = ++column;
    }
    return edges;
}

} // namespace refract::app
