#pragma once

#include "board/board_layout.hpp"
#include "ui/page.hpp"

#include "refract/core/level.hpp"

/// Overlays for a board: its coordinates, and marks that point cells out.
namespace refract::app {

/// The space that the coordinates need above and to the left of a board, in layout units.
inline constexpr float coordinate_room = 30;

/// How a board's coordinates are drawn.
enum class Coordinates : std::uint8_t {
    Plain,
    /// Each has a dark spot, which keeps it legible in a bright scene.
    OnSpots,
    /// They are transparent. The page still has them, so that the layout tests check their room, and find
    /// cells by them.
    Hidden,
};

/// Adds the letters of the visible columns and the numbers of the visible rows to `page`.
void compose_coordinates(Page& page, const BoardLayout& layout, Coordinates look = Coordinates::Plain);

/// Draws highlights over a board that has already been drawn. It keeps references to its arguments.
class MarkPainter {
public:
    MarkPainter(Canvas& canvas, const BoardLayout& layout, const Level& level, const Board& board)
        : canvas_(canvas), theme_(canvas.theme()), layout_(layout), level_(level), board_(board) {}

    /// Outlines `cell`. `glow` is the opacity of a halo around the outline, or 0 for none.
    void frame(Cell cell, Rgba color, float glow) const;
    /// Circles `cell` in the same way. Hints use rings, so that their marks are never taken for the cursor.
    void ring(Cell cell, Rgba color, float glow) const;
    /// Highlights the rectangle from the top left cell `first` to the bottom right cell `last`.
    void region(Cell first, Cell last) const;
    /// Highlights a hinted cell with rings that close in on it, and fade out as `seconds_left` reaches 0.
    /// With `is_still`, for reduced motion, the highlight is steady.
    void hint(Cell cell, float seconds_left, bool is_still) const;
    /// Outlines the cells that `cell` is linked to: a portal's exit, and the other end of each wire.
    void partners(Cell cell) const;
    /// Marks where the cart or lift on `cell` would stop after one drive, in each direction that it can go.
    void drive_targets(Cell cell) const;
    /// Draws a translucent preview of `piece` on `cell`.
    void ghost(Cell cell, const Optic& piece) const;
    /// Draws the cross that removes the piece on `cell`, if the player may remove it.
    void remove_badge(Cell cell) const;
    /// Puts a small sign in a corner of the cell that the arrows and the lock of a drifting piece leave free.
    void sign(std::string_view name, Cell cell, Rgba color) const;
    /// Marks `cell` as the cause of a problem.
    void warning(Cell cell) const;

private:
    /// `roundness` is the radius of the corners, as a fraction of a cell.
    void surround(Cell cell, float roundness, Rgba color, float glow) const;
    Canvas& canvas_;
    const Theme& theme_;
    const BoardLayout& layout_;
    const Level& level_;
    const Board& board_;
};

} // namespace refract::app
