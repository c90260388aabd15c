// A frozen copy of the reasoner, for sockets and turnable diagonal mirrors only. Released puzzles were
// selected by its steps and depth, so its results must never change. Improvements belong in the live
// reasoner, in src/reason. Only the generator may use this copy.

#pragma once

#include "refract/core/level.hpp"

#include <compare>

namespace refract::v1 {

/// How much reasoning a puzzle takes. Grades compare by depth first.
struct Grade {
    /// The most rounds of consequences that any one supposition had to be followed for.
    int depth = 0;
    /// The number of settings ruled out, plus the rounds of all the suppositions that were refuted.
    int steps = 0;

    friend auto operator<=>(Grade, Grade) = default;
};

/// Returns the level's grade, or nothing if reasoning does not settle every editable cell. Reasoning never
/// rules out a win, so a level that has a grade has exactly one winning board.
[[nodiscard]] std::optional<Grade> grade(const Level& level);

} // namespace refract::v1
