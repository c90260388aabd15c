#pragma once

#include "refract/core/level.hpp"

namespace refract {

/// Moves that win, and the position that they start from.
struct WinningLine {
    State from;
    std::vector<Move> moves;
};

/// Returns moves that win from `state` without a search. If the order of moves is free, they set the board as
/// the line leaves it, which in a tray level may not take the fewest moves. Otherwise they are the shortest
/// way to join the line by plain steps and follow it, or nothing if plain steps cannot join it.
[[nodiscard]] std::optional<std::vector<Move>> moves_to_finish(const Level& level, const WinningLine& route,
                                                               const State& state);

} // namespace refract
