#pragma once

#include "refract/core/level.hpp"
#include "refract/core/random.hpp"

/// Small random levels and random play, for property tests and for comparisons with brute force.
namespace refract::test {

/// What a random level may hold in addition to the basic pieces.
struct Features {
    /// Allows a drift period, and pieces that drift.
    bool drift = false;
    /// Allows the character, every carrier, terrain and item, and 45-degree, switchable and flipped mirrors.
    bool dungeon = false;
    /// Allows half mirrors and dichroics.
    bool dividers = false;
    /// Adds a tray of two or three pieces, and leaves out sockets. It cannot be combined with `drift` or
    /// `dungeon`.
    bool tray = false;
};

/// Returns a valid level that is small enough for brute force. Most can be won, but not in one move. Some
/// cannot be won, and a few are won from the start.
[[nodiscard]] Level random_level(Random& random, Features features);

/// Returns a kind of optic that a level can hold without becoming a circuit.
[[nodiscard]] Optic any_kind_but_shutter(Random& random);

/// Returns a valid circuit that is small enough for brute force. It has one to four cases, and may have any
/// piece that can go with a tray.
[[nodiscard]] Level random_circuit(Random& random);

/// Returns every move that `apply_move` accepts in `state`, with cells in reading order.
[[nodiscard]] std::vector<Move> legal_moves(const Level& level, const State& state);

/// Returns the state after `count` random legal moves, or after fewer if no move is left.
[[nodiscard]] State after_random_moves(Random& random, const Level& level, State state, int count);

} // namespace refract::test
