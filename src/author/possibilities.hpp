#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

/// Two questions about what can happen in a level, which the verdict and the suggested edits ask.
namespace refract {

/// Returns 1 for each cell that a beam might ever enter, and 0 for the rest. Each arrival of a beam is
/// allowed to find its cell in any state that play can give that cell. This allows more than play does, so no
/// beam ever enters a cell marked 0.
[[nodiscard]] Grid<char> reachable_cells(const Level& level);

/// Returns the board that `moves` leave from the level's start. Returns nothing if a move is refused, the
/// moves do not win, or the budget runs out.
[[nodiscard]] std::optional<Board> won_board(const Level& level, std::span<const Move> moves, Budget& budget);

} // namespace refract
