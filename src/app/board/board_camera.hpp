#pragma once

#include "board/board_layout.hpp"
#include "ui/page.hpp"

namespace refract::app {

/// How near a board is seen, and which part of it.
class BoardCamera {
public:
    /// In play its buttons show only for a board that needs them, and never take the focus.
    enum class Use : std::uint8_t { Playing, Editing };

    explicit BoardCamera(Use use) : use_(use) {}

    /// Lays out a board of `size` cells in what the zoom buttons and the scroll bars leave of `area`, and
    /// returns that layout. All other members go by the last call.
    BoardLayout arrange(const Page& blank, Rect area, Size size);
    /// Adds the zoom buttons and the scroll bars. The buttons call `zoom` with 1 or -1, which the owner must
    /// pass on to `zoom_by`.
    void compose(Page& page, const std::function<void(int)>& zoom) const;

    /// Zooms in by `steps`, or out if that is negative, around the middle of the view.
    void zoom_by(int steps) { zoom_to(static_cast<float>(steps), area_.center()); }
    [[nodiscard]] bool has_buttons() const { return has_buttons_; }
    [[nodiscard]] bool is_zoomed() const { return step_ > 0; }

    /// Zooms on the pointer if that is on the board, and else on the cell that it follows. These say whether
    /// the input was theirs.
    bool on_action(Action action, bool is_pointing);
    bool on_pointer(const Pointer& pointer);
    void on_pinch(const Pinch& pinch);

    /// Brings the cell into view, if it is another than the last time.
    void follow(std::optional<Cell> cell);

private:
    [[nodiscard]] BoardLayout laid_out() const;
    void zoom_to(float steps, Point anchor);
    void pan_to(Point center);
    void compose_bar(Page& page, Rect track, bool is_across) const;

    Use use_;
    int step_ = 0;
    /// What a pinch has added that is less than a step.
    float fraction_ = 0;
    /// In cells from the board's top left corner.
    Point center_;
    std::optional<Cell> followed_;
    Point pointer_{-1, -1};
    bool is_panning_ = false;

    BoardLayout whole_;
    Rect area_;
    float pixels_per_unit_ = 1;
    bool has_buttons_ = false;
    Rect zoom_in_button_;
    Rect zoom_out_button_;
    Rect bar_across_;
    Rect bar_down_;
};

} // namespace refract::app
