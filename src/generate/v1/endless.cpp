// An Endless puzzle starts as a draft from a random recipe (see steps.hpp). The frozen reasoner then grades
// it. If it is too easy for its difficulty, decoy sockets are added one at a time where they make it hardest.
// A puzzle is accepted only with a grade, and the reasoner gives one only if a single board wins, so a decoy
// cannot let in a second solution.

#include "frozen/grader.hpp"
#include "steps.hpp"

#include "refract/generate/puzzles.hpp"

#include <functional>

namespace refract::v1 {
namespace {

constexpr std::array<std::string_view, all_difficulties.size()> titles{"Easy", "Medium", "Hard", "Expert"};

/// A range of integers that includes both ends.
struct Range {
    int low = 0;
    int high = 0;

    [[nodiscard]] int draw(Random& random) const { return random.between(low, high); }
};

/// What the Endless puzzles of one difficulty are made of, and how hard they must turn out.
struct Tier {
    Range emitters{};
    Range par{};
    Range already_right{};
    Range bolted{};
    Range decoys{};
    /// The most decoys that may be added to a finished draft to make it hard enough.
    int late_decoys = 0;
    /// The number of splitters, glasses, portal pairs and blockers together.
    Range extras{};
    /// Placing a blocker takes a search, which is slow on the fullest boards.
    bool has_blockers = true;
    int max_receivers = 0;
    /// The percentage of recipes with several emitters that require a receiver where two colors cross.
    int mix_percent = 0;
    bool resists_greed = false;
    /// The band in which the puzzle's `Grade` must lie.
    Range steps{};
    Range depth{};
    /// The number of attempts at a more appealing puzzle, once one has been found.
    int extra_tries = 0;

