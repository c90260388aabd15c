#include "refract/solve/solver.hpp"

#include "fastest_search.hpp"
#include "states/state_search.hpp"

namespace refract {
namespace {

/// Wraps a search so that each round of `deepen` that finds no win is recorded in the budget as a lower
/// bound. The bound is then known even if the budget runs out in a later round.
template <class Search>
struct BoundRecorder {
    Search& search;
    Budget& budget;

    [[nodiscard]] Pace pace() const { return search.pace(); }

    bool visit_all(int limit, const BoardVisitor& visitor) {
        bool has_won = false;
        const bool has_more = search.visit_all(limit, [&](const Board& board, int cost) {
            has_won = true;
            return visitor(board, cost);
        });
        if (has_more && !has_won) {
            budget.note_lower_bound(limit + 1);
        }
        return has_more;
    }
};

} // namespace

Solution solve_within(const Level& level, const State& from, Budget& budget) {
    if (!has_light_goal(from.board)) {
        return {SolveStatus::Unsolvable};
    }
    if (why_order_matters(level)) {
        return search_states(level, from, budget);
    }
    const auto cheapest = with_fastest_search(level, from.board, budget, [&budget](auto& search) {
        BoundRecorder<std::decay_t<decltype(search)>> recorder{search, budget};
        return deepen(recorder, Aim::SatisfyReceivers);
    });
    // A win that meets the lower bound proves par, even though the budget ran out while the other wins at par
    // were being counted. Where many boards win, that count can take far longer than the proof.
    if (budget.is_spent() && cheapest && cheapest->cost <= budget.lower_bound()) {
        return {SolveStatus::Solved, moves_between(level, from.board, cheapest->board)};
    }
    if (budget.is_spent()) {
        return {.lower_bound = budget.lower_bound(),
                .best_found = cheapest ? std::optional{moves_between(level, from.board, cheapest->board)}
                                       : std::nullopt};
    }
    if (!cheapest) {
        return {SolveStatus::Unsolvable};
    }
    return {SolveStatus::Solved, moves_between(level, from.board, cheapest->board), cheapest->count};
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
    return with_fastest_search(level, level.board, budget, [&](auto& search) {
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
