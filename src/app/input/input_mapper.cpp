#include "input/input_mapper.hpp"

#include <utility>

namespace refract::app {
namespace {

constexpr float first_repeat_seconds = 0.3F;
constexpr float repeat_seconds = 0.13F;
constexpr float long_press_seconds = 0.45F;
/// A finger that strays further than this is dragging, not holding.
constexpr float finger_slack = 14;

bool repeats(Action action) {
    return direction_of(action) || action == Action::Undo || action == Action::Redo ||
           action == Action::Next || action == Action::Previous;
}

} // namespace

void InputMapper::set_space(PixelSize window, Rect bounds) {
    window_ = {std::max(1, window.width), std::max(1, window.height)};
    bounds_ = bounds;
}

void InputMapper::set_mode(KeyMode mode) {
    // Text input brings up an input method or an on-screen keyboard, so it is on only when wanted.
    if ((mode == KeyMode::Typing) != (mode_ == KeyMode::Typing)) {
        mode == KeyMode::Typing ? SDL_StartTextInput() : SDL_StopTextInput();
    }
    mode_ = mode;
}

Point InputMapper::from_window(int x, int y) const {
    return {(static_cast<float>(x) + 0.5F) * bounds_.w / static_cast<float>(window_.width),
            (static_cast<float>(y) + 0.5F) * bounds_.h / static_cast<float>(window_.height)};
}

std::vector<Input> InputMapper::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return on_key(event.key);
    case SDL_TEXTINPUT: return {Typed{event.text.text}};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return on_mouse_button(event.button);
    case SDL_MOUSEWHEEL: return on_wheel(event.wheel);
    case SDL_MOUSEMOTION: {
        if (event.motion.which == SDL_TOUCH_MOUSEID || (press_ && press_->finger)) {
            return {};
        }
        device_ = Device::Mouse;
        const Point at = from_window(event.motion.x, event.motion.y);
        return press_ ? continue_press(Pointer::Phase::Drag, at)
                      : std::vector<Input>{Pointer{Pointer::Phase::Hover, at, at}};
    }
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return on_finger(event.tfinger);
    default: return on_controller(event);
    }
}

std::vector<Input> InputMapper::on_key(const SDL_KeyboardEvent& event) {
    if (event.type == SDL_KEYUP) {
        if (repeat_ && repeat_->key == event.keysym.scancode) {
            repeat_.reset();
        }
        return {};
    }
    // The system's own repeat starts too late for walking, and a controller has none.
    if (event.repeat != 0) {
        return {};
    }
    if (const auto name = Keyboard::bindable_name(event.keysym); name && mode_ == KeyMode::Choosing) {
        return {KeyChoice{*name}};
    }
    const std::optional<Action> action = mode_ == KeyMode::Typing
                                             ? Keyboard::action_while_typing(event.keysym)
                                             : keyboard_.action_for(event.keysym, mode_ == KeyMode::Walking);
    if (!action) {
        return {};
    }
    device_ = Device::Keyboard;
    return {begin(*action, event.keysym.scancode)};
}

std::vector<Input> InputMapper::on_controller(const SDL_Event& event) {
    std::vector<Input> inputs;
    for (const auto& [action, pressed] : controllers_.handle(event)) {
        if (pressed) {
            device_ = Device::Controller;
            inputs.emplace_back(begin(action, SDL_SCANCODE_UNKNOWN));
        } else if (repeat_ && repeat_->action == action) {
            repeat_.reset();
        }
    }
    if (event.type == SDL_CONTROLLERDEVICEREMOVED && device_ == Device::Controller) {
        repeat_.reset();
        device_ = controllers_.any() ? Device::Controller : Device::Keyboard;
    }
    return inputs;
}

Action InputMapper::begin(Action action, SDL_Scancode key) {
    const bool is_backspace = mode_ == KeyMode::Typing && action == Action::Remove;
    repeat_ = repeats(action) || is_backspace ? std::optional{Repeat{action, key, first_repeat_seconds}}
                                              : std::nullopt;
    return action;
}

