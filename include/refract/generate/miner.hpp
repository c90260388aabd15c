#pragma once

#include "refract/reason/ideas.hpp"
#include "refract/reason/shortage.hpp"

/// Makes tray levels by the thousand, and measures them for an editor to choose from.
/// Unlike a puzzle's seed, a seed here may give another level in a later release.
namespace refract {

inline constexpr int most_mined_pieces = 8;

/// What to mine for.
struct Vein {
    std::optional<Idea> idea;
    /// In the tray.
    int pieces = 1;
};

/// A level with one winning board, which uses the whole tray and shows the vein's idea.
struct Find {
    Level level;
    Ideas ideas;
    std::uint64_t plan = 0;
    /// Counted up to a few dozen.
    int false_trails = 0;
    std::optional<Shortage> shortage{};
    /// The nodes that the solver takes. It goes about it much as a person would.
    std::int64_t effort = 0;
    /// Higher for a level that is small and tight, tempts, and can be argued.
    int score = 0;
};

/// Tries one kit of pieces many times over.
[[nodiscard]] std::vector<Find> prospect(const Vein& vein, std::uint64_t seed);

/// Keeps the best `count`, each with a plan of its own, best first.
void keep_best(std::vector<Find>& finds, std::size_t count);

} // namespace refract
