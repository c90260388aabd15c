#pragma once

#include "gfx/canvas.hpp"

/// Decorative scenery for the sea theme.
namespace refract::app {

/// Fills `area` with a framed picture of a starry sky over water. The ripples sway with `time`, in seconds.
void paint_sea(Canvas& canvas, Rect area, float time);

/// Where and how to draw a lighthouse. `side` is the width of its square sprite.
struct Lighthouse {
    Point center;
    float side = 0;
    /// The brightness of the lamp, from 0 to 1.
    float lamp = 0;
    /// False for the lighthouse of a locked chapter, which is drawn dimly.
    bool is_unlocked = true;
};

/// Draws a lighthouse, or whatever else is the theme's landmark, whose beams pulse with `time`.
void paint_lighthouse(Canvas& canvas, const Lighthouse& lighthouse, float time);

} // namespace refract::app
