#pragma once

#include "refract/core/light.hpp"
#include "refract/solve/solver.hpp"

namespace refract {

/// A puzzle in the making: its start, and the same board solved.
struct Draft {
    Level level;
    Board solved;

    [[nodiscard]] bool is_free(Cell cell) const { return solved[cell].is_free(); }

    /// Puts a piece on both boards.
    void add(Cell cell, const Tile& tile) { level.board[cell] = solved[cell] = tile; }
    /// One that asks for what the solution's `light` brings, and lets it pass.
    void add_receiver(Cell cell, const Light& light) { add(cell, {.optic = Receiver{light[cell]}}); }

    /// After either, one move puts the mirror on `cell` back. Only a plain one on plain floor can be removed.
    void hide_by_turning(Cell cell);
    void hide_by_removing(Cell cell);

    /// For each cell, how many of `rivals` a receiver there would rule out.
    [[nodiscard]] Grid<int> count_ruled_out(std::span<const Rival> rivals) const;

    /// The level, with its solution stored.
    [[nodiscard]] Level finished() const;
};

} // namespace refract
