#pragma once

#include "refract/solve/solver.hpp"

namespace refract {

/// Solves a level in which the order of moves matters: one with drift, a character or something to drive.
[[nodiscard]] Solution search_states(const Level& level, const State& from, Budget& budget);

/// `find_rivals` for such a level.
[[nodiscard]] std::vector<Rival> search_states_for_rival(const Level& level, const KnownWin& known,
                                                         Budget& budget);

} // namespace refract
