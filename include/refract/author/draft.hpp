#pragma once

#include "refract/core/edits.hpp"
#include "refract/core/light.hpp"
#include "refract/solve/cell_options.hpp"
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
    void hide_by_turning(Cell cell) {
        auto& mirror = std::get<Mirror>(solved[cell].optic);
        mirror.turnable = true;
        level.board[cell].optic = turned(mirror, -turn_step(mirror));
    }

    void hide_by_removing(Cell cell) {
        const Place put_back{cell, std::get<Mirror>(solved[cell].optic).slope};
        add(cell, {.terrain = Terrain::Socket});
        [[maybe_unused]] const auto refusal = edit(solved[cell], put_back);
        assert(!refusal);
    }

    /// The piece on `cell` must be one that a tray can hold, in a pose that it can be given.
    void hide_in_tray(Cell cell) {
        solved[cell].optic = *as_placed(solved[cell].optic);
        level.board[cell].optic = {};
        level.tray = stocked_with(level.tray, solved[cell].optic);
    }

    /// For each cell, how many of `rivals` a receiver there would rule out.
    [[nodiscard]] Grid<int> count_ruled_out(std::span<const Rival> rivals) const {
        const Light intended = trace(level, solved);
        Grid<int> counts{level.size()};
        for (const Rival& rival : rivals) {
            const Light light = trace(level, rival.board);
            for (const Cell cell : counts.cells()) {
                counts[cell] += light[cell] != intended[cell] || is_placed(level, rival.board, cell) ? 1 : 0;
            }
        }
        return counts;
    }

    /// The level, with its solution stored.
    [[nodiscard]] Level finished() const {
        Level puzzle = level;
        puzzle.solution = moves_between(level, level.board, solved);
        return puzzle;
    }
};

} // namespace refract
