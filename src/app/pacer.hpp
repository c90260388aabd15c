#pragma once

#include "board/idle_animation.hpp"

#include <algorithm>

namespace refract::app {

/// Decides whether frames are drawn. They are for a while after input, and then only when asked for.
class Pacer {
public:
    /// Ambient motion eases out between these times after the last input.
    static constexpr float settling_from = 6.5F;
    static constexpr float settled_at = 9;

    bool has_focus = true;
    bool is_hidden = false;

    [[nodiscard]] bool is_in_front() const { return has_focus && !is_hidden; }
    void note_input() { since_input_ = 0; }

    /// At least one more frame, and more for `seconds`.
    void keep_drawing(float seconds) {
        asked_for_ = std::max(asked_for_, seconds);
        owes_frame_ = true;
    }

    void advance(float seconds, bool reduced_motion) {
        // The frame that shows where the motion ended.
        owes_frame_ = owes_frame_ || is_animating();
        since_input_ = std::min(since_input_ + seconds, settled_at);
        asked_for_ = std::max(0.F, asked_for_ - seconds);
        idle_.reduced_motion = reduced_motion;
        idle_.is_attended = since_input_ < settling_from;
        idle_.liveliness =
            reduced_motion ? 0 : std::min(1.F, (settled_at - since_input_) / (settled_at - settling_from));
        idle_.time += seconds * idle_.liveliness;
    }

    [[nodiscard]] const IdleAnimation& idle() const { return idle_; }
    [[nodiscard]] bool wants_frame() const { return !is_hidden && (owes_frame_ || is_animating()); }
    void note_frame() { owes_frame_ = false; }

private:
    [[nodiscard]] bool is_animating() const { return since_input_ < settled_at || asked_for_ > 0; }

    IdleAnimation idle_;
    float since_input_ = 0;
    float asked_for_ = 0;
    bool owes_frame_ = true;
};

} // namespace refract::app
