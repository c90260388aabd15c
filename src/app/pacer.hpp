#pragma once

#include "board/ambience.hpp"

#include <algorithm>

namespace refract::app {

/// Decides whether frames are drawn. They are for a while after input, and then only when asked for.
class Pacer {
public:
    /// Ambient motion eases out between these times after the last input.
    static constexpr float settling_from = 6.5F;
    static constexpr float settled_at = 9;

    void note_input() { idle_ = 0; }

    /// At least one more frame, and more for `seconds`.
    void keep_drawing(float seconds) {
        asked_for_ = std::max(asked_for_, seconds);
        owes_frame_ = true;
    }

    void advance(float seconds, bool reduced_motion) {
        // The frame that shows where the motion ended.
        owes_frame_ = owes_frame_ || is_animating();
        idle_ = std::min(idle_ + seconds, settled_at);
        asked_for_ = std::max(0.F, asked_for_ - seconds);
        ambience_.reduced_motion = reduced_motion;
        ambience_.is_attended = idle_ < settling_from;
        ambience_.liveliness =
            reduced_motion ? 0 : std::min(1.F, (settled_at - idle_) / (settled_at - settling_from));
        ambience_.time += seconds * ambience_.liveliness;
    }

    [[nodiscard]] const Ambience& ambience() const { return ambience_; }
    [[nodiscard]] bool wants_frame() const { return owes_frame_ || is_animating(); }
    void note_frame() { owes_frame_ = false; }

private:
    [[nodiscard]] bool is_animating() const { return idle_ < settled_at || asked_for_ > 0; }

    Ambience ambience_;
    float idle_ = 0;
    float asked_for_ = 0;
    bool owes_frame_ = true;
};

} // namespace refract::app
