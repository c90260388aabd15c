#pragma once

#include "refract/solve/solver.hpp"

namespace refract {

struct Effort {
    Solution solution;
    /// Those of the proof, or of the attempt at one.
    std::int64_t nodes = 0;
    std::int64_t positions = 0;
};

/// Proves all that `solve` does within the same nodes and bytes. Once that has taken a while, it takes turns
/// with a scout, which looks for any good win; so an unknown par comes with the best that was found.
///
/// `known` is a win to start from, and is ignored if it is none. The scout has a quarter of the nodes and of
/// the bytes on top, and half of a watch's time.
[[nodiscard]] Effort solve_at_best(const Level& level, const State& from, SearchLimits limits,
                                   const std::vector<Move>& known);

} // namespace refract
