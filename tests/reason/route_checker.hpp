#pragma once

#include "refract/reason/route_argument.hpp"

namespace refract::test {

/// Checks each step of an argument about routes against what it cites. Returns what is wrong with the first
/// step that does not follow, or an empty text. `settled` has the pieces that the argument may take as given.
[[nodiscard]] std::string first_fault_in(std::span<const RouteStep> steps, const Level& level,
                                         const Board& settled);

} // namespace refract::test
