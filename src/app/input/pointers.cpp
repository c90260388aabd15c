#include "input/pointers.hpp"

#include <utility>

namespace refract::app {
namespace {

constexpr float hold_seconds = 0.45F;
/// A press that strays further than this is dragging, not holding.
constexpr float hold_slack = 14;
/// A knock against the desk moves a mouse less.
constexpr float longest_nudge = 24;
/// SDL2 has no event for a touch that the system takes away, so a finger that is silent for this long is
/// gone.
constexpr float longest_silence = 8;
/// A second finger belongs to a resting first only if it comes this soon.
constexpr float two_finger_seconds = 1;

} // namespace

void Pointers::set_space(PixelSize window, Rect bounds) {
    window_ = {std::max(1, window.width), std::max(1, window.height)};
    bounds_ = bounds;
}

Point Pointers::from_window(int x, int y) const {
    return {(static_cast<float>(x) + 0.5F) * bounds_.w / static_cast<float>(window_.width),
            (static_cast<float>(y) + 0.5F) * bounds_.h / static_cast<float>(window_.height)};
}

std::vector<Input> Pointers::on_motion(const SDL_MouseMotionEvent& event) {
    if (event.which == SDL_TOUCH_MOUSEID) {
        return {};
    }
    const Point at = from_window(event.x, event.y);
    if (stuck_ && stuck_->has_left) {
        if ((buttons_really_down() & SDL_BUTTON(stuck_->button)) == 0) {
            stuck_->released_at = at;
        } else if (stuck_->released_at) {
            return begin_missed_press(*stuck_->released_at);
        }
    }
    if (press_ && !press_->finger) {
        return go_on(Pointer::Phase::Drag, at);
    }
    if (nudged_) {
        nudged_ = *nudged_ + Point{static_cast<float>(event.xrel), static_cast<float>(event.yrel)};
        if (nudged_->length() < longest_nudge) {
            return {};
        }
        nudged_.reset();
    }
    std::vector<Input> inputs = cancel();
    inputs.emplace_back(Pointer{Pointer::Phase::Hover, at, at});
    return inputs;
}

std::vector<Input> Pointers::on_button(const SDL_MouseButtonEvent& event, bool has_modifier) {
    if (event.which == SDL_TOUCH_MOUSEID) {
        return {};
    }
    nudged_.reset();
    const Point at = from_window(event.x, event.y);
    if (stuck_ && stuck_->button == event.button) {
        if (event.type == SDL_MOUSEBUTTONUP && stuck_->has_left) {
            std::vector<Input> inputs = begin_missed_press(at);
            std::ranges::copy(on_button(event, has_modifier), std::back_inserter(inputs));
            return inputs;
        }
        stuck_.reset();
    }
    const bool is_pressed = press_ && !press_->finger;
    if (event.type == SDL_MOUSEBUTTONUP) {
        return is_pressed && press_->mouse_button == event.button ? go_on(Pointer::Phase::Up, at)
                                                                  : std::vector<Input>{};
    }
    if (is_carrying_ && is_pressed && press_->mouse_button != event.button) {
        return {Action::Spin};
    }
    return begin_mouse_press(event.button, at, has_modifier);
}

std::vector<Input> Pointers::on_focus_lost() {
    if (press_ && !press_->finger) {
        stuck_ = {press_->mouse_button, is_mouse_outside_};
    }
    return cancel();
}

void Pointers::note_mouse_outside(bool is_outside) {
    is_mouse_outside_ = is_outside;
    if (stuck_ && is_outside) {
        stuck_ = {stuck_->button, true};
    }
}

std::vector<Input> Pointers::begin_missed_press(Point at) {
    return begin_mouse_press(std::exchange(stuck_, std::nullopt).value().button, at, false);
}

std::vector<Input> Pointers::begin_mouse_press(Uint8 button, Point at, bool has_modifier) {
    Pointer pointer{Pointer::Phase::Down, at, at};
    switch (button) {
    case SDL_BUTTON_LEFT:
        pointer.button = has_modifier ? Pointer::Button::Secondary : Pointer::Button::Primary;
        break;
    case SDL_BUTTON_RIGHT: pointer.button = Pointer::Button::Secondary; break;
    case SDL_BUTTON_MIDDLE: pointer.button = Pointer::Button::Middle; break;
    case SDL_BUTTON_X1: return {Action::Undo};
    case SDL_BUTTON_X2: return {Action::Redo};
    default: return {};
    }
    return begin({pointer, std::nullopt, button});
}

std::vector<Input> Pointers::on_wheel(const SDL_MouseWheelEvent& event, bool has_command) {
    // A trackpad sends many steps for one stroke.
    constexpr Uint32 least_milliseconds = 180;
    if (event.y == 0 || (last_wheel_step_ && event.timestamp - *last_wheel_step_ < least_milliseconds)) {
        return {};
    }
    last_wheel_step_ = event.timestamp;
    if (has_command) {
        return {event.y > 0 ? Action::ZoomIn : Action::ZoomOut};
    }
    return {is_carrying_ ? Action::Spin : (event.y > 0 ? Action::WheelUp : Action::WheelDown)};
}

std::vector<Input> Pointers::on_finger(const SDL_TouchFingerEvent& event) {
    // A Mac's trackpad reports its fingers too, but they are not on the window.
    const SDL_TouchDeviceType surface = SDL_GetTouchDeviceType(event.touchId);
    if (surface == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || surface == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        return {};
    }
    const Point at{event.x * bounds_.w, event.y * bounds_.h};
    if (auto inputs = follow_pair(event, at)) {
        return *std::move(inputs);
    }
    const bool is_pressing = press_ && press_->finger == event.fingerId;
    if (event.type != SDL_FINGERDOWN) {
        return is_pressing ? go_on(event.type == SDL_FINGERUP ? Pointer::Phase::Up : Pointer::Phase::Drag, at)
                           : std::vector<Input>{};
    }
    if (is_carrying_ && press_ && press_->finger && !is_pressing &&
        (press_->has_moved || press_->age < two_finger_seconds)) {
        return {Action::Spin};
    }
    if (press_ && press_->finger && !is_pressing && press_->since_heard < two_finger_seconds) {
        pair_ = {{{*press_->finger, press_->pointer.at}, {event.fingerId, at}}};
    }
    return begin({{Pointer::Phase::Down, at, at}, event.fingerId});
}

/// Until the two move, the second is a press like any other: the first may be one that was never let go.
std::optional<std::vector<Input>> Pointers::follow_pair(const SDL_TouchFingerEvent& event, Point at) {
    if (!pair_ || event.type != SDL_FINGERMOTION) {
        pair_.reset();
        is_pinching_ = false;
        return std::nullopt;
    }
    const std::array<Finger, 2> before = *pair_;
    std::array<Finger, 2> now = before;
    for (Finger& finger : now) {
        finger.at = finger.id == event.fingerId ? at : finger.at;
    }
    const Point shift = (now[0].at + now[1].at - before[0].at - before[1].at) * 0.5F;
    is_pinching_ = is_pinching_ || 2 * shift.length() > hold_slack;
    if (!is_pinching_) {
        return std::nullopt;
    }
    pair_ = now;
    const auto span = [](const std::array<Finger, 2>& two) {
        return std::max(hold_slack, (two[0].at - two[1].at).length());
    };
    std::vector<Input> inputs = cancel();
    inputs.emplace_back(Pinch{(now[0].at + now[1].at) * 0.5F, shift, span(now) / span(before)});
    return inputs;
}

std::vector<Input> Pointers::begin(const Press& press) {
    std::vector<Input> inputs = cancel();
    inputs.emplace_back(press_.emplace(press).pointer);
    return inputs;
}

std::vector<Input> Pointers::go_on(Pointer::Phase phase, Point at) {
    Press press = press_.value_or(Press{});
    press.has_moved = press.has_moved || (at - press.pointer.origin).length() > hold_slack;
    press.may_hold = press.may_hold && !press.has_moved;
    press.since_heard = 0;
    press.pointer = {phase, at, press.pointer.origin, press.pointer.button,
                     press.pointer.is_held && !press.has_moved};
    press_ = phase == Pointer::Phase::Drag ? std::optional{press} : std::nullopt;
    return {press.pointer};
}

std::vector<Input> Pointers::cancel() {
    return press_ ? go_on(Pointer::Phase::Cancel, press_->pointer.at) : std::vector<Input>{};
}

std::optional<Pointer> Pointers::advance(float seconds) {
    if (!press_ || std::exchange(press_->is_fresh, false)) {
        return std::nullopt;
    }
    press_->age += seconds;
    press_->since_heard += seconds;
    if (press_->finger && press_->since_heard >= longest_silence) {
        return std::get<Pointer>(cancel().front());
    }
    if (press_->age < hold_seconds || !std::exchange(press_->may_hold, false)) {
        return std::nullopt;
    }
    press_->pointer.phase = Pointer::Phase::Hold;
    press_->pointer.is_held = true;
    return press_->pointer;
}

} // namespace refract::app
