#pragma once

namespace refract::app {

/// The clock of motion that means nothing: shimmer, sparks, slow turning.
struct IdleAnimation {
    /// Slows to a stop as `liveliness` falls.
    float time = 0;
    /// 1 just after input, and 0 once the player has been away for a while or asks for reduced motion.
    float liveliness = 0;
    /// The player was here a moment ago, so there is time to start something new before all settles.
    bool is_attended = false;
    /// Changes are shown at once.
    bool reduced_motion = false;
};

} // namespace refract::app
