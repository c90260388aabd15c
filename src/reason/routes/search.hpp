#pragma once

#include "inference.hpp"

/// Chooses which inferences an argument is made of. The search is greedy: it keeps taking the inference that
/// narrows the needs most for its difficulty. When a chain reaches the target, it drops the steps that the
/// rest can do without. The chain need not be the easiest there is, but it is always valid, because `infer`
/// checks every step.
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

/// Looks for an easy chain from `start` to the target. It makes suppositions only if the target is a
/// placement, so they never lie within one another. Returns nothing if no chain is found. If the budget runs
/// out, it returns the best chain so far.
[[nodiscard]] std::optional<FoundChain> find_chain(const Knowledge& start, Target target, Taste taste,
                                                   Budget& budget);

} // namespace refract::routes
