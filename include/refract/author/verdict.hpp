#pragma once

#include "refract/solve/solver.hpp"

namespace refract {

/// What an author wants to know about a level.
/// Two solutions differ if they leave different boards, so another order or walking route does not count.
struct Verdict {
    Solution solution;
    /// A different solution at par.
    std::optional<std::vector<Move>> rival;
    /// It is proven that there is no rival. With neither, the limits ran out first.
    bool is_unique = false;
    /// The pieces of a solvable level that do nothing, in reading order.
    std::vector<Cell> idle;
};

/// Solves any valid level and looks for a rival, which takes a few times as long as `solve` at most.
[[nodiscard]] Verdict judge(const Level& level, SearchLimits limits = {});

} // namespace refract
