#pragma once

#include "input/action.hpp"

#include <SDL.h>

#include <optional>

namespace refract::app {

/// Keeps the screen awake during play by controller, which the system does not count as activity. Once the
/// controller has lain still for a while, or another device takes over, the screen may blank as usual.
class ScreenSaverGuard {
public:
    /// Long enough to think about a hard level.
    static constexpr float awake_seconds = 600;

    void note_input(Device device) {
        set_time_left(device == Device::Controller ? std::optional{awake_seconds} : std::nullopt);
    }

    void advance(float seconds) {
        set_time_left(left_ > seconds ? std::optional{*left_ - seconds} : std::nullopt);
    }

    /// Nothing while the screen saver is allowed.
    [[nodiscard]] std::optional<float> until_allowed() const { return left_; }

private:
    void set_time_left(std::optional<float> left) {
        if (left && !left_) {
            SDL_DisableScreenSaver();
        } else if (!left && left_) {
            SDL_EnableScreenSaver();
        }
        left_ = left;
    }

    std::optional<float> left_;
};

} // namespace refract::app
