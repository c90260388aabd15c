#pragma once

#include "refract/search/solver.hpp"

namespace refract {

/// `solve`, for a caller that wants to know how much work it took.
[[nodiscard]] Solution solve_within(const Level& level, const State& from, Budget& budget);

} // namespace refract
