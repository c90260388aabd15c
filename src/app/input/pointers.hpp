#pragma once

#include "input/action.hpp"
#include "sdl/window.hpp"

#include <functional>
#include <vector>

namespace refract::app {

/// The mouse and the touch screen as one pointer, which has one press at a time.
class Pointers {
public:
    /// Positions are scaled from `window`, in which SDL gives them, to `bounds`.
    void set_space(PixelSize window, Rect bounds);
    /// While pieces are carried, the wheel and a second button or finger are `Action::Spin`.
    void set_carrying(bool is_carrying) { is_carrying_ = is_carrying; }

    [[nodiscard]] std::vector<Input> on_motion(const SDL_MouseMotionEvent& event);
    [[nodiscard]] std::vector<Input> on_button(const SDL_MouseButtonEvent& event, bool has_modifier);
    [[nodiscard]] std::vector<Input> on_wheel(const SDL_MouseWheelEvent& event, bool has_command);
    [[nodiscard]] std::vector<Input> on_finger(const SDL_TouchFingerEvent& event);

    /// Lets time pass, of which a `Hold` or a `Cancel` may come.
    [[nodiscard]] std::optional<Pointer> advance(float seconds);
    [[nodiscard]] bool is_counting() const { return press_ && (press_->finger || press_->may_hold); }

    /// Ends the press, if there is one, and returns its `Cancel`.
    std::vector<Input> cancel();
    /// The same, for a press whose release may now go to another window.
    std::vector<Input> on_focus_lost();
    void note_mouse_outside(bool is_outside);
    /// The buttons that are down at this moment, wherever the mouse is. A test puts in its own.
    std::function<Uint32()> buttons_really_down = [] { return SDL_GetGlobalMouseState(nullptr, nullptr); };
    /// Another device is in use, so the mouse is not heard until it is moved on purpose.
    void put_mouse_aside() { nudged_ = nudged_.value_or(Point{}); }

private:
    struct Press {
        Pointer pointer;
        std::optional<SDL_FingerID> finger;
        Uint8 mouse_button = 0;
        bool may_hold = true;
        bool has_moved = false;
        float age = 0;
        float since_heard = 0;
        /// Time that passed before the press must not count toward it.
        bool is_fresh = true;
    };

    /// A mouse button that was down when the window lost the focus. If it is released over another window,
    /// SDL takes it to be down still, and of its next press reports only the release.
    struct StuckButton {
        Uint8 button = 0;
        /// The mouse has been outside the window since, so the release is not expected any more.
        bool has_left = false;
        /// Where the mouse was last seen with the button up, which is where a drag would begin.
        std::optional<Point> released_at{};
    };

    struct Finger {
        SDL_FingerID id = 0;
        Point at;
    };

    /// Nothing unless the event is part of a pinch.
    std::optional<std::vector<Input>> follow_pair(const SDL_TouchFingerEvent& event, Point at);
    /// Begins the press that SDL did not report.
    std::vector<Input> begin_missed_press(Point at);
    std::vector<Input> begin_mouse_press(Uint8 button, Point at, bool has_modifier);
    std::vector<Input> begin(const Press& press);
    std::vector<Input> go_on(Pointer::Phase phase, Point at);
    [[nodiscard]] Point from_window(int x, int y) const;

    PixelSize window_{1, 1};
    Rect bounds_;
    bool is_carrying_ = false;
    std::optional<Press> press_;
    /// While a second finger is down beside the first: where they were when last told of.
    std::optional<std::array<Finger, 2>> pair_;
    bool is_pinching_ = false;
    std::optional<StuckButton> stuck_;
    bool is_mouse_outside_ = false;
    /// How far the mouse has come since it was put aside, in the window's units. It starts so, as the window
    /// may open under it.
    std::optional<Point> nudged_ = Point{};
    std::optional<Uint32> last_wheel_step_;
};

} // namespace refract::app
