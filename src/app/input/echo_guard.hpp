#pragma once

#include "input/action.hpp"

#include <algorithm>

namespace refract::app {

/// Swallows the second half of a double click or a double press, once the first has put something else in its
/// way.
class EchoGuard {
public:
    /// Only these can have an echo.
    [[nodiscard]] static bool is_activation(const Input& input) {
        const auto* const pointer = std::get_if<Pointer>(&input);
        return pointer != nullptr ? pointer->phase == Pointer::Phase::Up : is_primary(input);
    }

    void expect_echo_of(const Input& input) {
        const auto* const pointer = std::get_if<Pointer>(&input);
        place_ = pointer != nullptr ? std::optional{pointer->at} : std::nullopt;
        left_ = place_ ? double_click_seconds : double_press_seconds;
    }

    /// Any other press shows that the player has moved on.
    [[nodiscard]] bool catches(const Input& input) {
        const auto* const pointer = std::get_if<Pointer>(&input);
        if (!is_expecting() || (pointer != nullptr && pointer->phase != Pointer::Phase::Down)) {
            return false;
        }
        const bool is_echo = place_
                                 ? pointer != nullptr && (pointer->at - *place_).length() < double_click_reach
                                 : is_primary(input);
        left_ = is_echo ? left_ : 0;
        return is_echo;
    }

    /// A new screen may be slow to come, while the second press is already waiting in the queue.
    void advance(float seconds) { left_ -= std::min({seconds, longest_step, left_}); }
    [[nodiscard]] bool is_expecting() const { return left_ > 0; }

private:
    static constexpr float double_click_seconds = 0.45F;
    static constexpr float double_press_seconds = 0.35F;
    static constexpr float double_click_reach = 24;
    static constexpr float longest_step = 0.06F;

    static bool is_primary(const Input& input) {
        const auto* const action = std::get_if<Action>(&input);
        return action != nullptr && *action == Action::Primary;
    }

    /// Of a click; nothing for a key or a controller's button.
    std::optional<Point> place_;
    float left_ = 0;
};

} // namespace refract::app
