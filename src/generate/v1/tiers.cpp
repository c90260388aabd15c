#include "tiers.hpp"

namespace refract::v1 {
namespace {

// The Daily puzzle comes from these, so nothing in this file may change once released.
// clang-format off
constexpr std::array<Tier, all_difficulties.size()> tiers{{
    {.emitters = {1, 2}, .par = {2, 3}, .locked = {0, 2}, .decoys = {0, 1}, .extras = {0, 1},
     .max_receivers = 3, .mix_percent = 50, .steps = {3, 8}, .depth = {0, 0}, .second_tries = 16},
    {.emitters = {2, 3}, .par = {4, 5}, .locked = {0, 1}, .decoys = {2, 3}, .extras = {0, 2},
     .max_receivers = 4, .mix_percent = 60, .steps = {10, 15}, .depth = {0, 0}, .second_tries = 16},
    {.emitters = {2, 3}, .par = {5, 6}, .preset = {1, 2}, .decoys = {2, 3}, .late_decoys = 2,
     .extras = {0, 2}, .max_receivers = 5, .mix_percent = 80, .resists_greed = true,
     .steps = {17, 23}, .depth = {1, 1}, .second_tries = 8},
    {.emitters = {2, 2}, .par = {6, 7}, .preset = {1, 2}, .decoys = {2, 2}, .late_decoys = 5,
     .extras = {1, 2}, .has_blockers = false, .max_receivers = 4, .mix_percent = 100,
     .resists_greed = true, .steps = {24, 60}, .depth = {2, 5}, .second_tries = 2},
}};
// clang-format on

/// Different primaries. Now and then the first emitter also takes one that is left over.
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

/// No kind of piece comes twice.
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

} // namespace

Tier tier_of(Difficulty difficulty) {
    return tiers.at(static_cast<std::size_t>(difficulty));
}

Recipe draw_recipe(const Tier& tier, Random& random) {
    Recipe recipe{.max_receivers = tier.max_receivers};
    const int emitters = tier.emitters.draw(random);
    recipe.emitters = draw_emitters(emitters, random);
    const int par = tier.par.draw(random);
    recipe.preset = tier.preset.draw(random);
    // Half of the mirrors that the player can set are missing at the start.
    recipe.placed = (par + recipe.preset + random.below(2)) / 2;
    recipe.turned = par - recipe.placed;
    recipe.locked = tier.locked.draw(random);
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

} // namespace refract::v1
