#include "stages.hpp"

namespace refract::tray2 {
namespace {

/// What the tray puzzles of one difficulty are made of.
struct Tier {
    std::string_view title;
    int fewest_pieces;
    int most_pieces;
    std::size_t fewest_ideas;
};

constexpr std::array<Tier, all_difficulties.size()> tiers{
    {{"Easy", 2, 4, 0}, {"Medium", 4, 6, 0}, {"Hard", 6, 8, 1}, {"Expert", 8, 10, 1}}};

/// With fewer, the kits that work out easily would crowd out the rest.
constexpr int drafts_per_kit = 300;

/// Draws kits until one succeeds. In every tier many do, so the loop ends soon.
Draft make_draft_for(Difficulty grade, Random& random, const std::atomic<bool>* is_cancelled) {
    const Tier& tier = tiers.at(static_cast<std::size_t>(grade));
    while (true) {
        const Requirements requirements{grade, random.between(tier.fewest_pieces, tier.most_pieces),
                                        tier.fewest_ideas};
        const tray1::Kit kit = draw_kit(requirements, random);
        for (int drafts = 0; drafts < drafts_per_kit; ++drafts) {
            if (is_cancelled != nullptr && *is_cancelled) {
                throw GenerationCancelled{};
            }
            if (std::optional<Draft> draft = try_draft(kit, requirements, random)) {
                return *std::move(draft);
            }
        }
    }
}

} // namespace
} // namespace refract::tray2

refract::Level refract::generate_reasoned_puzzle(Difficulty difficulty, std::uint64_t seed,
                                                 const std::atomic<bool>* is_cancelled) {
    const auto rank = static_cast<std::size_t>(difficulty);
    // The seed is scrambled twice, so that it shares no draws with its neighbors or with version 1.
    Random random{Random{Random{seed}.next()}.next() + rank};
    Level level = tray2::make_draft_for(difficulty, random, is_cancelled).finished();
    level.name =
        std::string{tray2::tiers.at(rank).title} + " " + Generator{PuzzleKind::WithTray, 2}.seed_text(seed);
    return level;
}
