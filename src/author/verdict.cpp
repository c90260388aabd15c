#include "refract/author/verdict.hpp"

#include "idle.hpp"

#include "refract/core/apply.hpp"

namespace refract {

/// Ruling out a rival takes every state at par, where solving stops at the first win. It may take this many
/// times the nodes, and a few more so that a lucky solve does not starve it.
constexpr std::int64_t rival_effort = 3;
constexpr std::int64_t spare_nodes = 200'000;

Verdict judge(const Level& level, SearchLimits limits) {
    const State start = start_state(level);
    Budget solving{limits};
    Verdict verdict;
    verdict.solution = solve_within(level, start, solving);
    const Solution& solution = verdict.solution;
    if (solution.status != SolveStatus::Solved) {
        return verdict;
    }
    Budget checking{{.nodes = spare_nodes, .cancelled = limits.cancelled}};
    verdict.idle = find_idle(level, solution.moves, checking);
    if (solution.ways_at_par == 1) {
        verdict.is_unique = true;
        return verdict;
    }

    limits.nodes = std::min(limits.nodes, rival_effort * solving.nodes() + spare_nodes);
    Budget comparing{limits};
    const Board won = replay(level, start, solution.moves).board;
    for (const Rival& rival : find_rivals(level, {solution.par(), won}, 1, comparing)) {
        verdict.rival = rival.moves;
    }
    verdict.is_unique = !verdict.rival && !comparing.is_spent();
    return verdict;
}

} // namespace refract
