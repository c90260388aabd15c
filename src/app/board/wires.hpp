#pragma once

#include "board/board_layout.hpp"
#include "gfx/canvas.hpp"

#include "refract/core/level.hpp"

/// Draws the wires from pressure plates to the gates and traps that they switch.
namespace refract::app {

/// The wires of a level. Each plate has its own color and pattern. If there are several plates, a tag in that
/// pattern also marks both ends of each wire.
class Wiring {
public:
    explicit Wiring(const Level& level) : wires_(level.wires) {}

    void paint(Canvas& canvas, const BoardLayout& layout) const;

    /// Returns the cell at the other end of each wire that touches `cell`, with the wire's color.
    [[nodiscard]] std::vector<std::pair<Cell, Rgba>> partners_of(Cell cell, const Theme& theme) const;

private:
    std::map<Cell, std::vector<Cell>> wires_;
};

/// Draws a dotted line of `sign` sprites between two cells. It is dotted so that it is not mistaken for
/// light.
void paint_trail(Canvas& canvas, const BoardLayout& layout, Cell from, Cell to, Sprite sign);

} // namespace refract::app
