#pragma once

#include "board/board_layout.hpp"
#include "input/action.hpp"

#include "refract/play/game/play_session.hpp"

namespace refract::app {

/// Turns actions and pointing into moves.
///
/// On a plain board there is a cursor, and a click acts at once. In a room, where directions walk and
/// drive, one thing at a time is selected; with nothing selected, the character is. There a click on a piece
/// selects it, and a click on the selected piece uses it.
class BoardControls {
public:
    explicit BoardControls(PlaySession& session);

    [[nodiscard]] bool is_room() const { return is_room_; }
    /// The cursor, or in a room the selection.
    [[nodiscard]] std::optional<Cell> selected() const { return selected_; }
    /// The cell under the mouse, or the one last touched, until a key is used on the board.
    [[nodiscard]] std::optional<Cell> pointed() const { return pointed_; }
    /// Whether the pointer is nearer the row through its cell than the column.
    [[nodiscard]] bool points_at_row() const { return points_at_row_; }
    /// It is on the place of a cross that removes.
    [[nodiscard]] bool points_at_badge() const { return points_at_badge_; }
    /// A cross that would come up right under the mouse waits until that has left, or a second click would
    /// remove.
    [[nodiscard]] bool is_badge_asleep() const { return is_badge_asleep_; }

    /// Both need the session to have caught up, and its changes to have been followed.
    /// False for an action that is not the board's.
    bool on_action(Action action);
    /// It must have been given to `track` first.
    void on_pointer(const Pointer& pointer, const BoardLayout& layout);

    /// Notes where the pointer is, and does nothing there.
    void track(const Pointer& pointer, const BoardLayout& layout, Device device);

    /// Takes the cursor to a cell. In a room it selects what is there, or else the character.
    void point_to(Cell cell);
    /// In a room with a character, selects that.
    void deselect();

    /// What a click, or with a cursor `Primary`, would do to the board now. Nothing for a cell that was just
    /// changed.
    [[nodiscard]] std::optional<Move> intended(Device device) const;
    /// The cell that a preview is wanted for. A finger points only while it is down.
    [[nodiscard]] std::optional<Cell> aimed_at(Device device) const;

    /// Keeps the selection on a thing that has moved, however it came to.
    void follow(const Events& events);

    /// The cart or lift that directions now move: the selected one, or the lift underfoot.
    [[nodiscard]] std::optional<Cell> steered() const;

    /// The move that a direction makes now: a drive, or else a step.
    [[nodiscard]] Move move_toward(Direction direction) const;

private:
    [[nodiscard]] const Board& board() const { return session_.game().state().board; }
    [[nodiscard]] bool is_selectable(Cell cell) const { return board()[cell].takes_commands(); }

    void go(Direction direction);
    void cycle(bool forward);
    void act_on(Cell cell, Action action) { session_.play(move_on(cell, action)); }
    [[nodiscard]] Move move_on(Cell cell, Action action) const;
    [[nodiscard]] std::optional<Move> steering_to(Cell cell) const;
    void click_in_room(Cell cell, Action action);
    void drag_in_room(const Pointer& pointer, const BoardLayout& layout);
    void walk_to(Cell cell);

    PlaySession& session_;
    bool is_room_;
    std::optional<Cell> selected_;
    std::optional<Cell> pointed_;
    std::optional<Cell> just_changed_;
    bool points_at_row_ = true;
    bool points_at_badge_ = false;
    bool is_badge_asleep_ = false;
    bool is_mouse_ = false;
    bool is_pressed_ = false;
};

} // namespace refract::app
