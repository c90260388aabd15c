#pragma once

#include "refract/play/game/board_message.hpp"
#include "refract/solve/solver.hpp"

namespace refract {

/// Explains a whole win from the start of the level. The moves come in the order that reasoning finds them,
/// each as an `Instruction` of its own with the reasons between them, or with a tray as the step that shows
/// where the piece goes. `solution` must hold a win; reasons
/// that take too long to find are left out.
[[nodiscard]] std::vector<BoardMessage> walk_through(const Level& level, const Solution& solution,
                                                     SearchWatch* watch = nullptr);

/// The move of one step of a walkthrough, or nothing if the step is a reason.
[[nodiscard]] inline std::optional<Move> move_in(const BoardMessage& step) {
    if (const auto* const reason = std::get_if<RouteStep>(&step); reason != nullptr && reason->placement) {
        return reason->moves.front();
    }
    const auto* const instruction = std::get_if<Instruction>(&step);
    return instruction != nullptr ? std::optional{instruction->moves.front()} : std::nullopt;
}

} // namespace refract
