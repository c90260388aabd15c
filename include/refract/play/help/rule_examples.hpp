#pragma once

#include "refract/reason/route_argument.hpp"

namespace refract {

/// Returns the steps with which the guide illustrates `rule` on `level`, a small level with a stored
/// solution. For most rules that is one step: the first in the level's argument that uses the rule, or none
/// if there is no such step. A small level needs no supposition, so for `RouteRule::Suppose` the steps
/// suppose that the solution's first piece is turned the wrong way, and refute that.
[[nodiscard]] std::vector<RouteStep> example_of(RouteRule rule, const Level& level);

} // namespace refract
