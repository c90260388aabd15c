#include "refract/author/verdict.hpp"

#include "idle.hpp"
#include "possibilities.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/cases.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/tray.hpp"
#include "refract/solve/best_effort.hpp"
#include "refract/solve/tray_solver.hpp"

namespace refract {
namespace {

/// Proving that there is no rival visits every state at par, whereas solving stops at the first win. Each
/// check after solving may take this many times the solver's nodes, plus `extra_nodes` in case the solver was
/// lucky.
constexpr std::int64_t rival_node_factor = 3;
constexpr std::int64_t extra_nodes = 1'000'000;

/// Fills in the verdict's spare pieces, shortcut and ideas. Turning pieces on the board may save pieces from
/// the tray, so on a board with editable cells the wins above par are examined too.
void judge_tray(const Level& level, const Board& won, Verdict& verdict, Budget& budget) {
    bool may_have_other_win = verdict.solution.solutions_at_par != 1;
    const auto note = [&](const Board& board) {
        may_have_other_win = may_have_other_win || board != won;
        if (const int spare = count_pieces(left_in_tray(level, board)); spare > verdict.spare_pieces) {
            verdict.spare_pieces = spare;
            verdict.shortcut = tray_moves_between(level, level.board, board);
        }
        return true;
    };
    note(won);
    if (std::ranges::any_of(level.board, &Tile::is_editable)) {
        // Once a piece is known to be spare, only a win with fewer pieces can change the verdict.
        const int placed = count_pieces(level.tray) - verdict.spare_pieces;
        visit_wins(level, std::numeric_limits<std::int16_t>::max(), budget, note,
                   verdict.spare_pieces > 0 ? placed - 1 : placed);
    }
    if (!may_have_other_win && verdict.spare_pieces == 0 && !budget.is_spent() && !level.is_circuit()) {
        verdict.ideas = ideas_shown(level, won);
    }
}

/// Returns every primary that could appear on the board. With glass, any light can become any primary.
Color colors_made(const Level& level) {
    Color made = Color::None;
    for (std::size_t index = 0; index < level.count_cases(); ++index) {
        for_each_source(board_in_case(level.board, index), [&made](Ray ray) { made |= ray.color; });
    }
    const auto makes_color = [](const Optic& optic) { return traits_of(optic).makes_color; };
    const bool can_shift = std::ranges::any_of(level.board, makes_color, &Tile::optic) ||
                           std::ranges::any_of(level.tray, makes_color, &Stock::piece);
    return can_shift && made != Color::None ? Color::White : made;
}

bool needs_only_drift_period(Level level, SearchLimits limits) {
    if (level.drift_period || level.is_scored_by_layout() ||
        std::ranges::none_of(level.board, drifts, &Tile::optic)) {
        return false;
    }
    level.drift_period = max_drift_period;
    return solve(level, limits).status == SolveStatus::Solved;
}

/// Returns the first simple cause that applies to an unsolvable level, or nothing if none does.
std::optional<Obstruction> find_obstruction(const Level& level, SearchLimits limits) {
    using enum Obstruction::Kind;
    const Color made = colors_made(level);
    if (!has_light_goal(level.board)) {
        return Obstruction{NothingToLight};
    }
    if (made == Color::None) {
        return Obstruction{NoLight};
    }
    const auto [receivers, collector, finishes] = goals_of(level.board);
    std::vector<Cell> to_light;
    if (collector) {
        to_light.push_back(*collector);
    }
    for (const Cell cell : receivers) {
        Color wanted = Color::None;
        for (std::size_t index = 0; index < level.count_cases(); ++index) {
            wanted |= color_in_case(level.board[cell].optic, index);
        }
        if (!includes(made, wanted)) {
            return Obstruction{ColorNotMade, cell, without(wanted, made)};
        }
        if (wanted != Color::None) {
            to_light.push_back(cell);
        }
    }
    if (!finishes.empty() && !level.character) {
        return Obstruction{NoCharacter};
    }
    if (needs_only_drift_period(level, limits)) {
        return Obstruction{NoDriftPeriod};
    }
    const Grid<char> reachable = reachable_cells(level);
    for (const Cell cell : to_light) {
        if (reachable[cell] == 0) {
            return Obstruction{OutOfReach, cell};
        }
    }
    for (const Cell cell : cells_of(level.board, Terrain::Portal)) {
        const auto ends_here = [cell](const auto& link) { return link.first == cell || link.second == cell; };
        if (reachable[cell] != 0 && std::ranges::none_of(level.exits, ends_here)) {
            return Obstruction{LonePortal, cell};
        }
    }
    return std::nullopt;
}

} // namespace

Verdict judge(const Level& level, SearchLimits limits) {
    const State start = start_state(level);
    const BestEffortResult solving = solve_best_effort(level, start, limits, level.solution);
    Verdict verdict;
    verdict.solution = solving.solution;
    const Solution& solution = verdict.solution;
    verdict.effort = solving.positions;
    if (solution.status == SolveStatus::Unsolvable) {
        verdict.obstruction = find_obstruction(level, {.nodes = extra_nodes, .watch = limits.watch});
    }
    if (solution.status != SolveStatus::Solved) {
        return verdict;
    }
    limits.nodes = std::min(limits.nodes, rival_node_factor * solving.nodes + extra_nodes);
    Budget idle_budget{limits};
    verdict.idle = find_idle(level, solution.moves, idle_budget);
    const Board won = replay(level, start, solution.moves).board;
    // A build is meant to leave pieces over, and to have many wins.
    if (level.is_build) {
        return verdict;
    }
    if (level.has_tray()) {
        Budget tray_budget{limits};
        judge_tray(level, won, verdict, tray_budget);
    }
    if (solution.solutions_at_par == 1) {
        verdict.is_unique = true;
        return verdict;
    }

    Budget rival_budget{limits};
    for (const Rival& rival : find_rivals(level, {solution.par(), won}, 1, rival_budget)) {
        verdict.rival = rival.moves;
    }
    verdict.is_unique = !verdict.rival && !rival_budget.is_spent();
    return verdict;
}

} // namespace refract
