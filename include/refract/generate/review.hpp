#pragma once

#include "refract/generate/grading.hpp"

#include <optional>
#include <vector>

/// The check of a level before it is published, which the pack editor and `refract-cli check` share.
namespace refract {

/// Something that the author probably does not want, the most serious first. From `SparePieces` on, the level
/// can still be played.
enum class DesignFlaw : std::uint8_t {
    Unsolvable,
    SolvedAtStart,
    /// The search reached its limits before it had proven par.
    ParUnknown,
    /// The level is a build (see `Level::is_build`), and has no stored solution that wins.
    NoMarkToBeat,
    /// Some win leaves pieces in the tray.
    SparePieces,
    SeveralSolutions,
    /// The level has one win, but the rules of reasoning in route_grade.hpp do not lead to it.
    NeedsGuess,
};

/// What a designer should know of one level.
struct Review {
    /// What the solver found. It is empty for a build, which is not searched.
    Verdict verdict{};
    std::vector<DesignFlaw> flaws{};
    /// The number of boards that win at par, if it is known.
    std::optional<int> solutions{};
    /// How hard the level is to reason out. It is set only for a level without flaws that reasoning solves.
    std::optional<Difficulty> grade{};
    /// Whether reasoning alone fails to solve the level. It is empty where that cannot be told, as for a
    /// circuit, a level in which the order of moves matters, or one with several wins.
    std::optional<bool> needs_guess{};
    /// A win that leaves pieces over, or else a win at par other than the stored one. It is empty if there is
    /// neither.
    std::vector<Move> unwanted{};
};

/// Reviews any valid level. What the limits leave unproven is not reported as a flaw, except for par itself.
[[nodiscard]] Review review(const Level& level, SearchLimits limits = {});

} // namespace refract
