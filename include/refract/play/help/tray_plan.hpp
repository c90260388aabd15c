#pragma once

#include "refract/play/help/hint_plan.hpp"

namespace refract {

/// Plans the hints for a position of a level with a tray, by comparing it with the nearest win.
///
/// If a piece of the player's is wrong, the hints point to it, show why it cannot stand, and offer to take it
/// back. Otherwise they take the player's pieces as given: they say where to look, argue for one more piece,
/// and offer to place it.
[[nodiscard]] HintPlan plan_tray_hints(const HintRequest& request, SearchLimits limits);

/// Returns the winning board that the hints should lead to from the player's `board`. If several boards win
/// at par, it is the nearest one that the search finds. `par` is the solver's result for the level's start,
/// and must hold a win.
[[nodiscard]] Board goal_for(const Level& level, const Board& board, const Solution& par,
                             SearchLimits limits);

/// Returns the hints that point to a wrong piece, show why it cannot stand, and offer to take it back.
/// `changed` compares `board` with `goal`, and its list of wrong cells must not be empty.
[[nodiscard]] std::vector<BoardMessage> steps_against_wrong_piece(const Level& level, const Board& board,
                                                                  const Board& goal,
                                                                  const ChangedCells& changed,
                                                                  Budget& budget);

} // namespace refract
