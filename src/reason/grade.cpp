#include "reasoner.hpp"

#include <bit>

namespace refract {

std::optional<Grade> grade(const Level& level) {
    const auto network = reasoning::network_of(level, level.board);
    if (!network) {
        return std::nullopt;
    }
    const reasoning::Reasoner reasoner{*network, network->demands};
    reasoning::Choices possible = reasoner.deduce(network->choices);
    Grade result;
    while (const auto refutation = reasoner.look_ahead(possible)) {
        possible = reasoner.deduce(possible & ~refutation->choice);
        result.depth = std::max(result.depth, refutation->depth);
        result.steps += refutation->depth;
    }
    result.steps += std::popcount(network->choices & ~possible);
    return reasoner.is_won(possible) ? std::optional{result} : std::nullopt;
}

} // namespace refract