std::vector<Input> InputMapper::on_mouse_button(const SDL_MouseButtonEvent& event) {
    if (event.which == SDL_TOUCH_MOUSEID) {
        return {};
    }
    device_ = Device::Mouse;
    const Point at = from_window(event.x, event.y);
    if (is_carrying_ && press_ && !press_->finger && press_->mouse_button != event.button) {
        return event.type == SDL_MOUSEBUTTONDOWN ? std::vector<Input>{Action::Spin} : std::vector<Input>{};
    }
    if (event.type == SDL_MOUSEBUTTONUP) {
        return continue_press(Pointer::Phase::Up, at);
    }
    Pointer pointer{Pointer::Phase::Down, at, at};
    switch (event.button) {
    case SDL_BUTTON_LEFT: break;
    case SDL_BUTTON_RIGHT: pointer.button = Pointer::Button::Secondary; break;
    case SDL_BUTTON_MIDDLE: pointer.button = Pointer::Button::Middle; break;
    case SDL_BUTTON_X1: return {Action::Undo};
    case SDL_BUTTON_X2: return {Action::Redo};
    default: return {};
    }
    press_ = Press{pointer, std::nullopt, event.button};
    return {pointer};
}

std::vector<Input> InputMapper::on_wheel(const SDL_MouseWheelEvent& event) {
    // A trackpad sends many steps for one stroke.
    constexpr Uint32 least_milliseconds = 180;
    if (!is_carrying_ || event.y == 0 ||
        (last_wheel_spin_ && event.timestamp - *last_wheel_spin_ < least_milliseconds)) {
        return {};
    }
    last_wheel_spin_ = event.timestamp;
    return {Action::Spin};
}

std::vector<Input> InputMapper::on_finger(const SDL_TouchFingerEvent& event) {
    // A Mac's trackpad reports its fingers too, but they are not on the window.
    const SDL_TouchDeviceType surface = SDL_GetTouchDeviceType(event.touchId);
    if (surface == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || surface == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        return {};
    }
    device_ = Device::Touch;
    const Point at{event.x * bounds_.w, event.y * bounds_.h};
    if (event.type == SDL_FINGERDOWN && !(press_ && press_->finger)) {
        press_ = Press{{Pointer::Phase::Down, at, at}, event.fingerId};
        return {press_->pointer};
    }
    if (!press_ || press_->finger != event.fingerId) {
        return is_carrying_ && event.type == SDL_FINGERDOWN ? std::vector<Input>{Action::Spin}
                                                            : std::vector<Input>{};
    }
    return continue_press(event.type == SDL_FINGERUP ? Pointer::Phase::Up : Pointer::Phase::Drag, at);
}

std::vector<Input> InputMapper::continue_press(Pointer::Phase phase, Point at) {
    if (!press_) {
        return {};
    }
    press_->pointer.phase = phase;
    press_->pointer.at = at;
    press_->has_moved = press_->has_moved || (at - press_->pointer.origin).length() > finger_slack;
    const Pointer pointer = press_->pointer;
    if (phase == Pointer::Phase::Up) {
        press_.reset();
    }
    return {pointer};
}

std::optional<Input> InputMapper::advance(float seconds) {
    if (press_ && press_->finger && !press_->has_moved && !is_carrying_ &&
        !std::exchange(press_->is_fresh, false)) {
        press_->held += seconds;
        if (press_->held >= long_press_seconds) {
            press_->pointer.button = Pointer::Button::Secondary;
            return continue_press(Pointer::Phase::Up, press_->pointer.at).front();
        }
    }
    if (repeat_ && !std::exchange(repeat_->is_fresh, false)) {
        repeat_->wait -= seconds;
        if (repeat_->wait <= 0) {
            repeat_->wait = repeat_seconds;
            return repeat_->action;
        }
    }
    return std::nullopt;
}

std::string InputMapper::prompt(Action action) const {
    if (device_ == Device::Touch) {
        return "";
    }
    return device_ == Device::Controller ? controllers_.label(action)
                                         : keyboard_.label(action, mode_ == KeyMode::Walking);
}

} // namespace refract::app
