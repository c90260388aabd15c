#pragma once

#include "screens/lab/selection.hpp"

namespace refract::app {

/// Everything that can be painted, the name of `brush`, and what a thing does. It takes the room it needs
/// from `area`.
void compose_palette(Page& page, Rect& area, const Brush& brush, const std::function<void(Brush)>& choose);

/// `adjust` is given the same thing with a property changed.
void compose_properties(Page& page, Rect area, const Brush& brush, const std::function<void(Brush)>& adjust);

/// Turns pointing and keys on the Lab's board into edits, with the tool and the brush in hand.
class Workbench {
public:
    enum class Tool : std::uint8_t { Paint, Erase, Select, Move, Pick, Link };

    Workbench(Audio& audio, Editing& editing, Sharing& sharing)
        : audio_(audio), editing_(editing), selection_(editing, sharing) {}

    [[nodiscard]] Tool tool() const { return tool_; }
    [[nodiscard]] const Brush& brush() const { return brush_; }
    [[nodiscard]] Selection& selection() { return selection_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] Cell cursor() const { return cursor_; }
    /// What is being moved or linked, or was picked.
    [[nodiscard]] std::optional<Cell> held() const { return held_; }
    [[nodiscard]] bool is_mid_stroke() const { return is_mid_stroke_; }
    /// What the tool does next, in a line.
    [[nodiscard]] Phrase instruction() const;

    void choose_tool(Tool tool);
    /// A region stays selected, to be filled with it.
    void choose_brush(const Brush& brush);
    /// Changes the brush, and with it the piece that was picked.
    void adjust(const Brush& brush);

    void on_pointer(const Pointer& pointer, const BoardLayout& layout);
    /// Its release may go to another screen.
    void end_stroke() { is_mid_stroke_ = false; }
    /// Takes back what two fingers did as they came down, now that they turn out to be a pinch.
    void take_back_touches();
    /// False at the edge of the board.
    bool move_cursor(Direction direction);
    void use_at_cursor(Tool tool);
    /// Before a resize, since A1 is the one cell that every board has.
    void move_to_corner() {
        cursor_ = {0, 0};
        let_go();
    }
    /// For a board that has changed its shape.
    void keep_on_board();
    /// Forgets what an undo may have taken away.
    void let_go();

private:
    void use(Tool tool, Cell cell);
    void paint(Cell cell, const Brush& brush);
    void select(const Pointer& pointer, const BoardLayout& layout);
    void pick(Cell cell);
    void link(Cell cell);

    Audio& audio_;
    Editing& editing_;
    Selection selection_;
    Tool tool_ = Tool::Paint;
    Brush brush_{Brush::Layer::Piece, {.optic = Mirror{}}};
    Cell cursor_{0, 0};
    std::optional<Cell> held_;
    /// Where painting has just turned a piece, and will again.
    std::optional<Cell> turned_;
    /// The level before each press since the last that was let go.
    std::vector<Level> before_presses_;
    bool is_mid_stroke_ = false;
    bool is_off_board_ = false;
};

} // namespace refract::app
