#pragma once

#include "gfx/canvas.hpp"

/// The scenery of the night sea.
namespace refract::app {

/// Stars above a horizon, and water below it, in a frame. The ripples sway with `time`.
void paint_sea(Canvas& canvas, Rect area, float time);

struct Lighthouse {
    Point center;
    float side = 0;
    /// From 0 to 1.
    float lamp = 0;
    /// One that is not is hardly seen.
    bool is_kept = true;
};

void paint_lighthouse(Canvas& canvas, const Lighthouse& lighthouse, float time);

} // namespace refract::app
