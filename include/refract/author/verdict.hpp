#pragma once

#include "refract/reason/ideas.hpp"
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
    /// The most pieces that a win leaves in the tray. With any, `shortcut` is such a win.
    int spare_pieces = 0;
    std::vector<Move> shortcut;
    /// What the one winning board of a tray level shows. Nothing if there are others, or may be.
    std::optional<Ideas> ideas;
};

/// Solves any valid level and looks for a rival, which takes a few times as long as `solve` at most.
/// If par stays unknown, the level's stored solution counts as found.
[[nodiscard]] Verdict judge(const Level& level, SearchLimits limits = {});

} // namespace refract
