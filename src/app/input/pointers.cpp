#include "input/pointers.hpp"

#include <utility>

namespace refract::app {
namespace {

constexpr float hold_seconds = 0.45F;
/// A press that moves further than this, in layout units, is a drag and cannot become a long press.
constexpr float drag_threshold = 14;
/// A mouse that moves less than this, in window coordinates, may only have been bumped.
constexpr float mouse_wake_distance = 24;
/// A finger that sends no event for this many seconds is taken to be lifted, because SDL2 has no event for a
/// touch that the system cancels.
constexpr float touch_timeout_seconds = 8;
/// A second finger forms a gesture with a resting first finger only if it lands within this time.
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
        return update_press(Pointer::Phase::Drag, at);
    }
    if (ignored_motion_) {
        ignored_motion_ =
            *ignored_motion_ + Point{static_cast<float>(event.xrel), static_cast<float>(event.yrel)};
        if (ignored_motion_->length() < mouse_wake_distance) {
            return {};
        }
        ignored_motion_.reset();
    }
    std::vector<Input> inputs = cancel();
    inputs.emplace_back(Pointer{Pointer::Phase::Hover, at, at});
    return inputs;
}

std::vector<Input> Pointers::on_button(const SDL_MouseButtonEvent& event, bool has_modifier) {
    if (event.which == SDL_TOUCH_MOUSEID) {
        return {};
    }
    ignored_motion_.reset();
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
        return is_pressed && press_->mouse_button == event.button ? update_press(Pointer::Phase::Up, at)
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
    return begin_press({pointer, std::nullopt, button});
}

std::vector<Input> Pointers::on_wheel(const SDL_MouseWheelEvent& event, bool has_command) {
    // A trackpad sends many wheel events for one stroke, so their rate is limited.
    constexpr Uint32 least_milliseconds = 180;
    if (event.y == 0 || (last_wheel_step_ && event.timestamp - *last_wheel_step_ < least_milliseconds)) {
        return {};
    }
    last_wheel_step_ = event.timestamp;
    if (has_command) {
        return {event.y > 0 ? Action::ZoomIn : Action::ZoomOut};
    }
    if (is_carrying_) {
        return {Action::Spin};
    }
    return {event.y > 0 ? Action::WheelUp : Action::WheelDown};
}

std::vector<Input> Pointers::on_finger(const SDL_TouchFingerEvent& event) {
    // A Mac's trackpad reports fingers too, but their positions are not on the window.
    const SDL_TouchDeviceType surface = SDL_GetTouchDeviceType(event.touchId);
    if (surface == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || surface == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        return {};
    }
    const Point at{event.x * bounds_.w, event.y * bounds_.h};
    if (auto inputs = track_pinch(event, at)) {
        return *std::move(inputs);
    }
    const bool is_pressing = press_ && press_->finger == event.fingerId;
    if (event.type != SDL_FINGERDOWN) {
        const Pointer::Phase phase = event.type == SDL_FINGERUP ? Pointer::Phase::Up : Pointer::Phase::Drag;
        return is_pressing ? update_press(phase, at) : std::vector<Input>{};
    }
    if (is_carrying_ && press_ && press_->finger && !is_pressing &&
        (press_->has_moved || press_->age < two_finger_seconds)) {
        return {Action::Spin};
    }
    if (press_ && press_->finger && !is_pressing && press_->since_last_event < two_finger_seconds) {
        fingers_ = {{{*press_->finger, press_->pointer.at}, {event.fingerId, at}}};
    }
    return begin_press({{Pointer::Phase::Down, at, at}, event.fingerId});
}

std::optional<std::vector<Input>> Pointers::track_pinch(const SDL_TouchFingerEvent& event, Point at) {
    if (!fingers_ || event.type != SDL_FINGERMOTION) {
        fingers_.reset();
        is_pinching_ = false;
        return std::nullopt;
    }
    const std::array<Finger, 2> before = *fingers_;
    std::array<Finger, 2> now = before;
    for (Finger& finger : now) {
        if (finger.id == event.fingerId) {
            finger.at = at;
        }
    }
    const Point shift = (now[0].at + now[1].at - before[0].at - before[1].at) * 0.5F;
    // Until the fingers move, the second is treated as an ordinary press, because the first may be a touch
    // whose release was lost.
    is_pinching_ = is_pinching_ || 2 * shift.length() > drag_threshold;
    if (!is_pinching_) {
        return std::nullopt;
    }
    fingers_ = now;
    const auto span = [](const std::array<Finger, 2>& two) {
        return std::max(drag_threshold, (two[0].at - two[1].at).length());
    };
    std::vector<Input> inputs = cancel();
    inputs.emplace_back(Pinch{(now[0].at + now[1].at) * 0.5F, shift, span(now) / span(before)});
    return inputs;
}

std::vector<Input> Pointers::begin_press(const Press& press) {
    std::vector<Input> inputs = cancel();
    inputs.emplace_back(press_.emplace(press).pointer);
    return inputs;
}

std::vector<Input> Pointers::update_press(Pointer::Phase phase, Point at) {
    Press press = press_.value_or(Press{});
    press.has_moved = press.has_moved || (at - press.pointer.origin).length() > drag_threshold;
    press.may_hold = press.may_hold && !press.has_moved;
    press.since_last_event = 0;
    press.pointer = {phase, at, press.pointer.origin, press.pointer.button,
                     press.pointer.is_held && !press.has_moved};
    press_ = phase == Pointer::Phase::Drag ? std::optional{press} : std::nullopt;
    return {press.pointer};
}

std::vector<Input> Pointers::cancel() {
    return press_ ? update_press(Pointer::Phase::Cancel, press_->pointer.at) : std::vector<Input>{};
}

std::optional<Pointer> Pointers::advance(float seconds) {
    if (!press_ || std::exchange(press_->is_fresh, false)) {
        return std::nullopt;
    }
    press_->age += seconds;
    press_->since_last_event += seconds;
    if (press_->finger && press_->since_last_event >= touch_timeout_seconds) {
        return std::get<Pointer>(cancel().front());
    }
    if (press_->age < hold_seconds || !press_->may_hold) {
        return std::nullopt;
    }
    press_->may_hold = false;
    press_->pointer.phase = Pointer::Phase::Hold;
    press_->pointer.is_held = true;
    return press_->pointer;
}

} // namespace refract::app
