// A frozen copy of the reasoner, which grades puzzles, for sockets and turnable diagonal mirrors only.
// Released puzzles were chosen by its steps and depth, and the real reasoner must stay free to learn. Never
// improve this one.

#pragma once

#include "refract/core/level.hpp"

#include <compare>

namespace refract::v1 {

/// The deepest supposition, and the settings ruled out plus the rounds of looking ahead.
struct Grade {
    int depth = 0;
    int steps = 0;

    friend auto operator<=>(Grade, Grade) = default;
};

/// Nothing unless reasoning settles every cell, so a level that has a grade has one winning board.
[[nodiscard]] std::optional<Grade> grade(const Level& level);

} // namespace refract::v1
