#include "deepen.hpp"

#include <functional>

namespace refract::v1 {
namespace {

/// As in the campaign: more would make a board look crowded.
constexpr std::size_t most_editable_cells = 14;
/// Grading is the dear part, so only some places are tried for each decoy.
constexpr std::size_t places_per_decoy = 4;

/// The free cells on the solution's light where a mirror would seem to promise most.
std::vector<Cell> draw_places(const Draft& draft, Random& random) {
    const Light light = trace(draft.level, draft.solved);
    std::vector<Cell> places = draft.solved.cells_where([](const Tile& tile) { return tile == Tile{}; });
    std::erase_if(places, [&light](Cell cell) { return !light.is_lit(cell); });
    random.shuffle(places);
    std::ranges::stable_sort(places, std::greater{},
                             [&draft](Cell cell) { return count_sightlines(draft, cell); });
    places.resize(std::min(places.size(), places_per_decoy));
    return places;
}

/// Adds a decoy that brings the puzzle into the tier's band, or else nearest to it. Returns the new grade.
std::optional<Grade> add_hardest_decoy(Draft& draft, const Tier& tier, Random& random) {
    std::optional<Grade> hardest;
    std::optional<Cell> best;
    for (const Cell cell : draw_places(draft, random)) {
        draft.add(cell, {.terrain = Terrain::Socket});
        // A decoy that opens a second win leaves the puzzle without a grade.
        if (const std::optional<Grade> found = grade(draft.level);
            found && !tier.is_too_hard(*found) && found > hardest) {
            hardest = found;
            best = cell;
        }
        draft.add(cell, {});
        if (hardest && !tier.is_too_easy(*hardest)) {
            break;
        }
    }
    if (best) {
        draft.add(*best, {.terrain = Terrain::Socket});
    }
    return hardest;
}

} // namespace

bool deepen(Draft& draft, const Tier& tier, Random& random) {
    std::optional<Grade> found = grade(draft.level);
    for (int added = 0; found && !tier.is_too_hard(*found); ++added) {
        if (!tier.is_too_easy(*found)) {
            return true;
        }
        // A draft that needs no looking ahead even with a well-chosen decoy seldom comes to need much.
        const bool is_hopeless = added > 0 && found->depth == 0;
        if (is_hopeless || added == tier.late_decoys ||
            editable_cells(draft.solved).size() >= most_editable_cells) {
            break;
        }
        found = add_hardest_decoy(draft, tier, random);
    }
    return false;
}

} // namespace refract::v1
