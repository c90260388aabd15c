#pragma once

#include "refract/play/game/board_message.hpp"

/// Where a click takes the character, and what keeps things from going where they are sent.
namespace refract {

/// Quiet steps to `goal`; or to a cell beside it, and then the step that takes, opens or crumbles it.
[[nodiscard]] std::optional<std::vector<Move>> path_to(const Level& level, const State& state, Cell goal);

/// For a goal with no path: what is on it, or the one door that bars the way.
[[nodiscard]] std::optional<Obstacle> obstacle_before(const Level& level, const State& state, Cell goal);

/// For a step or a drive that is blocked. Nothing if that is by the board's edge.
[[nodiscard]] std::optional<Obstacle> obstacle_to(const Level& level, const State& state, const Move& move);

} // namespace refract
