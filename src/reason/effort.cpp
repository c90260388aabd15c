#include "reasoner.hpp"

#include "refract/core/light.hpp"

namespace refract {
namespace reasoning {
namespace {

/// A choice that shows a violation after its consequences have been followed for `rounds` rounds.
struct Refutation {
    Choices choice;
    int rounds;
};

/// Returns the open choice that takes the fewest rounds to refute, the lowest on a tie, or nothing if no
/// choice can be refuted without a further supposition.
std::optional<Refutation> quickest_refutation(const Network& network, Choices possible, Budget& budget) {
    std::optional<Refutation> quickest;
    for (const Choices choice : each_of(open_choices(possible))) {
        Choices supposed = supposing(possible, choice);
        for (int rounds = 1; !quickest || rounds < quickest->rounds; ++rounds) {
            const Choices out = ruled_out_at_once(network, supposed, budget);
            if (out == 0) {
                break;
            }
            supposed &= ~out;
            if (find_violation(network, supposed, budget)) {
                quickest = {choice, rounds};
            }
        }
    }
    return quickest;
}

std::optional<ReasoningEffort> effort_to_solve(const Network& network) {
    // The network's limits bound the work, so the budget is charged but never consulted.
    Budget budget;
    ReasoningEffort effort;
    Choices possible = network.choices;
    while (!find_violation(network, possible, budget)) {
        if (open_choices(possible) == 0) {
            effort.steps += std::popcount(network.choices & ~possible);
            return effort;
        }
        if (const Choices out = ruled_out_at_once(network, possible, budget)) {
            possible &= ~out;
        } else if (const auto refutation = quickest_refutation(network, possible, budget)) {
            possible &= ~refutation->choice;
            effort.steps += refutation->rounds;
            effort.depth = std::max(effort.depth, refutation->rounds);
        } else {
            break;
        }
    }
    return std::nullopt;
}

} // namespace
} // namespace reasoning

std::optional<ReasoningEffort> reasoning_effort(const Level& level) {
    const auto network = reasoning::network_of(level, level.board);
    if (!network || trace(level, level.board).truncated()) {
        return std::nullopt;
    }
    return reasoning::effort_to_solve(*network);
}

} // namespace refract
