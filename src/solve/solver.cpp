#include "refract/solve/solver.hpp"

#include "resuming_search.hpp"
#include "states/state_search.hpp"

namespace refract {
namespace {

/// Runs `job` on the quicker search along the light, and again on the other if the board needs that.
template <class Job>
auto along_the_light(const Level& level, const Board& board, Budget& budget, const Job& job) {
    ResumingSearch quick{level, board, budget};
    if (auto result = job(quick); quick.is_exact()) {
        return result;
    }
    LightSearch thorough{level, board, Aim::SatisfyReceivers, budget};
    return job(thorough);
}

std::vector<Move> moves_between(const Level& level, const Board& from, const Board& to) {
    return level.has_tray() ? tray_moves_between(level, from, to) : edits_between(from, to);
}

} // namespace

Solution solve_within(const Level& level, const State& from, Budget& budget) {
    if (!needs_light(from.board)) {
        return {SolveStatus::Unsolvable};
    }
    if (why_order_matters(level)) {
        return search_states(level, from, budget);
    }
    // With a tray only the board that wins counts, and not the way to it.
    const auto cheapest = along_the_light(level, level.has_tray() ? level.board : from.board, budget,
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
