#pragma once

#include "refract/core/level.hpp"

namespace refract {

/// What the next moves of a win are for, on a board where their order matters.
struct Milestone {
    enum class Kind : std::uint8_t {
        /// The barrel, cart or lift on `from` must get to `cell`.
        Barrel,
        Cart,
        Lift,
        /// The same for a lift with the character aboard.
        Ride,
        Key,
        Lock,
        Plate,
        /// The drifting piece must be lit at the next drift, or dark.
        Hold,
        Release,
        /// It is dark already, and must turn.
        Drift,
        Receiver,
        Collector,
        Finish,
    };

    Kind kind = Kind::Finish;
    Cell cell{0, 0};
    Cell from = cell;
    /// How many moves it takes.
    std::size_t moves = 0;
};

/// The first that `win` reaches from `state`. Nothing if it has no moves.
[[nodiscard]] std::optional<Milestone> next_milestone(const Level& level, const State& state,
                                                      std::span<const Move> win);

} // namespace refract
