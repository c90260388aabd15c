#pragma once

#include "input/action.hpp"

#include <algorithm>

namespace refract::app {

/// Discards the second half of a double click, or of a double press of the primary key or button, when the
/// first half has changed what it would hit. Without this, a double click on a menu item would also activate
/// whatever the next screen has in the same place.
class DoublePressGuard {
public:
    /// Returns true for the inputs that can be the first half: the release of a pointer, and
    /// `Action::Primary`.
    [[nodiscard]] static bool is_activation(const Input& input) {
        const auto* const pointer = std::get_if<Pointer>(&input);
        return pointer != nullptr ? pointer->phase == Pointer::Phase::Up : is_primary(input);
    }

    /// Starts watching for a repeat of `input`, which must be an activation.
    void arm(const Input& input) {
        const auto* const pointer = std::get_if<Pointer>(&input);
        click_position_ = pointer != nullptr ? std::optional{pointer->at} : std::nullopt;
        seconds_left_ = click_position_ ? double_click_seconds : double_press_seconds;
    }

    /// Returns true if `input` repeats the activation that armed the guard, and so should be discarded. Any
    /// other input, except the movement or release of a pointer, disarms the guard.
    [[nodiscard]] bool should_discard(const Input& input) {
        const auto* const pointer = std::get_if<Pointer>(&input);
        if (!is_armed() || (pointer != nullptr && pointer->phase != Pointer::Phase::Down)) {
            return false;
        }
        const bool is_repeat =
            click_position_
                ? pointer != nullptr && (pointer->at - *click_position_).length() < double_click_distance
                : is_primary(input);
        if (!is_repeat) {
            seconds_left_ = 0;
        }
        return is_repeat;
    }

    /// Runs the guard's timer. A long frame counts only as `longest_step`, because the second press may have
    /// been waiting in the event queue while a slow screen opened.
    void advance(float seconds) { seconds_left_ -= std::min({seconds, longest_step, seconds_left_}); }
    [[nodiscard]] bool is_armed() const { return seconds_left_ > 0; }

private:
    static constexpr float double_click_seconds = 0.45F;
    static constexpr float double_press_seconds = 0.35F;
    /// How far apart the two clicks may be, in layout units.
    static constexpr float double_click_distance = 24;
    static constexpr float longest_step = 0.06F;

    static bool is_primary(const Input& input) {
        const auto* const action = std::get_if<Action>(&input);
        return action != nullptr && *action == Action::Primary;
    }

    /// The position of the first click, or nothing if the first half was a key or a controller's button.
    std::optional<Point> click_position_;
    float seconds_left_ = 0;
};

} // namespace refract::app
