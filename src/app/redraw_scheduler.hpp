#pragma once

#include "board/idle_animation.hpp"

#include <algorithm>

namespace refract::app {

/// Decides when a frame must be drawn, so that an idle game uses no processor time. Frames are drawn
/// continuously for `settled_at` seconds after each input, and after that only on request. None is drawn
/// while the window is hidden. This class also runs the clock of the decorative animation, which slows to a
/// stop before the drawing does.
class RedrawScheduler {
public:
    /// Decorative motion eases out between these two times, in seconds after the last input.
    static constexpr float settling_from = 6.5F;
    static constexpr float settled_at = 9;

    /// The owner keeps these two flags in step with the window.
    bool has_focus = true;
    bool is_hidden = false;

    [[nodiscard]] bool is_in_front() const { return has_focus && !is_hidden; }
    void note_input() { since_input_ = 0; }

    /// Requests at least one more frame, and continuous frames for the next `seconds`.
    void keep_drawing(float seconds) {
        requested_seconds_ = std::max(requested_seconds_, seconds);
        is_frame_pending_ = true;
    }

    void advance(float seconds, bool reduced_motion) {
        // If the animation ends in this step, one more frame must show its final state.
        is_frame_pending_ = is_frame_pending_ || is_animating();
        since_input_ = std::min(since_input_ + seconds, settled_at);
        requested_seconds_ = std::max(0.F, requested_seconds_ - seconds);
        idle_.reduced_motion = reduced_motion;
        idle_.is_player_active = since_input_ < settling_from;
        idle_.liveliness =
            reduced_motion ? 0 : std::min(1.F, (settled_at - since_input_) / (settled_at - settling_from));
        idle_.time += seconds * idle_.liveliness;
    }

    [[nodiscard]] const IdleAnimation& idle() const { return idle_; }
    [[nodiscard]] bool wants_frame() const { return !is_hidden && (is_frame_pending_ || is_animating()); }
    /// Records that a frame has been drawn.
    void note_frame() { is_frame_pending_ = false; }

private:
    [[nodiscard]] bool is_animating() const { return since_input_ < settled_at || requested_seconds_ > 0; }

    IdleAnimation idle_;
    float since_input_ = 0;
    /// The seconds of continuous drawing that are left from calls of `keep_drawing`.
    float requested_seconds_ = 0;
    bool is_frame_pending_ = true;
};

} // namespace refract::app
