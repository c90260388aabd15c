#pragma once

#include "gfx/canvas.hpp"

namespace refract::app {

/// How far a terrace's curb reaches beyond its board, and how far its front wall drops below the curb. Both
/// are in layout units.
inline constexpr float curb_width = 9;
inline constexpr float terrace_wall_height = 22;

/// Draws the terrace on which a board stands in a scene on land. `board` is the rectangle that the board's
/// own background will cover.
void paint_terrace(Canvas& canvas, Rect board);

} // namespace refract::app
