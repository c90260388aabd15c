#include "refract/search/endless.hpp"

#include "../settings.hpp"
#include "deepen.hpp"

#include "refract/core/text.hpp"
#include "refract/search/analysis.hpp"

namespace refract {
namespace {

using generator::Draft;
using generator::Tier;

constexpr std::array<std::string_view, all_difficulties.size()> words{"easy", "medium", "hard", "expert"};
constexpr std::array<std::string_view, all_difficulties.size()> titles{"Easy", "Medium", "Hard", "Expert"};

/// With fewer drafts to a recipe, the simple ones would crowd out the rest.
constexpr int drafts_per_recipe = 10;

std::optional<Draft> first_sound_draft(const Recipe& recipe, Random& random) {
    std::optional<Draft> draft;
    for (int drafts = 0; drafts < drafts_per_recipe && !draft; ++drafts) {
        draft = generator::try_draft(recipe, random);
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
Draft make_puzzle(const Tier& tier, Random& random) {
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

std::string_view name_of(Difficulty difficulty) {
    return words.at(static_cast<std::size_t>(difficulty));
}

Difficulty parse_difficulty(std::string_view word) {
    return all_difficulties.at(find_word(word, words, "difficulty"));
}

Level generate_endless(Difficulty difficulty, std::uint64_t seed) {
    const auto rank = static_cast<std::size_t>(difficulty);
    // Scrambled first, so that neighboring seeds and difficulties share no draws.
    Random random{Random{seed}.next() + rank};
    Draft puzzle = make_puzzle(generator::tier_of(difficulty), random);
    puzzle.level.name = std::string{titles.at(rank)} + " " + std::to_string(seed);
    puzzle.level.solution = edits_between(puzzle.level.board, puzzle.solved);
    return std::move(puzzle.level);
}

} // namespace refract
