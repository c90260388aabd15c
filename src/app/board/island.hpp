#pragma once

#include "board/board_layout.hpp"
#include "gfx/canvas.hpp"

#include "refract/core/level.hpp"

namespace refract::app {

/// How far an island's shore reaches beyond its board's cells, as a fraction of a cell.
inline constexpr float shore_width = 0.36F;

/// Draws the ground of a board as an island. Void is sea, and every other cell is land. Whatever was drawn
/// before shows through as the water.
void paint_island(Canvas& canvas, const BoardLayout& layout, const Board& board);

} // namespace refract::app
