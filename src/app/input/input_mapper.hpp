#pragma once

#include "input/controllers.hpp"
#include "input/keyboard.hpp"
#include "input/pointers.hpp"

namespace refract::app {

/// Turns SDL's events from any device into `Input`, and remembers which device is in use.
class InputMapper {
public:
    InputMapper(Keyboard::Choices& keys, Keyboard::Layout layout) : keyboard_(keys, std::move(layout)) {}

    /// As on a Steam Deck. It comes up with `KeyMode::Typing`.
    bool has_keyboard_on_screen = SDL_HasScreenKeyboardSupport() == SDL_TRUE;

    void set_mode(KeyMode mode);
    /// For a player who has closed the system's keyboard while typing.
    static void bring_back_keyboard() { SDL_StartTextInput(); }
    /// Tells an input method where the text is, so that its list goes beside that.
    void show_candidates_at(Rect caret, float scale);
    [[nodiscard]] SDL_Rect candidates_at() const { return candidates_at_; }
    void start_controllers() { controllers_.start(); }
    void poll_controllers() const { controllers_.poll(); }

    [[nodiscard]] std::vector<Input> translate(const SDL_Event& event);

    /// Lets time pass for whatever is held down: a repeat or a long press may come of it.
    [[nodiscard]] std::optional<Input> advance(float seconds);
    [[nodiscard]] bool is_holding() const { return repeat_ || pointers_.is_counting(); }
    /// Ends a repeat or a press, which should not carry over to whatever comes next.
    void let_go() {
        repeat_.reset();
        pointers_.cancel();
    }

    [[nodiscard]] Device device() const { return device_; }
    [[nodiscard]] bool is_pointing() const { return device_ == Device::Mouse || device_ == Device::Touch; }

    [[nodiscard]] Pointers& pointers() { return pointers_; }
    [[nodiscard]] Keyboard& keyboard() { return keyboard_; }
    [[nodiscard]] const Keyboard& keyboard() const { return keyboard_; }
    [[nodiscard]] const Controllers& controllers() const { return controllers_; }

    /// The key or button to show beside an action: the keyboard's for a mouse, and none for touch.
    [[nodiscard]] Phrase prompt(Action action) const;
    /// The four keys that move the cursor or the character on the present screen.
    [[nodiscard]] Phrase steering_keys() const { return keyboard_.steering_label(mode_); }

private:
    struct Repeat {
        Action action;
        /// The key that holds it; unknown for a controller.
        SDL_Scancode key;
        float wait;
        /// Time that passed before the press must not count toward it.
        bool is_fresh = true;
    };

    std::vector<Input> on_window(const SDL_WindowEvent& event);
    std::vector<Input> on_key(const SDL_KeyboardEvent& event);
    std::vector<Input> on_composing(const std::string& text, int caret);
    std::vector<Input> on_controller(const SDL_Event& event);
    /// That device is now in use, unless nothing came of its event.
    std::vector<Input> from(Device device, std::vector<Input> inputs);
    Action begin(Action action, SDL_Scancode key);

    Keyboard keyboard_;
    Controllers controllers_;
    Pointers pointers_;
    Device device_ = Device::Mouse;
    KeyMode mode_ = KeyMode::Menu;
    /// As of the last key event. What SDL would say of them is already ahead of the events in its queue.
    Uint16 modifiers_ = KMOD_NONE;
    std::optional<Repeat> repeat_;
    bool is_composing_ = false;
    SDL_Rect candidates_at_{};
};

} // namespace refract::app
