#pragma once

#include "knowledge.hpp"

#include "refract/reason/route_grade.hpp"

namespace refract::routes {

/// Applies the rules up to `strongest` until the level is won, a need has no route, or nothing more follows.
/// Fills in the analysis's outcome, rules and rounds. The outcome is `Unknown` if the budget runs out.
[[nodiscard]] RouteAnalysis apply_rules(Knowledge& knowledge, RuleSet strongest, Budget& budget);

} // namespace refract::routes
