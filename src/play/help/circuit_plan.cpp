#include "refract/play/help/circuit_plan.hpp"

#include "refract/play/help/tray_plan.hpp"
#include "refract/solve/cell_options.hpp"

namespace refract {

std::vector<BoardMessage> steps_to_next_piece(const Level& level, const Board& board, const Board& goal,
                                              Budget& budget) {
    std::vector<BoardMessage> steps;
    Cell cell = in_order_of_light(level, board, goal).front();
    const std::vector<RouteStep> argument =
        argue_from_one_case(level, {goal, compare_with_goal(level, board, goal).right}, budget);
    if (!argument.empty() &&
        board[argument.back().placement->cell] != goal[argument.back().placement->cell]) {
        cell = argument.back().placement->cell;
        steps.emplace_back(WhereToLook{argument.front().need, argument.front().in_case});
        steps.insert(steps.end(), argument.begin(), argument.end());
    } else {
        if (const std::optional<PieceJob> job = job_of(level, goal, cell)) {
            steps.emplace_back(*job);
        }
        steps.emplace_back(CellHint{CellHint::Kind::Look, cell});
    }
    steps.emplace_back(Instruction{moves_on_cell(level, board, goal, cell), cell});
    return steps;
}

HintPlan plan_circuit_hints(const HintRequest& request, SearchLimits limits) {
    const Game& game = request.game;
    const Level& level = game.level();
    const Board& board = game.state().board;
    const std::optional<CaseFault> fault = find_case_fault(level, game.cases(), game.shown_case());
    if (!fault) {
        return {{CellHint{CellHint::Kind::AlreadyWon}}};
    }
    HintPlan plan{{*fault}};
    if (const std::optional<ShutterNeed> need = find_shutter_need(level);
        need && cells_holding<Shutter>(board).empty() && !request.memory.knows_shutter_need) {
        plan.steps.emplace_back(*need);
    }
    if (level.is_build || request.from_start.value().best() == nullptr) {
        return plan;
    }
    const Board goal = goal_for(level, board, *request.from_start, limits);
    const ChangedCells changed = compare_with_goal(level, board, goal);
    limits.nodes = most_nodes_for_reasons;
    Budget budget{limits};
    const std::vector<BoardMessage> rest =
        changed.wrong.empty() ? steps_to_next_piece(level, board, goal, budget)
                              : steps_against_wrong_piece(level, board, goal, changed, budget);
    plan.steps.insert(plan.steps.end(), rest.begin(), rest.end());
    return plan;
}

} // namespace refract
