#pragma once

#include "refract/search/solver.hpp"

namespace refract {

/// Solves a level in which the order of moves matters: one with drift, a character or something to drive.
[[nodiscard]] Solution search_states(const Level& level, const State& from, Budget& budget);

} // namespace refract
