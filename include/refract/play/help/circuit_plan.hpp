#pragma once

#include "refract/play/help/hint_plan.hpp"

namespace refract {

/// Plans the hints for a position of a circuit or a build.
///
/// The first names a case that fails, and says why. If the table calls for a shutter that the board lacks,
/// the next says so. A build has many wins, and none of the player's pieces can be called wrong, so its hints
/// end there. Those of a puzzle go on as `plan_tray_hints` does, to take back a wrong piece or to place one
/// more.
[[nodiscard]] HintPlan plan_circuit_hints(const HintRequest& request, SearchLimits limits);

/// Returns the steps that lead to one more piece of `goal`, on a `board` that has only pieces of it. They are
/// an argument where one case alone gives one, and otherwise say what the piece is for. The last is an
/// `Instruction`.
[[nodiscard]] std::vector<BoardMessage> steps_to_next_piece(const Level& level, const Board& board,
                                                            const Board& goal, Budget& budget);

} // namespace refract
