#pragma once

#include "gfx/canvas.hpp"

#include "refract/core/cases.hpp"

/// Symbols for colors, so that color is never the only cue. Red is a diamond, green a circle and blue a
/// square. A mixed color shows the symbols of its primaries.
namespace refract::app {

/// Draws the symbols of `color` in a row or a column, each `side` wide and in its own primary color.
void paint_shapes_in_line(Canvas& canvas, Color color, Point center, float side, bool horizontal = true);

/// Draws the same like beads on a beam of that color: pale, and edged with the beam's own color.
void paint_shapes_on_beam(Canvas& canvas, Color color, Point center, float side, bool horizontal);

/// Draws the symbols of `color` clustered inside a circle, in `ink` if that is given and otherwise in their
/// own colors. Symbols too small to recognize are left out.
void paint_shapes(Canvas& canvas, Color color, Point center, float diameter,
                  std::optional<Rgba> ink = std::nullopt);

/// Draws an entry of a table of cases, for the emitter or receiver on `cell`: a square for the color that it
/// sends, a disk for the color that it wants, or an empty ring for none. A receiver that gets other light is
/// ringed, and tagged with a cross.
void paint_case_entry(Canvas& canvas, const CaseLight& light, Cell cell, Rect box);

/// Draws a receiver that is `side` wide and gets `light`. A primary that it wants is a hollow symbol while
/// missing, and a filled one once present. Unwanted primaries appear on a tag with a cross. `swell` scales
/// the receiver's body.
void paint_receiver(Canvas& canvas, Receiver receiver, Color light, Point center, float side,
                    float swell = 1);

} // namespace refract::app
