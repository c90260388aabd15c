#pragma once

#include "input/controllers.hpp"
#include "input/keyboard.hpp"
#include "sdl/window.hpp"

namespace refract::app {

/// What the screen on top wants from the keyboard.
enum class KeyMode : std::uint8_t { Shortcuts, Walking, Choosing, Typing };

/// Turns SDL's events from any device into `Input`, and remembers which device is in use.
class InputMapper {
public:
    InputMapper(Keyboard::Choices& keys, Keyboard::Layout layout) : keyboard_(keys, std::move(layout)) {}

    /// Pointer positions are scaled from `window`, in which SDL gives them, to `bounds`.
    void set_space(PixelSize window, Rect bounds);
    void set_mode(KeyMode mode);
    /// While pieces are carried there is `Action::Spin`, and no long press.
    void set_carrying(bool is_carrying) { is_carrying_ = is_carrying; }
    void start_controllers() { controllers_.start(); }

    [[nodiscard]] std::vector<Input> translate(const SDL_Event& event);

    /// Lets time pass for whatever is held down: a repeat or a long press may come of it.
    [[nodiscard]] std::optional<Input> advance(float seconds);
    [[nodiscard]] bool is_holding() const { return repeat_ || press_; }
    /// Ends a repeat, which should not carry over to another screen.
    void let_go() { repeat_.reset(); }

    [[nodiscard]] Device device() const { return device_; }
    [[nodiscard]] bool is_pointing() const { return device_ == Device::Mouse || device_ == Device::Touch; }
    [[nodiscard]] bool has_controller() const { return controllers_.any(); }
    [[nodiscard]] Keyboard& keyboard() { return keyboard_; }
    [[nodiscard]] const Keyboard& keyboard() const { return keyboard_; }
    [[nodiscard]] const Controllers& controllers() const { return controllers_; }

    /// The key or button to show beside an action: the keyboard's for a mouse, and none for touch.
    [[nodiscard]] std::string prompt(Action action) const;

private:
    struct Repeat {
        Action action;
        /// The key that holds it; unknown for a controller.
        SDL_Scancode key;
        float wait;
        /// Time that passed before the press must not count toward it.
        bool is_fresh = true;
    };
    struct Press {
        Pointer pointer;
        std::optional<SDL_FingerID> finger;
        Uint8 mouse_button = 0;
        float held = 0;
        bool has_moved = false;
        bool is_fresh = true;
    };

    std::vector<Input> on_key(const SDL_KeyboardEvent& event);
    std::vector<Input> on_controller(const SDL_Event& event);
    std::vector<Input> on_mouse_button(const SDL_MouseButtonEvent& event);
    std::vector<Input> on_wheel(const SDL_MouseWheelEvent& event);
    std::vector<Input> on_finger(const SDL_TouchFingerEvent& event);
    std::vector<Input> continue_press(Pointer::Phase phase, Point at);
    Action begin(Action action, SDL_Scancode key);
    [[nodiscard]] Point from_window(int x, int y) const;

    Keyboard keyboard_;
    Controllers controllers_;
    Device device_ = Device::Mouse;
    KeyMode mode_ = KeyMode::Shortcuts;
    bool is_carrying_ = false;
    std::optional<Uint32> last_wheel_spin_;
    PixelSize window_{1, 1};
    Rect bounds_;
    std::optional<Repeat> repeat_;
    std::optional<Press> press_;
};

} // namespace refract::app
