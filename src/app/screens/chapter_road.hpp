#pragma once

#include "ui/page.hpp"

// The road that a map's levels and chapters lie along.

namespace refract::app {

/// Returns the box of one of `count` stops along a road that crosses `area`. The stops are on one side of the
/// road and on the other by turns, so each box is as long as two steps.
[[nodiscard]] Rect box_along_road(Rect area, int stop, int count, bool runs_downward);

/// Adds a dotted way between two stops. The share `lit` of it shines, from 0 to 1.
void compose_way(Page& page, Point from, Point to, float lit);

} // namespace refract::app
