#pragma once

#include "input/action.hpp"

#include <SDL.h>

#include <optional>

namespace refract::app {

/// Suspends the screen saver while the player uses a controller, which the system does not count as activity.
/// The screen saver is allowed again after `awake_seconds` without input, or as soon as another device is
/// used.
class ScreenSaverGuard {
public:
    /// The timeout is long enough to think about a hard level.
    static constexpr float awake_seconds = 600;

    void note_input(Device device) {
        set_time_left(device == Device::Controller ? std::optional{awake_seconds} : std::nullopt);
    }

    void advance(float seconds) {
        set_time_left(seconds_left_ > seconds ? std::optional{*seconds_left_ - seconds} : std::nullopt);
    }

    /// Returns the seconds until the screen saver is allowed again, or nothing if it is allowed already.
    [[nodiscard]] std::optional<float> until_allowed() const { return seconds_left_; }

private:
    void set_time_left(std::optional<float> left) {
        if (left && !seconds_left_) {
            SDL_DisableScreenSaver();
        } else if (!left && seconds_left_) {
            SDL_EnableScreenSaver();
        }
        seconds_left_ = left;
    }

    std::optional<float> seconds_left_;
};

} // namespace refract::app
