#pragma once

#include "refract/core/cases.hpp"
#include "refract/core/edits.hpp"
#include "refract/solve/cell_options.hpp"
#include "refract/solve/solver.hpp"

namespace refract {

/// A puzzle under construction, held as two boards: the start in `level`, and the intended solution in
/// `solved`. The puzzle maker and both generators begin with the two equal, and then *hide* pieces, which
/// means changing the start so that the player has to put them back.
struct Draft {
    Level level;
    Board solved;

    [[nodiscard]] bool is_free(Cell cell) const { return solved[cell].is_free(); }

    /// Puts `tile` on both boards, in place of what was there.
    void add(Cell cell, const Tile& tile) { level.board[cell] = solved[cell] = tile; }
    /// Adds a receiver that asks for the color which `light`, the solution's light, has on `cell`. The
    /// receiver does not absorb, so the solution's light stays as it is.
    void add_receiver(Cell cell, const Light& light) { add(cell, {.optic = Receiver{light[cell]}}); }

    /// Makes the mirror on `cell` turnable, and turns it one step back on the start board. One move restores
    /// it.
    void hide_by_turning(Cell cell) {
        auto& mirror = std::get<Mirror>(solved[cell].optic);
        mirror.turnable = true;
        level.board[cell].optic = turned(mirror, -turn_step(mirror));
    }

    /// Replaces the mirror on `cell` with an empty socket on the start board. One move restores it. It must
    /// be a plain diagonal mirror on plain floor.
    void hide_by_removing(Cell cell) {
        const Place put_back{cell, std::get<Mirror>(solved[cell].optic).slope};
        add(cell, {.terrain = Terrain::Socket});
        [[maybe_unused]] const auto refusal = edit(solved[cell], put_back);
        assert(!refusal);
    }

    /// Moves the piece on `cell` from the start board into the tray. It must be a piece that a tray can hold,
    /// in a pose in which it can be placed.
    void hide_in_tray(Cell cell) {
        solved[cell].optic = *as_placed(solved[cell].optic);
        level.board[cell].optic = {};
        level.tray = stocked_with(level.tray, solved[cell].optic);
    }

    /// Returns, for each cell, how many of `rivals` would be ruled out by `add_receiver` there. A rival,
    /// which is another win, is ruled out if its light differs on that cell, or if it places a piece there.
    [[nodiscard]] Grid<int> count_ruled_out(std::span<const Rival> rivals) const {
        const std::vector<CaseLight> intended = light_cases(level, solved);
        Grid<int> counts{level.size()};
        for (const Rival& rival : rivals) {
            const std::vector<CaseLight> cases = light_cases(level, rival.board);
            for (const Cell cell : counts.cells()) {
                const auto light_here = [cell](const CaseLight& one) { return one.beams.light[cell]; };
                if (!std::ranges::equal(cases, intended, {}, light_here, light_here) ||
                    is_placed(level, rival.board, cell)) {
                    ++counts[cell];
                }
            }
        }
        return counts;
    }

    /// Returns the level with its solution stored.
    [[nodiscard]] Level finished() const {
        Level puzzle = level;
        puzzle.solution = moves_between(level, level.board, solved);
        return puzzle;
    }
};

} // namespace refract
