#pragma once

#include "refract/play/game/board_message.hpp"
#include "refract/solve/solver.hpp"

namespace refract {

/// A win from the start, in the order of reasoning and with the reasons between its moves. Each move is an
/// `Instruction` of its own. `solution` must hold a win; reasons that take too long to find are left out.
[[nodiscard]] std::vector<BoardMessage> walk_through(const Level& level, const Solution& solution,
                                                     SearchWatch* watch = nullptr);

/// Nothing for a step that only concludes something.
[[nodiscard]] inline std::optional<Move> move_in(const BoardMessage& step) {
    const auto* const instruction = std::get_if<Instruction>(&step);
    return instruction != nullptr ? std::optional{instruction->moves.front()} : std::nullopt;
}

} // namespace refract
