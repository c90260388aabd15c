#pragma once

#include "refract/play/help/hint_plan.hpp"

namespace refract {

/// Plans the hints for a position of a circuit or a build (see `Level::is_circuit` and `Level::is_build`).
///
/// The first names a case that fails, and says why. If the cases cannot all be met without a shutter and the
/// board has none, the next says so, unless the player has been told already. A build has many wins, and none
/// of the player's pieces can be called wrong, so its hints end there. Those of any other circuit go on as
/// `plan_tray_hints` does, to take back a wrong piece or to place one more.
[[nodiscard]] HintPlan plan_circuit_hints(const HintRequest& request, SearchLimits limits);

/// Returns the hints that lead to one more piece of the winning board `goal`. `board` must lack a piece of
/// `goal`, and have no wrong one. If the piece can be deduced from a single case, the hints give that
/// argument. Otherwise they say what the piece is for, and where to look. The last is an `Instruction` to
/// place it.
[[nodiscard]] std::vector<BoardMessage> steps_to_next_piece(const Level& level, const Board& board,
                                                            const Board& goal, Budget& budget);

} // namespace refract
