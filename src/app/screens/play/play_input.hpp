#pragma once

#include "board/board_layout.hpp"
#include "board/tray_layout.hpp"
#include "input/action.hpp"

#include "refract/play/controls/controls.hpp"

namespace refract::app {

/// Where the things that take clicks lie on the play screen. The tray is empty in a level without one.
struct PlayLayout {
    BoardLayout board;
    TrayLayout tray;
};

/// Turns the mouse and fingers, which come in layout units, into `BoardInput` for the controls: clicks,
/// swipes and drags. It also says what the device in use is aiming at, and so what the ghost beam shows.
class PlayInput {
public:
    /// A piece on its way back to the tray or its cell, after a drop that did not place it.
    struct Flight {
        Optic piece;
        Point from;
        Point to;
        /// From 0 to 1.
        float progress = 0;
    };

    /// The arguments must outlive this object.
    PlayInput(Controls& controls, const PlaySession& session, const PlayLayout& layout)
        : controls_(controls), session_(session), layout_(layout) {}

    /// Returns true if a long press has acted at once, so that the rest of the press must be dropped.
    bool on_pointer(const Pointer& pointer, Device device);
    void advance(float seconds);

    /// The board as it would be after the next click, or with a cursor after `Action::Primary`. Returns
    /// nothing if that makes no move, or if a preview would be in the way of something else on the board.
    [[nodiscard]] std::optional<Board> preview(Device device) const;

    [[nodiscard]] Point position() const { return pointer_.at; }
    /// True if the pointer is nearer to the row through its cell than to the column.
    [[nodiscard]] bool points_at_row() const { return points_at_row_; }
    /// The cross is the badge on a placed piece that removes it. One that would come up right under the mouse
    /// is hidden until the mouse has left its place. Otherwise a second click would remove the piece that the
    /// first has placed.
    [[nodiscard]] bool is_cross_hidden() const { return is_cross_hidden_; }
    [[nodiscard]] const std::optional<Flight>& flight() const { return flight_; }

private:
    /// What releasing the pointer would come to now. If it is not pressed, that is a click of the first
    /// button.
    [[nodiscard]] std::optional<BoardInput> input_on_release(Device device) const;
    [[nodiscard]] std::optional<BeginDrag> drag_to_begin() const;
    /// False for a drag that has only been a shaky click so far.
    [[nodiscard]] bool is_drag_meant() const;
    /// True if the press has rested long enough, and stands for the second button. It never does in the
    /// notes. With a tray a finger's press does not, and without one only a press on an editable cell does.
    [[nodiscard]] bool is_long_press(Device device) const;
    [[nodiscard]] bool is_on_cross() const;
    [[nodiscard]] bool is_pressed() const;
    void release(Device device);

    Controls& controls_;
    const PlaySession& session_;
    const PlayLayout& layout_;
    Pointer pointer_{.at = {-1, -1}, .origin = {-1, -1}};
    bool is_dragging_ = false;
    /// The drag has left the cell or the slot where it began.
    bool has_left_origin_ = false;
    bool points_at_row_ = true;
    bool is_cross_hidden_ = false;
    std::optional<Flight> flight_;
};

} // namespace refract::app
