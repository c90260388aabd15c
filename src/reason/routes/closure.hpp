#pragma once

#include "knowledge.hpp"

#include "refract/reason/route_grade.hpp"

namespace refract::routes {

/// Applies the rules up to `strongest` until the level is won, a need has no route, or nothing more follows.
/// It tries a stronger set of rules only when the weaker ones change nothing, and goes back to the weakest
/// after each change, so the strongest set that it uses is one that the level needs. Every rule keeps the
/// invariant of `Knowledge`, so no win is ruled out.
///
/// Fills in the analysis's outcome, rules and rounds. The outcome is `Unknown` if the budget runs out.
[[nodiscard]] RouteAnalysis apply_rules(Knowledge& knowledge, RuleSet strongest, Budget& budget);

} // namespace refract::routes
