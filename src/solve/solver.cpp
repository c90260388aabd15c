#include "refract/solve/solver.hpp"

#include "along_the_light.hpp"
#include "states/state_search.hpp"

namespace refract {

Solution solve_within(const Level& level, const State& from, Budget& budget) {
    if (!needs_light(from.board)) {
        return {SolveStatus::Unsolvable};
    }
    if (why_order_matters(level)) {
        return search_states(level, from, budget);
    }
    const auto cheapest = along_the_light(level, from.board, budget,
                                          [](auto& search) { return deepen(search, Aim::SatisfyReceivers); });
    if (budget.is_spent() || !cheapest) {
        return {budget.is_spent() ? SolveStatus::Unknown : SolveStatus::Unsolvable};
    }
    return {SolveStatus::Solved, moves_between(level, from.board, cheapest->board), cheapest->ways};
}

Solution solve(const Level& level, const State& from, SearchLimits limits) {
    Budget budget{limits};
    return solve_within(level, from, budget);
}

Solution solve(const Level& level, SearchLimits limits) {
    return solve(level, start_state(level), limits);
}

std::vector<Rival> find_rivals(const Level& level, const KnownWin& known, std::size_t most, Budget& budget) {
    if (why_order_matters(level)) {
        return search_states_for_rival(level, known, budget);
    }
    return along_the_light(level, level.board, budget, [&](auto& search) {
        std::vector<Rival> rivals;
        search.visit_all(known.par, [&](const Board& board, int /*cost*/) {
            if (board != known.board) {
                rivals.push_back({board, moves_between(level, level.board, board)});
            }
            return rivals.size() < most ? known.par : stop_search;
        });
        return rivals;
    });
}

} // namespace refract
