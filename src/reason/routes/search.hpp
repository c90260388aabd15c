#pragma once

#include "inference.hpp"

namespace refract::routes {

/// What a chain of inferences is to reach.
enum class Target : std::uint8_t {
    /// Its last inference places a piece.
    Placement,
    /// It leaves some need with no route.
    Contradiction,
};

/// How a search weighs few steps against easy ones.
struct Taste {
    /// What one more step counts for, in the units of `Effort::difficulty`.
    int per_step = 30;

    [[nodiscard]] int cost_of(Effort effort) const { return effort.difficulty + per_step * effort.steps; }
};

/// A chain, and the effort of following it.
struct FoundChain {
    Chain chain;
    Effort effort;
};

/// Looks for an easy chain from `start` to the target. It supposes only on the way to a placement. Returns
/// nothing if no chain is found. If the budget runs out, it returns the best chain so far.
[[nodiscard]] std::optional<FoundChain> find_chain(const Knowledge& start, Target target, Taste taste,
                                                   Budget& budget);

} // namespace refract::routes
