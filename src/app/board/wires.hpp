#pragma once

#include "board/board_layout.hpp"
#include "gfx/canvas.hpp"

#include "refract/core/level.hpp"

namespace refract::app {

/// The wires of each plate. Each plate has a color and a pattern of its own, which also tags both ends.
class Wiring {
public:
    explicit Wiring(const Level& level) : wires_(level.wires) {}

    void paint(Canvas& canvas, const BoardLayout& layout) const;

    /// The cells at the other ends of the wires that touch `cell`, each with its wire's color.
    [[nodiscard]] std::vector<std::pair<Cell, Rgba>> partners_of(Cell cell, const Theme& theme) const;

private:
    std::map<Cell, std::vector<Cell>> wires_;
};

/// A row of small signs between two cells, which so is never taken for light.
void paint_trail(Canvas& canvas, const BoardLayout& layout, Cell from, Cell to, Sprite sign);

} // namespace refract::app
