#pragma once

#include "refract/solve/solver.hpp"

/// Solving for levels whose par may be too hard to prove, where any good win is better than no answer.
namespace refract {

/// A solution, and how much searching it took.
struct BestEffortResult {
    Solution solution;
    /// The nodes that the exact search used, whether or not it finished. The scout's are not included.
    std::int64_t nodes = 0;
    /// The positions that the exact search tried.
    std::int64_t positions = 0;
};

/// Proves everything that `solve` proves within the same nodes and bytes. If the proof is slow, it takes
/// turns with a scout, a search that looks for any good win. So an `Unknown` result comes with the best win
/// found.
///
/// `known` is a win to start from. It is ignored if it is empty or does not win. The scout may use a quarter
/// of the nodes and bytes in addition to the limits, and about half of the time that a watch allows.
[[nodiscard]] BestEffortResult solve_best_effort(const Level& level, const State& from, SearchLimits limits,
                                                 const std::vector<Move>& known);

} // namespace refract
