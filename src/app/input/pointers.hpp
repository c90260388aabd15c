#pragma once

#include "input/action.hpp"
#include "sdl/window.hpp"

#include <functional>
#include <vector>

namespace refract::app {

/// Merges the mouse and the touch screen into one pointer, which has at most one press at a time. A new press
/// cancels the old one. It also recognizes long presses and two-finger pinches. Each `on_` function returns
/// the inputs that its event stands for, with positions in layout units.
class Pointers {
public:
    /// Sets the conversion from `window`, the size in which SDL measures the mouse, to `bounds` in layout
    /// units.
    void set_space(PixelSize window, Rect bounds);
    /// Sets whether the player is holding a piece. If so, the wheel gives `Action::Spin`, and so does a
    /// second button or finger during a press.
    void set_carrying(bool is_carrying) { is_carrying_ = is_carrying; }

    [[nodiscard]] std::vector<Input> on_motion(const SDL_MouseMotionEvent& event);
    /// `has_modifier` is true if Shift or Ctrl is held, which makes the left button the secondary one.
    [[nodiscard]] std::vector<Input> on_button(const SDL_MouseButtonEvent& event, bool has_modifier);
    /// `has_command` is true if Ctrl or Cmd is held, which makes the wheel zoom.
    [[nodiscard]] std::vector<Input> on_wheel(const SDL_MouseWheelEvent& event, bool has_command);
    [[nodiscard]] std::vector<Input> on_finger(const SDL_TouchFingerEvent& event);

    /// Advances the press's timers. Returns a `Hold` when the press has rested long enough, or a `Cancel`
    /// when a finger has been silent for too long.
    [[nodiscard]] std::optional<Pointer> advance(float seconds);
    /// Returns true while `advance` may still return something for the current press.
    [[nodiscard]] bool has_running_timer() const { return press_ && (press_->finger || press_->may_hold); }

    /// Ends the current press and returns its `Cancel`. Returns an empty list if there is no press.
    std::vector<Input> cancel();
    /// Cancels the current press, and remembers that a mouse button's release may go to another window.
    std::vector<Input> on_focus_lost();
    void note_mouse_outside(bool is_outside);
    /// Returns the mask of the mouse buttons that are physically down, wherever the mouse is. Tests replace
    /// it.
    std::function<Uint32()> buttons_really_down = [] { return SDL_GetGlobalMouseState(nullptr, nullptr); };
    /// Ignores the mouse's motion until it has moved a deliberate distance or a button is pressed. Call it
    /// while another device is in use, so that a bump of the desk does not switch back to the mouse.
    void ignore_small_mouse_motion() { ignored_motion_ = ignored_motion_.value_or(Point{}); }

private:
    /// The state of the press in progress.
    struct Press {
        Pointer pointer;
        /// The finger that presses, or nothing for the mouse.
        std::optional<SDL_FingerID> finger;
        Uint8 mouse_button = 0;
        /// True until the press has moved or has reported its `Hold`.
        bool may_hold = true;
        bool has_moved = false;
        /// The seconds since the press began.
        float age = 0;
        /// The seconds since the press's last event.
        float since_last_event = 0;
        /// True until the first `advance`, whose time passed before the press and must not count.
        bool is_fresh = true;
    };

    /// A mouse button that was down when the window lost the focus. If it is released over another window,
    /// SDL believes that it is still down, and reports only the release of its next press. The missing press
    /// is then made up.
    struct StuckButton {
        Uint8 button = 0;
        /// True once the mouse has been outside the window, where the button has probably been released.
        bool has_left = false;
        /// The last position at which the button was seen to be up, which is where a missed drag began.
        std::optional<Point> released_at{};
    };

    /// One of the two fingers of a pinch.
    struct Finger {
        SDL_FingerID id = 0;
        Point at;
    };

    /// Returns the inputs for `event` if it is part of a pinch, and otherwise nothing.
    std::optional<std::vector<Input>> track_pinch(const SDL_TouchFingerEvent& event, Point at);
    /// Begins the press of the stuck button, which SDL did not report.
    std::vector<Input> begin_missed_press(Point at);
    std::vector<Input> begin_mouse_press(Uint8 button, Point at, bool has_modifier);
    /// Cancels any current press and starts `press`. Returns the `Cancel`, if any, and the `Down`.
    std::vector<Input> begin_press(const Press& press);
    /// Moves the current press to `at`, and returns its input for `phase`. Every phase but `Drag` ends the
    /// press.
    std::vector<Input> update_press(Pointer::Phase phase, Point at);
    [[nodiscard]] Point from_window(int x, int y) const;

    PixelSize window_{1, 1};
    Rect bounds_;
    bool is_carrying_ = false;
    std::optional<Press> press_;
    /// While two fingers are down, their positions as of the last `Pinch`, or as of the second touch before
    /// that.
    std::optional<std::array<Finger, 2>> fingers_;
    /// True once the two fingers have moved far enough to count as a pinch. Until then the second is a press.
    bool is_pinching_ = false;
    std::optional<StuckButton> stuck_;
    bool is_mouse_outside_ = false;
    /// While the mouse is ignored, how far it has moved, in window coordinates. It is ignored from the start,
    /// because the window may open under it.
    std::optional<Point> ignored_motion_ = Point{};
    /// The timestamp of the last wheel event that was accepted.
    std::optional<Uint32> last_wheel_step_;
};

} // namespace refract::app
