#pragma once

#include "refract/generate/puzzles.hpp"
#include "refract/reason/ideas.hpp"

/// The *miner* makes tray levels by the thousand and scores them, so that a campaign's author can choose
/// among the best. It uses the tray generators in src/generate, but limits and scores drafts by the solver's
/// effort and by their arguments. So unlike a puzzle's seed, a seed here may give other levels in a later
/// release.
namespace refract {

/// The largest trays that the command line lets one mine for, with a grade and without. `mine_kit` does not
/// check them.
inline constexpr int most_mined_pieces = 12;
inline constexpr int most_ungraded_pieces = 8;

/// The kind of level to mine for.
struct MiningTarget {
    /// The idea that the level must show, if any.
    std::optional<Idea> idea;
    /// The number of pieces in the tray.
    int pieces = 1;
    /// The reasoning that the level must take, if that matters.
    std::optional<Difficulty> grade{};
};

/// A level that the miner made, with its measures. It has one winning board, which uses the whole tray and
/// shows the target's idea.
struct MinedLevel {
    Level level;
    Ideas ideas;
    /// The `plan_of` the winning board.
    std::uint64_t plan = 0;
    /// The false trails for the target's idea, counted up to `most_false_trails_counted`. It is 0 if the
    /// target has no idea.
    int false_trails = 0;
    /// It is empty if the level needs a guess.
    std::optional<Difficulty> grade{};
    /// The steps of its argument that place nothing.
    int reasons = 0;
    /// The number of positions that the solver tried. It searches much as a person would, so this estimates
    /// difficulty.
    std::int64_t effort = 0;
    /// The score is higher for a small level with few fixed pieces, many false trails, and an argument that
    /// has about one reason for each piece, by several rules, with no step that is hard to check.
    int score = 0;
};

/// Draws one kit of emitters and optics from `seed`, tries 200 drafts with it, and returns those that
/// succeed.
[[nodiscard]] std::vector<MinedLevel> mine_kit(const MiningTarget& target, std::uint64_t seed);

/// Reduces `found` to its best `count` levels, best first, keeping only the best of those that share a plan.
void keep_best(std::vector<MinedLevel>& found, std::size_t count);

} // namespace refract
