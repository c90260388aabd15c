#include "refract/author/verdict.hpp"

#include "idle.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/tray.hpp"
#include "refract/solve/best_effort.hpp"
#include "refract/solve/tray_solver.hpp"

namespace refract {
namespace {

/// Ruling out a rival takes every state at par, where solving stops at the first win. It may take this many
/// times the nodes, and a few more so that a lucky solve does not starve it.
constexpr std::int64_t rival_effort = 3;
constexpr std::int64_t spare_nodes = 200'000;

/// Turning pieces on the board may spare some from the tray, so wins above par count too.
void judge_tray(const Level& level, const Board& won, Verdict& verdict, Budget& budget) {
    bool has_other_win = verdict.solution.ways_at_par > 1;
    const auto note = [&](const Board& board) {
        has_other_win = has_other_win || board != won;
        if (const int spare = count_pieces(left_in_tray(level, board)); spare > verdict.spare_pieces) {
            verdict.spare_pieces = spare;
            verdict.shortcut = tray_moves_between(level, level.board, board);
        }
        return true;
    };
    note(won);
    if (std::ranges::any_of(level.board, &Tile::is_editable)) {
        visit_wins(level, std::numeric_limits<std::int16_t>::max(), budget, note);
    }
    if (!has_other_win && verdict.spare_pieces == 0 && !budget.is_spent()) {
        verdict.ideas = ideas_shown(level, won);
    }
}

} // namespace

Verdict judge(const Level& level, SearchLimits limits) {
    const State start = start_state(level);
    const Effort solving = solve_at_best(level, start, limits, level.solution);
    Verdict verdict;
    verdict.solution = solving.solution;
    const Solution& solution = verdict.solution;
    if (solution.status != SolveStatus::Solved) {
        return verdict;
    }
    Budget checking{{.nodes = spare_nodes, .watch = limits.watch}};
    verdict.idle = find_idle(level, solution.moves, checking);
    limits.nodes = std::min(limits.nodes, rival_effort * solving.nodes + spare_nodes);
    const Board won = replay(level, start, solution.moves).board;
    if (level.has_tray()) {
        Budget looking{limits};
        judge_tray(level, won, verdict, looking);
    }
    if (solution.ways_at_par == 1) {
        verdict.is_unique = true;
        return verdict;
    }

    Budget comparing{limits};
    for (const Rival& rival : find_rivals(level, {solution.par(), won}, 1, comparing)) {
        verdict.rival = rival.moves;
    }
    verdict.is_unique = !verdict.rival && !comparing.is_spent();
    return verdict;
}

} // namespace refract
