#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

namespace refract {

/// Blockers, sockets and editable pieces that light can never reach, and other pieces that `solution` wins
/// without. Never a receiver, nor a piece that may be there to stand in the way of something that moves.
/// If the budget runs out, some may be missing.
[[nodiscard]] std::vector<Cell> find_idle(const Level& level, std::span<const Move> solution, Budget& budget);

} // namespace refract
