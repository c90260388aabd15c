#pragma once

#include "refract/core/level.hpp"

namespace refract {

/// Moves that win, and the position that they start from.
struct WinningLine {
    State from;
    std::vector<Move> moves;
};

/// The fewest moves that win from `state` by joining the line, with plain steps or by setting mirrors, and
/// then following it. Returns nothing if the player has strayed so far that it would take a search to join
/// it.
[[nodiscard]] std::optional<std::vector<Move>> moves_to_finish(const Level& level, const WinningLine& route,
                                                               const State& state);

} // namespace refract
