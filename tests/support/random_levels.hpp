#pragma once

#include "refract/core/level.hpp"
#include "refract/core/random.hpp"

namespace refract::test {

/// What a random level may hold besides the pieces of colored light.
struct Features {
    /// A drift period, and pieces that drift.
    bool drift = false;
    /// The character, every carrier, terrain and item, and 45-degree, switchable and flipped mirrors.
    bool dungeon = false;
    /// Half mirrors and dichroics.
    bool dividers = false;
    /// Up to three pieces in a tray, and so no sockets. It goes with neither drift nor a dungeon.
    bool tray = false;
};

/// A valid level, small enough for brute force. Most can be won, but not in one move; some cannot be won,
/// and a few are won already.
[[nodiscard]] Level random_level(Random& random, Features features);

/// Every move that `apply_move` accepts, with cells in reading order.
[[nodiscard]] std::vector<Move> legal_moves(const Level& level, const State& state);

/// The position after `count` legal moves, or fewer if none is left to make.
[[nodiscard]] State after_random_moves(Random& random, const Level& level, State state, int count);

} // namespace refract::test
