#pragma once

#include "refract/core/geometry.hpp"

#include <vector>

namespace refract {

/// One thing that a move did. Sound and animation follow these.
struct Event {
    enum class Kind : std::uint8_t {
        Turned,
        Placed,
        Removed,
        Toggled,
        Flipped,
        /// A piece turned by itself.
        Drifted,
        /// The character stepped, or rode a lift.
        Walked,
        Teleported,
        /// A barrel moved.
        Pushed,
        /// A cart moved.
        Rolled,
        /// A lift moved.
        Slid,
        Collected,
        Unlocked,
        Crumbled,
        Pressed,
        /// A gate or trap changed state.
        Swapped,
        Charged,
    };

    Kind kind;
    /// Where it happened, or where the thing that moved ended up.
    Cell at;
    /// Where the thing that moved came from.
    Cell from = at;
    /// How far a piece turned, clockwise.
    int degrees = 0;

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

} // namespace refract
