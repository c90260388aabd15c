#pragma once

#include "input/controllers.hpp"
#include "input/keyboard.hpp"
#include "input/pointers.hpp"

#include "refract/words/prompt.hpp"

namespace refract::app {

/// Turns SDL's events from the keyboard, mouse, touch screen and controllers into `Input`, so that no screen
/// deals with a device. It also repeats held keys and buttons, and remembers which device was used last.
class InputMapper {
public:
    /// `keys` holds the player's key bindings, and must outlive this object.
    InputMapper(Keyboard::Choices& keys, Keyboard::Layout layout) : keyboard_(keys, std::move(layout)) {}

    /// True if the system shows a keyboard of its own in `KeyMode::Typing`, as a Steam Deck does.
    bool has_keyboard_on_screen = SDL_HasScreenKeyboardSupport() == SDL_TRUE;

    /// Sets what the top screen uses the keyboard for, and turns SDL's text input on or off to match.
    void set_mode(KeyMode mode);
    /// Shows the system's on-screen keyboard again, after the player has closed it while typing.
    static void bring_back_keyboard() { SDL_StartTextInput(); }
    /// Tells the input method where the caret is, so that its list of candidates appears beside it. `scale`
    /// converts layout units to the coordinates of `Window::size_for_text_input`.
    void show_candidates_at(Rect caret, float scale);
    /// Returns the rectangle that was last given to the input method.
    [[nodiscard]] SDL_Rect candidates_at() const { return candidates_at_; }
    void start_controllers() { controllers_.start(); }
    void poll_controllers() const { controllers_.poll(); }

    /// Returns the inputs that `event` stands for, in order. Most events give one or none.
    [[nodiscard]] std::vector<Input> translate(const SDL_Event& event);

    /// Advances the timers of whatever is held down. Returns a repeated action, a long press or the
    /// cancellation of a lost touch, if one is due.
    [[nodiscard]] std::optional<Input> advance(float seconds);
    /// Returns true while such a timer is running, so that the caller must keep calling `advance`.
    [[nodiscard]] bool is_holding() const { return repeat_ || pointers_.has_running_timer(); }
    /// Stops any key repeat and drops any pointer press, so that neither carries over into a new screen or
    /// situation. The press's `Cancel` is not delivered.
    void cancel_held_input() {
        repeat_.reset();
        pointers_.cancel();
    }

    /// Returns the device that was used last.
    [[nodiscard]] Device device() const { return device_; }
    [[nodiscard]] bool is_pointing() const { return refract::is_pointing(device_); }

    [[nodiscard]] Pointers& pointers() { return pointers_; }
    [[nodiscard]] Keyboard& keyboard() { return keyboard_; }
    [[nodiscard]] const Keyboard& keyboard() const { return keyboard_; }
    [[nodiscard]] const Controllers& controllers() const { return controllers_; }

    /// Returns the caption of the key or button for `action` on the device in use. A mouse user gets the
    /// keyboard's caption, and a touch user an empty phrase.
    [[nodiscard]] Phrase prompt(Action action) const;
    /// Returns the captions of the four keys that move the cursor or the character in the current mode.
    [[nodiscard]] Phrase steering_keys() const { return keyboard_.steering_label(mode_); }
    [[nodiscard]] words::DeviceCaptions captions() const {
        return {device_,
                prompt(Action::Primary),
                prompt(Action::Secondary),
                prompt(Action::Remove),
                prompt(Action::Next),
                prompt(Action::Back),
                steering_keys()};
    }

private:
    /// An action that repeats while its key or button is held.
    struct Repeat {
        Action action;
        /// The held key, or `SDL_SCANCODE_UNKNOWN` for a controller.
        SDL_Scancode key;
        /// The seconds until the next repeat.
        float seconds_left;
        /// True until the first `advance`, whose time passed before the press and must not count.
        bool is_fresh = true;
    };

    std::vector<Input> on_window(const SDL_WindowEvent& event);
    std::vector<Input> on_key(const SDL_KeyboardEvent& event);
    std::vector<Input> on_composing(const std::string& text, int caret);
    std::vector<Input> on_controller(const SDL_Event& event);
    /// Returns `inputs`, and records `device` as the one in use unless they are empty.
    std::vector<Input> note_device(Device device, std::vector<Input> inputs);
    /// Starts repeating `action` if it is one that repeats, stops any earlier repeat, and returns `action`.
    Action start_repeat(Action action, SDL_Scancode key);

    Keyboard keyboard_;
    Controllers controllers_;
    Pointers pointers_;
    Device device_ = Device::Mouse;
    KeyMode mode_ = KeyMode::Menu;
    /// The modifiers as of the last key event. `SDL_GetModState` would be ahead of the events that are still
    /// in the queue.
    Uint16 modifiers_ = KMOD_NONE;
    std::optional<Repeat> repeat_;
    /// True while an input method has text that is not yet committed.
    bool is_composing_ = false;
    SDL_Rect candidates_at_{};
};

} // namespace refract::app
