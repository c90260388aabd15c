#pragma once

#include "refract/reason/route_argument.hpp"

namespace refract {

/// Returns the steps by which the guide shows a rule on a small level with a stored solution. That is the
/// first step of the level's argument that has the rule, or none if there is no such step. A small level
/// needs no supposition, so for that rule they are the steps that refute the solution's first piece when it
/// is turned.
[[nodiscard]] std::vector<RouteStep> example_of(RouteRule rule, const Level& level);

} // namespace refract
