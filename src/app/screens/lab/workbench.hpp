#pragma once

#include "screens/lab/level_document.hpp"

#include "refract/play/editing/selection.hpp"

// The Lab's tools, and the palette from which the player chooses what to paint.

namespace refract::app {

/// Adds a button for everything that can be painted, an explanation of the highlighted one, and the name of
/// `brush`. It cuts the room for them off the top of `area`.
void compose_palette(Page& page, Rect& area, const Brush& brush, const std::function<void(Brush)>& choose);

/// Adds a row of buttons for the colors from `first` to white.
void compose_color_choice(Page& page, Rect row, Color first, Color chosen,
                          const std::function<void(Color)>& choose);
/// Adds the numbered button that shows one of the level's cases.
void compose_case_button(Page& page, Rect box, const LevelDocument& document, std::size_t index,
                         const std::function<void()>& show);
/// Adds a button for each property of `brush`. A click calls `adjust` with the brush as that button changes
/// it.
void compose_properties(Page& page, Rect area, const Brush& brush, const std::function<void(Brush)>& adjust);

/// Turns pointer and key input on the Lab's board into edits, according to the current tool and brush. The
/// brush is what the Paint tool puts on a cell.
class Workbench {
public:
    /// Pick copies a cell's content into the brush. Link aims a portal, or wires a plate to gates and traps.
    enum class Tool : std::uint8_t { Paint, Erase, Select, Move, Pick, Link };

    Workbench(Audio& audio, LevelDocument& document, Sharing& sharing)
        : audio_(audio), document_(document), sharing_(sharing), selection_(document.editor()) {}

    [[nodiscard]] Tool tool() const { return tool_; }
    [[nodiscard]] const Brush& brush() const { return brush_; }
    [[nodiscard]] Selection& selection() { return selection_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] Cell cursor() const { return cursor_; }
    /// Returns the cell that the Move or Link tool started from, or that the Pick tool picked, if any.
    [[nodiscard]] std::optional<Cell> held() const { return held_; }
    /// Whether a press that began on the board is still down.
    [[nodiscard]] bool is_mid_stroke() const { return is_mid_stroke_; }
    /// Returns a line that tells the player what the tool does next.
    [[nodiscard]] Phrase instruction() const;

    void choose_tool(Tool tool);
    /// Sets the brush and switches to Paint. If a region is selected, the tool stays Select instead, so that
    /// the region can be filled with the brush.
    void choose_brush(const Brush& brush);
    /// Changes the brush. If a cell is picked, this repaints that cell; otherwise it switches to Paint.
    void adjust(const Brush& brush);

    /// Pastes the level on the clipboard at the selected region's corner, or else at the cursor.
    void paste();
    /// These four require that a region is selected.
    void copy();
    void flip_region(Reflection reflection);
    void turn_region();
    void fill_region();

    void on_pointer(const Pointer& pointer, const BoardLayout& layout);
    /// Ends the stroke without a release, for when the release goes to the camera or to another screen.
    void end_stroke() { is_mid_stroke_ = false; }
    /// Undoes the edits that two fingers made as they came down, once they have turned out to be a pinch.
    void undo_pinch_presses();
    /// Moves the cursor by one cell. Returns false at the board's edge, so that the focus can leave the
    /// board, unless a selection is being dragged.
    bool move_cursor(Direction direction);
    void set_cursor(Cell cell) { cursor_ = cell; }
    /// Uses `tool` once on the cursor's cell, without making it the current tool. Select starts or ends a
    /// drag, and Paint turns a piece that is the same as the brush.
    void use_at_cursor(Tool tool);
    /// Moves the cursor to A1, the one cell that every board has. Call this before the board may be resized.
    void move_to_corner() {
        cursor_ = {0, 0};
        drop_selection();
    }
    /// Moves the cursor back onto the board, if the board has shrunk.
    void keep_on_board();
    /// Drops the held cell and the selected region, which an undo or a reload may have made invalid.
    void drop_selection();

private:
    void use(Tool tool, Cell cell);
    void paint(Cell cell, const Brush& brush);
    void select(const Pointer& pointer, const BoardLayout& layout);
    void drag_selection();
    void pick(Cell cell);
    void link(Cell cell);

    Audio& audio_;
    LevelDocument& document_;
    Sharing& sharing_;
    Selection selection_;
    Tool tool_ = Tool::Paint;
    Brush brush_{Brush::Layer::Piece, {.optic = Mirror{}}};
    Cell cursor_{0, 0};
    std::optional<Cell> held_;
    /// The cell whose piece the last use of Paint turned. Painting that cell again turns the piece further.
    std::optional<Cell> turned_;
    /// The level as it was before each press on the board since the last release.
    std::vector<Level> before_presses_;
    bool is_mid_stroke_ = false;
    /// Whether the last pointer event was outside the board.
    bool is_off_board_ = false;
};

} // namespace refract::app
