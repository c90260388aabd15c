#pragma once

#include "refract/core/level.hpp"
#include "refract/core/random.hpp"
#include "refract/solve/budget.hpp"

namespace refract {

/// Looks for a win of a circuit with fewer pieces than `win`, until the budget is spent. Returns the smallest
/// win that it has seen, which may have as many.
///
/// It lifts a few of the placed pieces, bolts down the rest, and asks the exact search for all ways to win
/// with no more than were lifted. It moves on to the smallest of those, or to any other of the same size, and
/// repeats. Those sideways steps are what lets it get to a layout from which a piece can be saved. It proves
/// nothing.
[[nodiscard]] Board trimmed_win(const Level& level, Board win, Random& random, Budget& budget);

} // namespace refract
