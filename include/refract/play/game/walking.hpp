#pragma once

#include "refract/play/game/board_message.hpp"

/// Where a click takes the character, and what keeps things from going where they are sent.
namespace refract {

/// A shortest walk to `goal`, or nothing if there is none. Only its last step may disturb anything, such as
/// by taking a key or opening a lock. It pushes a barrel only if the character is beside that already.
[[nodiscard]] std::optional<std::vector<Move>> path_to(const Level& level, const State& state, Cell goal);

/// Says why `path_to` found no walk: the goal cannot be stood on, or opening one door would clear the way.
/// Returns nothing if there is no such single cause.
[[nodiscard]] std::optional<Obstacle> obstacle_before(const Level& level, const State& state, Cell goal);

/// What blocks a `Walk` or a `Drive` that was refused. Returns nothing if the board's edge does.
[[nodiscard]] std::optional<Obstacle> obstacle_to(const Level& level, const State& state, const Move& move);

} // namespace refract
