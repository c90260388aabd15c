#pragma once

#include "refract/core/geometry.hpp"

#include <vector>

namespace refract {

/// One thing that a move did. Sound and animation are driven by events. A `Shift` is not a movement here: it
/// gives a `Removed` and then a `Placed`.
struct Event {
    /// What happened.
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
        /// The character picked up a key.
        Collected,
        Unlocked,
        /// Sand turned to void.
        Crumbled,
        Pressed,
        /// A gate or trap changed state.
        Swapped,
        /// The collector was lit for the first time.
        Charged,
    };

    Kind kind;
    /// The cell where the event happened. For a movement, this is the destination.
    Cell at;
    /// The cell where a movement began. For any other event, this equals `at`.
    Cell from = at;
    /// How far a piece turned clockwise. It is negative for a turn back.
    int degrees = 0;

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

} // namespace refract
