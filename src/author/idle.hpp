#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

/// Finds the *idle* pieces of a level, which are those that do nothing.
namespace refract {

/// Returns the cells of the idle pieces, in reading order. `solution` must win at par.
///
/// - A blocker, socket or editable piece is idle if light can never reach it. One that light can reach may be
///   a decoy, or may bar a wrong route.
/// - A carrier is idle if the level has the same par without it.
/// - Any other piece is idle if `solution` still wins without it.
///
/// A receiver is never idle in itself, nor is a piece that may be there to block the character or a carrier.
/// If the budget runs out, some cells may be missing.
[[nodiscard]] std::vector<Cell> find_idle(const Level& level, std::span<const Move> solution, Budget& budget);

} // namespace refract
