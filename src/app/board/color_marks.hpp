#pragma once

#include "gfx/canvas.hpp"

#include "refract/core/optic.hpp"

/// Color is never the only cue: red is a diamond, green a circle, blue a square, and a mix shows its parts.
namespace refract::app {

/// The shapes of `color` in a row or column, each `side` across, in its primary's color or else in `ink`.
void paint_shapes_in_line(Canvas& canvas, Color color, Point center, float side, bool horizontal = true,
                          std::optional<Rgba> ink = std::nullopt);

/// The same gathered inside a circle of `diameter`.
void paint_shapes(Canvas& canvas, Color color, Point center, float diameter,
                  std::optional<Rgba> ink = std::nullopt);

/// A receiver, `side` across, with what it wants and what it has: a missing part is hollow, and one it has
/// is filled. Any too many are on a tag with a cross.
void paint_receiver(Canvas& canvas, Receiver receiver, Color light, Point center, float side,
                    float swell = 1);

} // namespace refract::app
