#pragma once

#include "refract/core/state.hpp"
#include "refract/search/budget.hpp"

namespace refract {

enum class SolveStatus : std::uint8_t {
    Solved,
    Unsolvable,
    /// The limits ran out first.
    Unknown,
};

struct Solution {
    SolveStatus status = SolveStatus::Unknown;
    /// A shortest way to win. Where their order is free, the moves come in reading order.
    std::vector<Move> moves{};
    /// How many different boards win at par. Only counted for receivers, where move order is free.
    std::optional<int> ways_at_par{};

    [[nodiscard]] int par() const { return cost(moves); }
};

/// Finds the fewest moves that win from `from`, and proves that no fewer do.
[[nodiscard]] Solution solve(const Level& level, const State& from, SearchLimits limits = {});
[[nodiscard]] Solution solve(const Level& level, SearchLimits limits = {});

} // namespace refract
