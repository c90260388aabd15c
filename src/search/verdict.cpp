#include "refract/search/verdict.hpp"

#include "beam_search.hpp"
#include "idle.hpp"
#include "solve_within.hpp"
#include "state_search.hpp"

#include "refract/core/apply.hpp"

namespace refract {
namespace {

/// Ruling out a rival takes every state at par, where solving stops at the first win. It may take this many
/// times the nodes, and a few more so that a lucky solve does not starve it.
constexpr std::int64_t rival_effort = 3;
constexpr std::int64_t spare_nodes = 200'000;

std::optional<std::vector<Move>> rival_edits(const Level& level, const KnownWin& known, Budget& budget) {
    std::optional<std::vector<Move>> rival;
    BeamSearch{level, level.board, Aim::SatisfyReceivers, budget}.visit_all(
        known.par, [&](const BeamSearch::Result& result) {
            if (result.board == known.board) {
                return known.par;
            }
            rival = edits_between(level.board, result.board);
            return BeamSearch::stop;
        });
    return rival;
}

} // namespace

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
    const KnownWin known{solution.par(), replay(level, start, solution.moves).board};
    // Ways are counted just where the order of moves is free.
    verdict.rival = solution.ways_at_par ? rival_edits(level, known, comparing)
                                         : search_rival(level, start, known, comparing);
    verdict.is_unique = !verdict.rival && !comparing.is_spent();
    return verdict;
}

} // namespace refract
