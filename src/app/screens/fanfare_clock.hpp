#pragma once

#include "scenery/scenery.hpp"
#include "screens/screens.hpp"

#include <algorithm>

namespace refract::app {

/// Times the celebration on the screens that end a chapter or a campaign, where a landmark's lamp is lit. It
/// plays a fanfare, and keeps a clock by which the lamps and the words keep time with it. With reduced motion
/// the clock starts at its end. The fanfare fades when this is destroyed, so leaving the screen skips
/// everything.
class FanfareClock {
public:
    /// The time of the fanfare's climax, in seconds from its start.
    static constexpr auto climax = static_cast<float>(synth::fanfare_climax_seconds);

    FanfareClock(Audio& audio, RedrawScheduler& redraw, std::span<const int> tune)
        : audio_(audio), redraw_(redraw), seconds_(redraw.idle().reduced_motion ? length : 0) {
        audio.play_fanfare(tune);
    }
    // NOLINTNEXTLINE(bugprone-exception-escape): SDL_mixer cannot fail to load once it has opened a device.
    ~FanfareClock() { audio_.end_fanfare(); }
    FanfareClock(const FanfareClock&) = delete;
    FanfareClock& operator=(const FanfareClock&) = delete;

    void advance(float seconds) {
        if (seconds_ < length) {
            seconds_ += seconds;
            redraw_.keep_drawing(0);
        }
    }

    /// Rises from 0 to 1 over the `duration` that begins at `start`, both in seconds.
    [[nodiscard]] float share(float start, float duration) const {
        return std::clamp((seconds_ - start) / duration, 0.F, 1.F);
    }
    [[nodiscard]] bool is_past_climax() const { return seconds_ >= climax; }

    /// Returns `style` for words that fade in once the lamp is lit.
    [[nodiscard]] TextStyle fading_in(TextStyle style) const {
        style.color = style.color.faded(share(climax, 0.8F));
        return style;
    }

private:
    static constexpr float length = 5;

    Audio& audio_;
    RedrawScheduler& redraw_;
    float seconds_;
};

} // namespace refract::app
