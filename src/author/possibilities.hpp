#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

/// What can happen in a level, for those who weigh a change to it.
namespace refract {

/// Cells that some beam lights, if each arrival could find a cell in any state that play can give it.
/// That is more than play allows, so a cell left out is never lit.
[[nodiscard]] Grid<char> reachable_cells(const Level& level);

/// The board that the moves leave, if they are legal and win.
[[nodiscard]] std::optional<Board> won_board(const Level& level, std::span<const Move> moves, Budget& budget);

} // namespace refract
