#include "stages.hpp"

#include "refract/generate/puzzles.hpp"

namespace refract::tray1 {
namespace {

/// What the tray puzzles of one difficulty are made of.
struct Tier {
    std::string_view title;
    int fewest_pieces;
    int most_pieces;
    /// True if the puzzle must show an idea, and have a false trail that does without it.
    bool needs_idea;
    Requirements requirements;
};

constexpr std::array<Tier, all_difficulties.size()> tiers{{
    {"Easy", 2, 3, false, {.idea = {}, .most_receivers = 3, .smallest = {5, 4}, .largest = {6, 5}}},
    {"Medium",
     3,
     4,
     false,
     {.idea = {}, .most_receivers = 3, .smallest = {5, 4}, .largest = {7, 5}, .extras_one_in = 2}},
    {"Hard",
     4,
     4,
     true,
     {.idea = {}, .most_receivers = 3, .smallest = {5, 4}, .largest = {7, 6}, .extras_one_in = 5}},
    {"Expert", 5, 6, true, {.idea = {}, .most_receivers = 4, .smallest = {5, 5}, .largest = {7, 6}}},
}};

constexpr int drafts_per_kit = 40;
/// With fewer kits, the ideas that arise easily would crowd out the rest.
constexpr int kits_per_idea = 40;
constexpr std::size_t least_area = 16;

/// Returns the first draft that is large enough and, if an idea is required, has a false trail. Returns
/// nothing if no kit gives one.
std::optional<Draft> try_requirements(const Requirements& requirements, Random& random) {
    // The budget is unlimited, because a limit would make the level depend on how much work the solver does.
    Budget budget{{.nodes = std::numeric_limits<std::int64_t>::max()}};
    for (int kits = 0; kits < kits_per_idea; ++kits) {
        const Kit kit = draw_kit(requirements, random);
        for (int drafts = 0; drafts < drafts_per_kit; ++drafts) {
            std::optional<Draft> draft = try_draft(kit, requirements, random, budget);
            if (draft && draft->level.size().area() >= least_area &&
                (!requirements.idea ||
                 count_false_trails(draft->level, draft->solved, *requirements.idea, 1, budget) > 0)) {
                return draft;
            }
        }
    }
    return std::nullopt;
}

/// Draws requirements until some succeed. In every tier most do, so the loop ends soon.
Draft make_draft_for(const Tier& tier, Random& random) {
    constexpr int ideas = static_cast<int>(Idea::Feedback) + 1;
    while (true) {
        Requirements requirements = tier.requirements;
        requirements.pieces = random.between(tier.fewest_pieces, tier.most_pieces);
        if (tier.needs_idea) {
            requirements.idea = static_cast<Idea>(random.below(ideas));
        }
        if (std::optional<Draft> draft = try_requirements(requirements, random)) {
            return *std::move(draft);
        }
    }
}

} // namespace
} // namespace refract::tray1

refract::Level refract::generate_tray_puzzle(Difficulty difficulty, std::uint64_t seed) {
    const auto rank = static_cast<std::size_t>(difficulty);
    // The seed is scrambled first, so that neighboring seeds and difficulties share no draws.
    Random random{Random{seed}.next() + rank};
    const tray1::Tier& tier = tray1::tiers.at(rank);
    Level level = tray1::make_draft_for(tier, random).finished();
    level.name = std::string{tier.title} + " " + Generator{PuzzleKind::WithTray, 1}.seed_text(seed);
    return level;
}
