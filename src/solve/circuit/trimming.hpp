#pragma once

#include "refract/core/level.hpp"
#include "refract/core/random.hpp"
#include "refract/solve/budget.hpp"

namespace refract {

/// Looks for a win of a circuit with fewer pieces than `win`, until the budget is spent. Returns the smallest
/// win that it has seen, which may have as many.
///
/// It puts a few of the placed pieces back into the tray, fixes the rest in place, and has `CircuitSearch`
/// look briefly for ways to win with no more pieces than it took off. It moves on to one of the smallest,
/// picked at random, and repeats. Moving between wins of the same size lets it reach a layout from which a
/// piece can be saved. Every board that it moves to is a confirmed win, but it does not prove that none is
/// smaller.
[[nodiscard]] Board trimmed_win(const Level& level, Board win, Random& random, Budget& budget);

} // namespace refract
