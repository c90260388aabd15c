#pragma once

#include "refract/core/tracer.hpp"
#include "refract/solve/cell_options.hpp"

#include <bit>

namespace refract::reasoning {

/// A handle is a cell that the player can change. These limits keep every set in one machine word,
/// and a hint within a frame.
inline constexpr std::size_t most_handles = 16;
inline constexpr std::size_t most_receivers = 21;
inline constexpr std::size_t most_sources = 32;
/// The emitters' light, and each of seven colors leaving each handle each way.
inline constexpr std::size_t most_stretches = most_sources + 7 * most_handles * all_directions.size();
/// The runs and links of all stretches. An argument that has begun is finished even on a spent budget, and
/// this bounds how long that takes among hundreds of splitters.
inline constexpr std::size_t most_network_parts = 20'000;

/// A choice is one setting of one handle. This is a set of them, four bits to a handle.
using Choices = std::uint64_t;

/// Setting 0 is the one that the handle has on the board.
constexpr Choices choice_of(std::size_t handle, std::size_t setting) {
    return Choices{1} << (4 * handle + setting);
}

constexpr Choices choices_of(std::size_t handle) {
    return Choices{0xF} << (4 * handle);
}

constexpr Choices first_of(Choices choices) {
    return choices & (~choices + 1);
}

/// Of the first of them.
constexpr std::size_t handle_of(Choices choices) {
    return static_cast<std::size_t>(std::countr_zero(choices)) / 4;
}

/// A color for each receiver, three bits apiece.
using Shades = std::uint64_t;

constexpr Shades shade(std::size_t receiver, Color color) {
    return static_cast<Shades>(color) << (3 * receiver);
}

/// What the receivers ask for.
struct Demands {
    Shades needed = 0;
    Shades unwanted = 0;
};

/// Light goes on along `stretch` if `choice` is made.
struct Link {
    Choices choice;
    std::size_t stretch;
};

/// All that a ray does before it meets a handle. No move changes it.
struct Stretch {
    Shades delivered = 0;
    std::vector<Link> links{};
    std::vector<Segment> runs{};
};

/// A board boiled down to its choices, as a player sees it who no longer follows light cell by cell.
struct Network {
    /// In reading order, as are the receivers.
    std::vector<Cell> handles;
    std::vector<Cell> receivers;
    /// By handle.
    std::vector<CellOptions> options;
    /// Every setting of every handle.
    Choices choices = 0;
    Demands demands;
    /// The first `sources` of them are the light of the emitters.
    std::vector<Stretch> stretches;
    std::size_t sources = 0;
};

/// Nothing if the board is over the limits, or if more can happen on it than a network describes.
[[nodiscard]] std::optional<Network> network_of(const Level& level, const Board& board);

} // namespace refract::reasoning
