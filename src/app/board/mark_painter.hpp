#pragma once

#include "board/board_layout.hpp"
#include "ui/page.hpp"

#include "refract/core/level.hpp"

namespace refract::app {

/// What the coordinates need, above and to the left of a board.
inline constexpr float coordinate_room = 30;

void compose_coordinates(Page& page, const BoardLayout& layout);

/// Draws what is said about a board, over it.
class MarkPainter {
public:
    MarkPainter(Canvas& canvas, const BoardLayout& layout, const Level& level, const Board& board)
        : canvas_(canvas), theme_(canvas.theme()), layout_(layout), level_(level), board_(board) {}

    void frame(Cell cell, Rgba color, float glow) const;
    void region(Cell first, Cell last) const;
    /// Rings that close in on the cell, or with reduced motion a steady frame.
    void hint(Cell cell, float seconds_left, bool is_still) const;
    /// The other end of a portal, and both ends of a plate's wires.
    void partners(Cell cell) const;
    void drive_targets(Cell cell) const;
    /// A piece that is not there, but could be.
    void ghost(Cell cell, const Optic& piece) const;
    void remove_badge(Cell cell) const;
    void warning(Cell cell) const;

private:
    Canvas& canvas_;
    const Theme& theme_;
    const BoardLayout& layout_;
    const Level& level_;
    const Board& board_;
};

} // namespace refract::app
