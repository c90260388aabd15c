#pragma once

#include "board/board_layout.hpp"
#include "board/terrace_plan.hpp"
#include "gfx/canvas.hpp"

#include "refract/core/level.hpp"

/// The ground under a board: an island at sea, and a terrace on land. Each is made to the shape of its board.
namespace refract::app {

/// How far a shore or a curb reaches beyond the board's cells, as a fraction of a cell.
inline constexpr float verge_width = 0.36F;
/// How much more room a cliff or a wall needs on the near side. A terrace's wall fades away below that.
inline constexpr float drop_height = 0.4F;

/// Returns the part of `area` for `BoardLayout::fit`, such that the ground fits in the rest. The cells will
/// be no wider than `largest_cell`.
[[nodiscard]] inline Rect room_inside_ground(Rect area, Size size,
                                             float largest_cell = BoardLayout::largest_cell) {
    const Point cells = position_of({size.width, size.height});
    const float cell = std::min({area.w / (cells.x + 2 * verge_width),
                                 area.h / (cells.y + 2 * verge_width + drop_height), largest_cell});
    // The half unit keeps rounding from costing each cell a pixel.
    return Rect::around(area.center() - Point{0, cell * drop_height / 2},
                        cell * (cells.x + 2 * BoardLayout::rim) + 0.5F,
                        cell * (cells.y + 2 * BoardLayout::rim) + 0.5F);
}

/// Returns the largest layout that fits in `area` together with its ground.
[[nodiscard]] inline BoardLayout fit_with_ground(const Canvas& canvas, Rect area, Size size) {
    return BoardLayout::fit(room_inside_ground(area, size), size, canvas.pixels_per_unit());
}

/// How much of an island is drawn.
enum class Island : std::uint8_t {
    /// Only what lies inside `layout.bounds()`, with a shore that is narrow enough to be seen there.
    Bare,
    /// A wide shore with trees and boulders, and the shallows round it.
    Whole,
};

/// Draws the ground as an island. Void is sea, and every other cell is land. Whatever was drawn before shows
/// through as the water.
void paint_island(Canvas& canvas, const BoardLayout& layout, const Board& board, Island island);

/// How much of a terrace is drawn around its floor.
enum class Terrace : std::uint8_t {

    /// A curb, and as much wall as `drop_height` has room for.
    Plinth,
    /// These two add a crest, and a wall that fades away further down.
    Low,
    Tall,
};

/// Draws the ground as a floor, with pits where the board has void. It stays inside `layout.bounds()`.
void paint_bare_floor(Canvas& canvas, const BoardLayout& layout, const Board& board);
/// Draws as much of that floor as is in `plan`, and builds a terrace round it.
void paint_terrace(Canvas& canvas, const BoardLayout& layout, const Board& board, const TerracePlan& plan,
                   Terrace terrace);

} // namespace refract::app
