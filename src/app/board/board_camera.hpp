#pragma once

#include "board/board_layout.hpp"
#include "ui/page.hpp"

namespace refract::app {

/// Zooms and pans the view of a board, and provides the zoom buttons and scroll bars for that.
class BoardCamera {
public:
    /// In play, the zoom buttons appear only for a board that is zoomed or has small cells, and never take
    /// the focus. In the Lab they are always there, and can be focused.
    enum class Use : std::uint8_t { Playing, Editing };

    explicit BoardCamera(Use use) : use_(use) {}

    /// Lays out a board of `size` cells in what the zoom buttons and the scroll bars leave of `area`, and
    /// returns that layout. `blank` is an empty page, which supplies the scale. All other members go by the
    /// last call.
    BoardLayout arrange(const Page& blank, Rect area, Size size);
    /// Adds the zoom buttons and the scroll bars. The buttons call `zoom` with 1 or -1, which the owner must
    /// pass on to `zoom_by`.
    void compose(Page& page, const std::function<void(int)>& zoom) const;

    /// Zooms in by `steps`, or out if that is negative, around the middle of the view.
    void zoom_by(int steps) { zoom_to(static_cast<float>(steps), area_.center()); }
    /// Whether `arrange` would cut buttons for zooming off `area`.
    [[nodiscard]] bool needs_buttons(Rect area, Size size) const;
    [[nodiscard]] bool has_buttons() const { return has_buttons_; }
    [[nodiscard]] bool is_zoomed() const { return step_ > 0; }

    /// Handles the zoom actions, and the wheel while the pointer is over a board that has zoom buttons.
    /// Returns whether it used the action. It zooms around the pointer if the pointer is in use and over the
    /// board, and otherwise on the cell that is followed.
    bool on_action(Action action, bool is_pointing);
    /// Pans by the scroll bars and by a drag with the middle button. Returns whether it used the event. Pass
    /// it hovering too, because `on_action` learns from here where the pointer is.
    bool on_pointer(const Pointer& pointer);
    void on_pinch(const Pinch& pinch);

    /// Pans a zoomed board to bring `cell` into view, if it differs from the cell of the last call.
    void follow(std::optional<Cell> cell);

private:
    /// Returns the board's layout at the present zoom and pan.
    [[nodiscard]] BoardLayout current_layout() const;
    /// Changes the zoom by `steps`, which may be a fraction. The point of the board under `anchor` stays
    /// there.
    void zoom_to(float steps, Point anchor);
    /// Centers the view on `center`, or as near to it as the board's edges allow.
    void pan_to(Point center);
    void compose_bar(Page& page, Rect track, bool horizontal) const;

    Use use_;
    /// The zoom level. At 0 the whole board is in view.
    int step_ = 0;
    /// The part of a zoom step that a pinch has added, which has not changed the level yet.
    float fraction_ = 0;
    /// The middle of the view, measured in cells from the board's top left corner.
    Point center_;
    std::optional<Cell> followed_;
    Point pointer_{-1, -1};
    bool is_panning_ = false;

    /// The layout that fits the whole board into view.
    BoardLayout fitted_;
    Rect area_;
    float pixels_per_unit_ = 1;
    bool has_buttons_ = false;
    Rect zoom_in_button_;
    Rect zoom_out_button_;
    Rect horizontal_bar_;
    Rect vertical_bar_;
};

} // namespace refract::app
