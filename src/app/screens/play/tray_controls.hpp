#pragma once

#include "board/board_layout.hpp"
#include "board/tray_layout.hpp"

#include "refract/play/game/held_piece.hpp"
#include "refract/play/game/play_session.hpp"

namespace refract::app {

/// Turns actions and pointing into the moves of a tray level.
///
/// A piece is dragged, or taken in hand and then put down. With an empty hand, a free cell gets the kind that
/// was used last.
class TrayControls {
public:
    /// A piece on its way back from a drop that did not place it.
    struct Flight {
        Optic piece;
        Point from;
        Point to;
        /// From 0 to 1.
        float progress = 0;
    };

    explicit TrayControls(PlaySession& session) : session_(session) {}

    [[nodiscard]] const std::optional<HeldPiece>& held() const { return held_; }
    [[nodiscard]] bool is_dragging() const { return held_ && is_dragging_; }
    [[nodiscard]] Point pointer() const { return pointer_; }
    [[nodiscard]] const std::optional<Flight>& flight() const { return flight_; }
    /// What an empty hand would place. Nothing if the tray is empty.
    [[nodiscard]] std::optional<Optic> next_piece() const;
    /// The tray as it is seen: without a piece that is being dragged from it.
    [[nodiscard]] Tray visible_tray() const;

    /// Both are false for what is not theirs to handle, such as turning a piece that belongs to the board.
    bool on_action(Action action, Cell cursor);
    bool on_pointer(const Pointer& pointer, const BoardLayout& layout, const TrayLayout& tray,
                    bool points_at_badge);

    /// For when the cursor has moved.
    void carry_to(Cell cell);
    /// The piece is back where it came from.
    void let_go() { held_ = held_before_drag_ = std::nullopt; }
    void advance(float seconds);

private:
    [[nodiscard]] const Level& level() const { return session_.game().level(); }
    [[nodiscard]] const Board& board() const { return session_.game().state().board; }

    void take_from_tray(const Optic& kind);
    void take_next_kind(bool forward, Cell cursor);
    void lift(Cell cell);
    void turn_held();
    void put_down();
    void put_back();
    bool act_with_piece(Action action);
    bool act_on_cell(Action action, Cell cell);
    void begin_drag(Point origin, const BoardLayout& layout, const TrayLayout& tray);
    void end_drag(const BoardLayout& layout, const TrayLayout& tray);
    void click_tray(const TrayLayout::Slot* slot);

    PlaySession& session_;
    std::optional<HeldPiece> held_;
    /// The kind and pose that were last taken from the tray.
    Optic last_taken_;
    bool is_dragging_ = false;
    /// The drag has left the place where it began, or has turned its piece.
    bool has_carried_ = false;
    std::optional<HeldPiece> held_before_drag_;
    Point pointer_;
    std::optional<Flight> flight_;
};

} // namespace refract::app
