#include "refract/author/draft.hpp"

#include "refract/core/edits.hpp"
#include "refract/solve/cell_options.hpp"

namespace refract {

void Draft::hide_by_turning(Cell cell) {
    auto& mirror = std::get<Mirror>(solved[cell].optic);
    mirror.turnable = true;
    level.board[cell].optic = turned(mirror, -turn_step(mirror));
}

void Draft::hide_by_removing(Cell cell) {
    const Place put_back{cell, std::get<Mirror>(solved[cell].optic).slope};
    add(cell, {.terrain = Terrain::Socket});
    [[maybe_unused]] const auto refusal = edit(solved[cell], put_back);
    assert(!refusal);
}

Grid<int> Draft::count_ruled_out(std::span<const Rival> rivals) const {
    const Light intended = trace(level, solved);
    Grid<int> counts{level.size()};
    for (const Rival& rival : rivals) {
        const Light light = trace(level, rival.board);
        for (const Cell cell : counts.cells()) {
            counts[cell] += light[cell] != intended[cell] ? 1 : 0;
        }
    }
    return counts;
}

Level Draft::finished() const {
    Level puzzle = level;
    puzzle.solution = edits_between(level.board, solved);
    return puzzle;
}

} // namespace refract
