#pragma once

#include "screens/lab/editing.hpp"

namespace refract::app {

/// "mirror", "gate", "character": the same for every variety of a thing.
[[nodiscard]] std::string_view label_of(const Brush& brush);

/// Everything that can be painted, and under it the properties of `brush`.
/// `choose` is given a new kind of thing, and `adjust` the same thing with a property changed.
void compose_palette(Page& page, Rect area, const Brush& brush, const std::function<void(Brush)>& choose,
                     const std::function<void(Brush)>& adjust);

/// Turns pointing and keys on the Lab's board into edits, with the tool and the brush in hand.
class Workbench {
public:
    enum class Tool : std::uint8_t { Paint, Erase, Move, Pick, Link };

    Workbench(Audio& audio, Editing& editing) : audio_(audio), editing_(editing) {}

    [[nodiscard]] Tool tool() const { return tool_; }
    [[nodiscard]] const Brush& brush() const { return brush_; }
    [[nodiscard]] Cell cursor() const { return cursor_; }
    /// What is being moved or linked, or was picked.
    [[nodiscard]] std::optional<Cell> held() const { return held_; }
    [[nodiscard]] bool is_mid_stroke() const { return is_mid_stroke_; }
    /// What the tool does next, in a line.
    [[nodiscard]] std::string instruction() const;

    void take(Tool tool);
    void take(const Brush& brush);
    /// Changes the brush, and with it the piece that was picked.
    void adjust(const Brush& brush);

    void on_pointer(const Pointer& pointer, const BoardLayout& layout);
    /// Its release may go to another screen.
    void end_stroke() { is_mid_stroke_ = false; }
    /// False at the edge of the board.
    bool move_cursor(Direction direction);
    void use_at_cursor(Tool tool);
    /// Before a resize, since A1 is the one cell that every board has.
    void move_to_corner() {
        cursor_ = {0, 0};
        held_.reset();
    }
    /// Forgets what an undo may have taken away.
    void let_go();

private:
    void use(Tool tool, Cell cell);
    void pick(Cell cell);
    void link(Cell cell);

    Audio& audio_;
    Editing& editing_;
    Tool tool_ = Tool::Paint;
    Brush brush_{Brush::Layer::Piece, {.optic = Mirror{}}};
    Cell cursor_{0, 0};
    std::optional<Cell> held_;
    bool is_mid_stroke_ = false;
    bool is_off_board_ = false;
};

} // namespace refract::app
