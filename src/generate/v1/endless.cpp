#include "refract/generate/endless.hpp"

#include "deepen.hpp"
#include "measures.hpp"

namespace refract::v1 {
namespace {

constexpr std::array<std::string_view, all_difficulties.size()> titles{"Easy", "Medium", "Hard", "Expert"};

/// With fewer drafts to a recipe, the simple ones would crowd out the rest.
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
        draft && deepen(*draft, tier, random) && !(tier.resists_greed && falls_to_greed(draft->level));
    return fits ? std::move(draft) : std::nullopt;
}

/// Never gives up: in every tier, a good share of the recipes succeed.
Draft make_draft_for(const Tier& tier, Random& random) {
    Recipe recipe;
    std::optional<Draft> best;
    while (!best) {
        recipe = draw_recipe(tier, random);
        best = try_puzzle(recipe, tier, random);
    }
    // The recipe stays, or else the one with the most pieces would always look best.
    for (int tries = 0; tries < tier.second_tries; ++tries) {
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
    // Scrambled first, so that neighboring seeds and difficulties share no draws.
    Random random{Random{seed}.next() + rank};
    Level level = v1::make_draft_for(v1::tier_of(difficulty), random).finished();
    level.name = std::string{v1::titles.at(rank)} + " " + std::to_string(seed);
    return level;
}
