#pragma once

#include "refract/play/help/hint_plan.hpp"

namespace refract {

/// Plans the hints for a position of a level with a tray, by comparing it with the nearest win.
///
/// If a piece of the player's is wrong, the hints point to it, show why it cannot stand, and offer to take it
/// back. Otherwise they take the player's pieces as given: they say where to look, argue for one more piece,
/// and offer to place it.
[[nodiscard]] HintPlan plan_tray_hints(const HintRequest& request, SearchLimits limits);

} // namespace refract
