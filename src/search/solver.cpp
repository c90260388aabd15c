#include "refract/search/solver.hpp"

#include "beam_search.hpp"
#include "state_search.hpp"

namespace refract {

Solution solve(const Level& level, const State& from, SearchLimits limits) {
    const bool has_collector = !cells_of(from.board, Terrain::Collector).empty();
    if (!has_collector && cells_holding<Receiver>(from.board).empty()) {
        return {SolveStatus::Unsolvable};
    }
    Budget budget{limits};
    const auto makes_order_matter = [](const Tile& tile) {
        return tile.is_drivable() || tile.terrain == Terrain::Finish;
    };
    if (level.drift_period || from.character || has_collector ||
        std::ranges::any_of(from.board, makes_order_matter)) {
        return search_states(level, from, budget);
    }
    const auto cheapest = BeamSearch{level, from.board, Aim::SatisfyReceivers, budget}.find_cheapest();
    if (budget.is_spent()) {
        return {SolveStatus::Unknown};
    }
    if (!cheapest) {
        return {SolveStatus::Unsolvable};
    }
    return {SolveStatus::Solved, edits_between(from.board, cheapest->board), cheapest->ways};
}

Solution solve(const Level& level, SearchLimits limits) {
    return solve(level, start_state(level), limits);
}

} // namespace refract