    [[nodiscard]] bool is_too_easy(Grade found) const {
        return found.steps < steps.low || found.depth < depth.low;
    }
    [[nodiscard]] bool is_too_hard(Grade found) const {
        return found.steps > steps.high || found.depth > depth.high;
    }
};

// The Daily puzzle comes from these, so nothing in this file may change once released.
// clang-format off
constexpr std::array<Tier, all_difficulties.size()> tiers{{
    {.emitters = {1, 2}, .par = {2, 3}, .bolted = {0, 2}, .decoys = {0, 1}, .extras = {0, 1},
     .max_receivers = 3, .mix_percent = 50, .steps = {3, 8}, .depth = {0, 0}, .extra_tries = 16},
    {.emitters = {2, 3}, .par = {4, 5}, .bolted = {0, 1}, .decoys = {2, 3}, .extras = {0, 2},
     .max_receivers = 4, .mix_percent = 60, .steps = {10, 15}, .depth = {0, 0}, .extra_tries = 16},
    {.emitters = {2, 3}, .par = {5, 6}, .already_right = {1, 2}, .decoys = {2, 3}, .late_decoys = 2,
     .extras = {0, 2}, .max_receivers = 5, .mix_percent = 80, .resists_greed = true,
     .steps = {17, 23}, .depth = {1, 1}, .extra_tries = 8},
    {.emitters = {2, 2}, .par = {6, 7}, .already_right = {1, 2}, .decoys = {2, 2}, .late_decoys = 5,
     .extras = {1, 2}, .has_blockers = false, .max_receivers = 4, .mix_percent = 100,
     .resists_greed = true, .steps = {24, 60}, .depth = {2, 5}, .extra_tries = 2},
}};
// clang-format on

/// Draws `count` different primaries. One time in four, the first emitter also gets a primary that is left
/// over.
std::vector<Color> draw_emitters(int count, Random& random) {
    std::vector<Color> colors(primaries.begin(), primaries.end());
    random.shuffle(colors);
    const auto kept = static_cast<std::size_t>(count);
    if (kept < colors.size() && random.one_in(4)) {
        colors.front() |= colors.back();
    }
    colors.resize(kept);
    return colors;
}

/// Adds one piece each of `count` different kinds to the recipe.
void draw_extras(Recipe& recipe, int count, bool with_blockers, Random& random) {
    std::vector<int Recipe::*> kinds{&Recipe::splitters, &Recipe::glasses, &Recipe::portal_pairs};
    if (with_blockers) {
        kinds.push_back(&Recipe::blockers);
    }
    random.shuffle(kinds);
    kinds.resize(static_cast<std::size_t>(count));
    for (const auto kind : kinds) {
        recipe.*kind = 1;
    }
}

Recipe draw_recipe(const Tier& tier, Random& random) {
    Recipe recipe{.max_receivers = tier.max_receivers};
    const int emitters = tier.emitters.draw(random);
    recipe.emitters = draw_emitters(emitters, random);
    const int par = tier.par.draw(random);
    recipe.already_right = tier.already_right.draw(random);
    // Half of the mirrors that the player can set are missing at the start.
    recipe.placed = (par + recipe.already_right + random.below(2)) / 2;
    recipe.turned = par - recipe.placed;
    recipe.bolted = tier.bolted.draw(random);
    recipe.decoys = tier.decoys.draw(random);
    const int extras = tier.extras.draw(random);
    draw_extras(recipe, extras, tier.has_blockers, random);
    if (emitters > 1 && random.below(100) < tier.mix_percent) {
        recipe.mixes = {recipe.emitters[0] | recipe.emitters[1]};
    }
    // A lone beam would otherwise have just the receiver at its end to reason from.
    recipe.waypoints = emitters == 1 && recipe.splitters == 0 ? 1 : 0;
    return recipe;
}

/// More editable cells than this would make a board look crowded.
constexpr std::size_t most_editable_cells = 14;
/// Grading is the slow part, so only this many places are tried for each decoy.
constexpr std::size_t places_per_decoy = 4;

/// Returns the free cells on the solution's light where a mirror would look most tempting.
std::vector<Cell> draw_places(const Draft& draft, Random& random) {
    const Light light = trace(draft.level, draft.solved);
    std::vector<Cell> places = draft.solved.cells_where(&Tile::is_free);
    std::erase_if(places, [&light](Cell cell) { return !light.is_lit(cell); });
    random.shuffle(places);
    std::ranges::stable_sort(places, std::greater{},
                             [&draft](Cell cell) { return count_sightlines(draft, cell); });
    places.resize(std::min(places.size(), places_per_decoy));
    return places;
}

/// Adds the decoy that makes the puzzle hardest without making it too hard, or the first that brings it into
/// the tier's band. Returns the new grade, or nothing if no decoy could be added.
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

/// Adds decoys until the draft's grade lies in the tier's band, and returns false if it never does. Few
/// drafts need deep reasoning by chance, so this is much faster than waiting for one.
bool harden(Draft& draft, const Tier& tier, Random& random) {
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

/// With fewer drafts for each recipe, the simple recipes would crowd out the rest.
constexpr int drafts_per_recipe = 10;

std::optional<Draft> first_sound_draft(const Recipe& recipe, Random& random) {
    std::optional<Draft> draft;
    for (int drafts = 0; drafts < drafts_per_recipe && !draft; ++drafts) {
        draft = try_draft(recipe, random);
    }
    return draft;
}

std::optional<Draft> try_puzzle(const Recipe& recipe, const Tier& tier, Random& random) {
    std::optional<Draft> draft = first_sound_draft(recipe, random);
    const bool fits =
        draft && harden(*draft, tier, random) && !(tier.resists_greed && greedy_play_wins(draft->level));
    return fits ? std::move(draft) : std::nullopt;
}

/// Draws recipes until one succeeds. In every tier a good share do, so the loop ends soon.
Draft make_draft_for(const Tier& tier, Random& random) {
    Recipe recipe;
    std::optional<Draft> best;
    while (!best) {
        recipe = draw_recipe(tier, random);
        best = try_puzzle(recipe, tier, random);
    }
    // The extra tries use the same recipe, because otherwise the one with the most pieces would always look
    // best.
    for (int tries = 0; tries < tier.extra_tries; ++tries) {
        std::optional<Draft> draft = try_puzzle(recipe, tier, random);
        if (draft && appeal(*draft, nullptr) > appeal(*best, nullptr)) {
            best = std::move(draft);
        }
    }
    return std::move(*best);
}

} // namespace
} // namespace refract::v1

refract::Level refract::generate_endless(Difficulty difficulty, std::uint64_t seed) {
    const auto rank = static_cast<std::size_t>(difficulty);
    // The seed is scrambled first, so that neighboring seeds and difficulties share no draws.
    Random random{Random{seed}.next() + rank};
    Level level = v1::make_draft_for(v1::tiers.at(rank), random).finished();
    level.name = std::string{v1::titles.at(rank)} + " " + std::to_string(seed);
    return level;
}
