#pragma once

namespace refract::app {

/// The clock for decorative motion, such as pulses, sparks and spinning portals. `RedrawScheduler` runs it.
struct IdleAnimation {
    /// Animation time in seconds. It advances at the rate `liveliness`, and so comes to a gradual stop.
    float time = 0;
    /// This is 1 after input. It falls to 0 when the player has been away for some seconds, and is always 0
    /// with reduced motion.
    float liveliness = 0;
    /// True if the last input was recent enough that a new animation can finish before drawing stops.
    bool is_player_active = false;
    /// The player's setting. If it is on, changes are shown at once instead of being animated.
    bool reduced_motion = false;
};

} // namespace refract::app
