#include "steps.hpp"

namespace refract::v1 {
namespace {

/// Returns true if a mirror on `cell` would break the solution at either slope.
bool must_stay_empty(const Draft& draft, Cell cell) {
    State state{draft.solved};
    return std::ranges::none_of(std::array{Slope::Slash, Slope::Backslash}, [&](Slope slope) {
        state.board[cell].optic = Mirror{slope};
        return is_solved(draft.level, state);
    });
}

} // namespace

int count_sightlines(const Draft& draft, Cell cell) {
    int count = 0;
    for (const Direction direction : all_directions) {
        for (Cell seen = stepped(cell, direction); board_size.contains(seen);
             seen = stepped(seen, direction)) {
            if (draft.level.board[seen].is_editable()) {
                count += distance(cell, seen) > 1 ? 1 : 0;
                break;
            }
        }
    }
    return count;
}

void hide_mirrors(Draft& draft, const Recipe& recipe, Random& random) {
    std::vector<Cell> mirrors = cells_holding<Mirror>(draft.solved);
    random.shuffle(mirrors);
    for (int index = 0; index < recipe.par() + recipe.already_right; ++index) {
        const Cell cell = mirrors[static_cast<std::size_t>(index)];
        if (index < recipe.turned) {
            draft.hide_by_turning(cell);
        } else if (index < recipe.par()) {
            draft.hide_by_removing(cell);
        } else {
            draft.add(cell,
                      {.optic = Mirror{.slope = draft.solved[cell].get<Mirror>()->slope, .turnable = true}});
        }
    }
}

bool add_decoys(Draft& draft, const Recipe& recipe, Random& random) {
    const Grid<int> passes = count_passes(trace_beams(draft.level, draft.solved));
    std::vector<Cell> places;
    for (const Cell cell : draft.solved.cells()) {
        if (recipe.decoys > 0 && draft.is_free(cell) && passes[cell] > 0 && must_stay_empty(draft, cell)) {
            places.push_back(cell);
        }
    }
    for (int added = 0; added < recipe.decoys; ++added) {
        std::optional<Cell> best;
        int best_promise = -1;
        for (const Cell cell : places) {
            const int promise = random.below(3) + passes[cell] + count_sightlines(draft, cell);
            if (draft.is_free(cell) && promise > best_promise) {
                best = cell;
                best_promise = promise;
            }
        }
        if (!best) {
            return false;
        }
        draft.add(*best, {.terrain = Terrain::Socket});
    }
    return true;
}

} // namespace refract::v1
