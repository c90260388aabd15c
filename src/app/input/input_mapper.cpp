#include "input/input_mapper.hpp"

#include <utility>

namespace refract::app {
namespace {

constexpr float first_repeat_seconds = 0.3F;
constexpr float repeat_seconds = 0.13F;

bool repeats(Action action) {
    return direction_of(action) || action == Action::Undo || action == Action::Redo ||
           action == Action::Next || action == Action::Previous || action == Action::PageUp ||
           action == Action::PageDown;
}

} // namespace

void InputMapper::set_mode(KeyMode mode) {
    // Text input brings up an input method or an on-screen keyboard, so it is on only while text is typed.
    if ((mode == KeyMode::Typing) != (mode_ == KeyMode::Typing)) {
        if (mode == KeyMode::Typing) {
            SDL_StartTextInput();
        } else {
            SDL_StopTextInput();
        }
        is_composing_ = false;
        candidates_at_ = {};
    }
    mode_ = mode;
}

std::vector<Input> InputMapper::translate(const SDL_Event& event) {
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return note_device(Device::Keyboard, on_key(event.key));
    case SDL_TEXTINPUT: is_composing_ = false; return {Typed{event.text.text}};
    case SDL_TEXTEDITING: return on_composing(event.edit.text, event.edit.start);
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT:
        return on_composing(UniqueHandle<char, SDL_free>{event.editExt.text}.get(), event.editExt.start);
#endif
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return note_device(Device::Mouse,
                           pointers_.on_button(event.button, (modifiers_ & (KMOD_SHIFT | KMOD_CTRL)) != 0));
    case SDL_MOUSEWHEEL: return pointers_.on_wheel(event.wheel, (modifiers_ & (KMOD_CTRL | KMOD_GUI)) != 0);
    case SDL_MOUSEMOTION: return note_device(Device::Mouse, pointers_.on_motion(event.motion));
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: return note_device(Device::Touch, pointers_.on_finger(event.tfinger));
    case SDL_WINDOWEVENT: return on_window(event.window);
    default: return note_device(Device::Controller, on_controller(event));
    }
}

std::vector<Input> InputMapper::on_window(const SDL_WindowEvent& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_ENTER:
    case SDL_WINDOWEVENT_LEAVE: pointers_.note_mouse_outside(event.event == SDL_WINDOWEVENT_LEAVE); return {};
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
        // A key or button that is held now may be released in another window, where we would not see it.
        modifiers_ = KMOD_NONE;
        return pointers_.on_focus_lost();
    default: return {};
    }
}

std::vector<Input> InputMapper::on_composing(const std::string& text, int caret) {
    is_composing_ = !text.empty() && mode_ == KeyMode::Typing;
    return {Composing{text, caret < 0 ? text.size() : static_cast<std::size_t>(caret)}};
}

void InputMapper::show_candidates_at(Rect caret, float scale) {
    const auto scaled = [scale](float units) { return static_cast<int>(units * scale); };
    SDL_Rect place{scaled(caret.x), scaled(caret.y), scaled(caret.w), scaled(caret.h)};
    if (SDL_RectEquals(&place, &candidates_at_) == SDL_FALSE) {
        candidates_at_ = place;
        SDL_SetTextInputRect(&place);
    }
}

std::vector<Input> InputMapper::note_device(Device device, std::vector<Input> inputs) {
    if (!inputs.empty()) {
        device_ = device;
    }
    if (device_ != Device::Mouse) {
        pointers_.ignore_small_mouse_motion();
    }
    return inputs;
}

std::vector<Input> InputMapper::on_key(const SDL_KeyboardEvent& event) {
    modifiers_ = event.keysym.mod;
    if (event.type == SDL_KEYUP) {
        if (repeat_ && repeat_->key == event.keysym.scancode) {
            repeat_.reset();
        }
        return {};
    }
    // While an input method is composing, keys such as Enter, Esc and the arrows belong to it.
    if (is_composing_) {
        return {};
    }
    if (const auto command = mode_ == KeyMode::Typing ? keyboard_.text_command(event.keysym) : std::nullopt) {
        return {*command};
    }
    // `advance` does the repeating instead: the system's repeat starts too late for walking, and controllers
    // have none.
    if (event.repeat != 0) {
        return {};
    }
    if (const auto name = Keyboard::bindable_name(event.keysym); name && mode_ == KeyMode::Choosing) {
        return {KeyChoice{*name}};
    }
    const std::optional<Action> action = keyboard_.action_for(event.keysym, mode_);
    return action ? std::vector<Input>{start_repeat(*action, event.keysym.scancode)} : std::vector<Input>{};
}

std::vector<Input> InputMapper::on_controller(const SDL_Event& event) {
    std::vector<Input> inputs;
    for (const auto& [action, pressed] : controllers_.handle(event)) {
        if (pressed) {
            inputs.emplace_back(start_repeat(action, SDL_SCANCODE_UNKNOWN));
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

Action InputMapper::start_repeat(Action action, SDL_Scancode key) {
    const bool is_backspace = mode_ == KeyMode::Typing && action == Action::Remove;
    repeat_ = repeats(action) || is_backspace ? std::optional{Repeat{action, key, first_repeat_seconds}}
                                              : std::nullopt;
    return action;
}

std::optional<Input> InputMapper::advance(float seconds) {
    if (const std::optional<Pointer> pointer = pointers_.advance(seconds)) {
        return *pointer;
    }
    if (repeat_ && !std::exchange(repeat_->is_fresh, false)) {
        repeat_->seconds_left -= seconds;
        if (repeat_->seconds_left <= 0) {
            repeat_->seconds_left = repeat_seconds;
            return repeat_->action;
        }
    }
    return std::nullopt;
}

Phrase InputMapper::prompt(Action action) const {
    if (device_ == Device::Touch) {
        return "";
    }
    return device_ == Device::Controller ? controllers_.label(action) : keyboard_.label(action, mode_);
}

} // namespace refract::app
