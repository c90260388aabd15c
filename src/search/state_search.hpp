#pragma once

#include "refract/search/solver.hpp"

namespace refract {

/// Solves a level in which the order of moves matters: one with drift, a character or something to drive.
[[nodiscard]] Solution search_states(const Level& level, const State& from, Budget& budget);

/// How a best solution ends.
struct KnownWin {
    int par = 0;
    Board board;
};

/// A solution at par that leaves another board. Nothing proves that there is none, unless the budget is
/// spent.
[[nodiscard]] std::optional<std::vector<Move>> search_rival(const Level& level, const State& from,
                                                            const KnownWin& known, Budget& budget);

} // namespace refract
