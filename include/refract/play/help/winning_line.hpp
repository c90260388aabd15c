#pragma once

#include "refract/core/level.hpp"

namespace refract {

/// A win, and the position that it starts from.
struct WinningLine {
    State from;
    std::vector<Move> moves;
};

/// The moves that win from `state` by getting onto the route and following it. Nothing if it takes a search
/// to get there.
[[nodiscard]] std::optional<std::vector<Move>> moves_to_finish(const Level& level, const WinningLine& route,
                                                               const State& state);

} // namespace refract
