#include "refract/play/help/hint_plan.hpp"

#include "refract/core/movement.hpp"
#include "refract/play/help/circuit_plan.hpp"
#include "refract/play/help/tray_plan.hpp"
#include "refract/solve/best_effort.hpp"
#include "refract/solve/cell_options.hpp"

#include <algorithm>

namespace refract {
namespace {

using HintSteps = std::vector<BoardMessage>;

/// About a fifth of a second, after which the hint does without an argument. The hardest Endless puzzles take
/// a third of this.
constexpr SearchLimits limits_of_argument{.nodes = 1'000'000};

/// Finds the fewest undos that lead to a position which can be won. If a position can be won, so can every
/// position before it, so the number is found by doubling and then by halving.
DeadEnd way_back(const Game& game, SearchLimits limits) {
    bool has_run_out = false;
    const auto can_be_won = [&](std::size_t undos) {
        const SolveStatus status = solve(game.level(), game.state_before(undos), limits).status;
        has_run_out = has_run_out || status == SolveStatus::Unknown;
        return status != SolveStatus::Unsolvable;
    };
    std::size_t too_few = 0;
    std::size_t enough = std::min<std::size_t>(1, game.count_steps());
    while (enough == too_few || !can_be_won(enough)) {
        if (enough == game.count_steps()) {
            return {};
        }
        too_few = enough;
        enough = std::min(2 * enough, game.count_steps());
    }
    while (enough - too_few > 1) {
        const std::size_t middle = (enough + too_few) / 2;
        if (can_be_won(middle)) {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    return {static_cast<int>(enough), !has_run_out};
}

/// The shortest way to finish one of the unproven wins that are already known, if the position is on one.
std::optional<std::vector<Move>> finish_of_known_win(const HintRequest& request) {
    const Level& level = request.game.level();
    std::vector<WinningLine> lines;
    if (request.from_start && request.from_start->best_found) {
        lines.push_back({start_state(level), *request.from_start->best_found});
    }
    if (request.earlier_win) {
        lines.push_back(*request.earlier_win);
    }
    std::optional<std::vector<Move>> shortest;
    for (const WinningLine& line : lines) {
        const std::optional<std::vector<Move>> moves = moves_to_finish(level, line, request.game.state());
        if (moves && (!shortest || cost(*moves) < cost(*shortest))) {
            shortest = moves;
        }
    }
    return shortest;
}

/// The moves that one hint stands for. A plain step says little, so a run of them is given whole, together
/// with a press of the plate that it leads to.
Instruction first_instruction(const Level& level, const State& state, std::span<const Move> win) {
    if (!std::holds_alternative<Walk>(win.front()) && !std::holds_alternative<Press>(win.front())) {
        return {{win.front()}, cell_of(win.front())};
    }
    std::size_t count = 0;
    Cell end = *state.character;
    for (; count < win.size() && std::holds_alternative<Walk>(win[count]); ++count) {
        const Direction direction = std::get<Walk>(win[count]).direction;
        const std::optional<Cell> next = quiet_step(level, state.board, end, direction);
        if (!next && count == 0) {
            return {{win.front()}, stepped(end, direction)};
        }
        if (!next) {
            break;
        }
        end = *next;
    }
    const bool presses = count < win.size() && std::holds_alternative<Press>(win[count]);
    const std::span<const Move> moves = win.first(count + (presses ? 1 : 0));
    return {{moves.begin(), moves.end()}, end};
}

/// The cells that an argument may take as given: they are as `goal` has them, and the player has set them,
/// marked them or been told of them.
std::vector<Cell> settled_cells(const HintRequest& request, const Board& goal) {
    const Level& level = request.game.level();
    const Board& board = request.game.state().board;
    const Light light = trace(level, goal);
    std::vector<Cell> cells = editable_cells(board);
    std::erase_if(cells, [&](Cell cell) {
        const auto told = request.memory.settled.find(cell);
        const bool is_claimed = board[cell] != level.board[cell] ||
                                std::ranges::count(request.marked_cells, cell) > 0 ||
                                (told != request.memory.settled.end() && told->second == board[cell].optic);
        // A mirror that the win leaves in the dark is not right, only harmless.
        return !is_claimed || board[cell] != goal[cell] || (board[cell].has_optic() && !light.is_lit(cell));
    });
    return cells;
}

/// Returns no steps if no argument is found in time.
HintSteps argument_steps(const HintRequest& request, std::span<const Move> win) {
    const Level& level = request.game.level();
    const Board& board = request.game.state().board;
    const Board goal = replay(level, request.game.state(), win).board;
    Budget budget{limits_of_argument};
    const std::vector<Cell> mistakes = compare_with_goal(level, board, goal).wrong;
    HintSteps steps;
    for (const auto& [deductions, cell] :
         argue(level, {board, goal, settled_cells(request, goal), 1, mistakes}, budget)) {
        steps.emplace_back(CellHint{CellHint::Kind::Look, cell});
        steps.insert(steps.end(), deductions.begin(), deductions.end());
        steps.emplace_back(Instruction{moves_on_cell(level, board, goal, cell), cell});
    }
    return steps;
}

/// Explains the start of the best win in `solution`, or returns no steps if it has none.
HintSteps steps_toward(const HintRequest& request, const Solution& solution) {
    if (solution.best() == nullptr) {
        return {};
    }
    const Level& level = request.game.level();
    const State& state = request.game.state();
    const std::span<const Move> win = *solution.best();
    HintSteps steps;
    std::optional<CellHint> pointer = hint_from(level, state, win);
    if (why_order_matters(level)) {
        const std::optional<Milestone> goal = next_milestone(level, state, win);
        if (goal && request.memory.last_goal != std::pair{goal->kind, goal->cell}) {
            steps.emplace_back(*goal);
            // The goal has pointed to that cell already.
            if (pointer == CellHint{CellHint::Kind::Look, goal->from}) {
                pointer.reset();
            }
        }
    } else if (solution.status == SolveStatus::Solved) {
        if (HintSteps argument = argument_steps(request, win); !argument.empty()) {
            return argument;
        }
    }
    if (pointer) {
        steps.emplace_back(*pointer);
    }
    if (!win.empty()) {
        steps.emplace_back(first_instruction(level, state, win));
    }
    return steps;
}

} // namespace

void HintMemory::remember(const BoardMessage& step, const Board& board) {
    last_board = board;
    std::visit(Overloaded{[this](const Milestone& goal) {
                              last_goal = {goal.kind, goal.cell};
                          },
                          [this](const Deduction& deduction) {
                              if (deduction.suppositions.empty() && deduction.left.included.size() == 1) {
                                  settled[deduction.left.cell] = deduction.left.included.front();
                              }
                          },
                          [&](const RouteStep& reason) {
                              if (reason.placement) {
                                  promised_board = board;
                                  promised_board[reason.placement->cell].optic = reason.placement->piece;
                              }
                          },
                          [this](const ShutterNeed& /*need*/) { knows_shutter_need = true; },
                          [](const auto& /*other*/) {}},
               step);
}

HintPlan plan_hints(const HintRequest& request, SearchLimits limits) {
    const Game& game = request.game;
    if (game.level().is_circuit() || game.level().is_build) {
        return plan_circuit_hints(request, limits);
    }
    if (game.level().has_tray()) {
        return plan_tray_hints(request, limits);
    }
    if (const std::optional<std::vector<Move>> finish = finish_of_known_win(request)) {
        return {steps_toward(request, {.best_found = finish})};
    }
    if (request.from_start && game.state() == start_state(game.level())) {
        return {steps_toward(request, *request.from_start)};
    }
    const Solution found = solve_best_effort(game.level(), game.state(), limits, {}).solution;
    if (found.status == SolveStatus::Unsolvable) {
        return {{way_back(game, limits)}};
    }
    HintPlan plan{steps_toward(request, found)};
    if (found.best_found) {
        plan.unproven_win = {game.state(), *found.best_found};
    }
    return plan;
}

std::optional<CellHint> hint_from(const Level& level, const State& state, std::span<const Move> win) {
    if (win.empty()) {
        return CellHint{CellHint::Kind::AlreadyWon};
    }
    if (std::holds_alternative<Wait>(win.front())) {
        return std::nullopt;
    }
    const auto [moves, cell] = first_instruction(level, state, win);
    if (std::holds_alternative<Walk>(moves.back())) {
        return CellHint{CellHint::Kind::Go, cell};
    }
    return CellHint{
        std::holds_alternative<Press>(moves.back()) ? CellHint::Kind::Press : CellHint::Kind::Look, cell};
}

} // namespace refract
