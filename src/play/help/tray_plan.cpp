#include "refract/play/help/tray_plan.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/tray.hpp"

#include <algorithm>

namespace refract {

Board goal_for(const Level& level, const Board& board, const Solution& par, SearchLimits limits) {
    Board stored = replay(level, start_state(level), *par.best()).board;
    if (par.status != SolveStatus::Solved || par.solutions_at_par == 1) {
        return stored;
    }
    limits.nodes = most_nodes_for_reasons;
    Budget budget{limits};
    return nearest_win(level, board, par.par(), budget).value_or(std::move(stored));
}

std::vector<BoardMessage> steps_against_wrong_piece(const Level& level, const Board& board, const Board& goal,
                                                    const ChangedCells& changed, Budget& budget) {
    const std::vector<PlacePiece> suspects = mapped(changed.wrong, [&board](Cell cell) {
        return PlacePiece{cell, board[cell].optic};
    });
    const std::vector<RouteStep> refutation = (level.is_circuit() ? refute_from_one_case : refute_piece)(
        level, {goal, changed.right}, suspects, budget);
    const Cell cell = refutation.empty() ? changed.wrong.front() : refutation.front().need.cell;

    std::vector<BoardMessage> steps{check_placement(changed, cell)};
    steps.insert(steps.end(), refutation.begin(), refutation.end());
    Board undone = board;
    undone[cell] = level.board[cell];
    steps.emplace_back(Instruction{tray_moves_between(level, board, undone), cell});
    return steps;
}

HintPlan plan_tray_hints(const HintRequest& request, SearchLimits limits) {
    const Level& level = request.game.level();
    const Board& board = request.game.state().board;
    const Solution& par = request.from_start.value();
    if (par.best() == nullptr) {
        return {};
    }
    const Board goal = goal_for(level, board, par, limits);
    const ChangedCells changed = compare_with_goal(level, board, goal);
    limits.nodes = most_nodes_for_reasons;
    Budget budget{limits};
    if (!changed.wrong.empty()) {
        return {steps_against_wrong_piece(level, board, goal, changed, budget)};
    }

    const HintMemory& memory = request.memory;
    // A player who has followed the last hint hears the rest of its argument, which builds on what it ruled
    // out.
    const bool goes_on = board == memory.promised_board && board == memory.rest.board;
    const std::vector<RouteStep> argument =
        goes_on ? memory.rest.steps : argue_routes(level, {goal, changed.right}, budget);
    if (argument.empty()) {
        return {{CellHint{CellHint::Kind::AlreadyWon}}};
    }
    const auto placing =
        std::ranges::find_if(argument, [](const RouteStep& step) { return step.placement.has_value(); });
    HintPlan plan{.rest = {board, {placing + 1, argument.end()}}};
    plan.rest.board[placing->placement->cell].optic = placing->placement->piece;

    if (!changed.right.empty() && board != memory.last_board && board != memory.promised_board) {
        plan.steps.emplace_back(check_placement(changed, std::nullopt));
    }
    if (!argument.front().goes_on) {
        plan.steps.emplace_back(WhereToLook{argument.front().need});
    }
    plan.steps.insert(plan.steps.end(), argument.begin(), placing + 1);
    plan.steps.emplace_back(Instruction{placing->moves, placing->placement->cell});
    return plan;
}

} // namespace refract
