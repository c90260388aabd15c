#include "refract/play/help/walkthrough.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"
#include "refract/play/help/circuit_plan.hpp"
#include "refract/solve/cell_options.hpp"

namespace refract {
namespace {

/// Collects the steps of a walkthrough, and keeps track of the position that they have reached.
class WalkthroughBuilder {
public:
    explicit WalkthroughBuilder(const Level& level) : level_(level), state_(start_state(level)) {}

    /// Where order matters, the moves keep their order, and each goal is named before the moves that reach
    /// it.
    void by_milestones(std::span<const Move> win) {
        while (!win.empty() && !is_won_) {
            const std::optional<Milestone> goal = next_milestone(level_, state_, win);
            const std::size_t count = goal ? goal->moves : win.size();
            if (goal) {
                steps_.emplace_back(*goal);
            }
            make(win.first(count));
            win = win.subspan(count);
        }
    }

    void by_routes(const Board& goal, Budget& budget) {
        for (const RouteStep& step : argue_routes(level_, {goal}, budget)) {
            add(step);
        }
    }

    void by_cases(const Board& goal, Budget& budget) {
        if (const std::optional<ShutterNeed> need = find_shutter_need(level_)) {
            steps_.emplace_back(*need);
        }
        while (!is_won_) {
            for (const BoardMessage& step : steps_to_next_piece(level_, state_.board, goal, budget)) {
                const auto* const instruction = std::get_if<Instruction>(&step);
                if (const auto* const reason = std::get_if<RouteStep>(&step)) {
                    add(*reason);
                } else if (instruction != nullptr &&
                           state_.board[*instruction->cell] != goal[*instruction->cell]) {
                    make(instruction->moves);
                } else if (std::holds_alternative<PieceJob>(step)) {
                    steps_.push_back(step);
                }
            }
        }
    }

    void by_reasoning(const Board& goal, Budget& budget) {
        for (const auto& [steps, cell] : argue(level_, {level_.board, goal}, budget)) {
            steps_.insert(steps_.end(), steps.begin(), steps.end());
            make(moves_on_cell(level_, state_.board, goal, cell));
        }
    }

    /// Makes the moves that are still to do, in the order that the light reaches their cells.
    void by_light(const Board& goal) {
        for (const Cell cell : in_order_of_light(level_, state_.board, goal)) {
            make(moves_on_cell(level_, state_.board, goal, cell));
        }
    }

    [[nodiscard]] std::vector<BoardMessage> take_steps() { return std::move(steps_); }

private:
    void add(const RouteStep& step) {
        if (step.moves.empty()) {
            steps_.emplace_back(step);
            return;
        }
        // The step stands for its first move.
        const std::size_t first = steps_.size();
        make(step.moves);
        std::fill_n(steps_.begin() + static_cast<std::ptrdiff_t>(first), steps_.size() > first ? 1 : 0, step);
    }
    /// A win that is not a shortest one may be over before its last move.
    void make(std::span<const Move> moves) {
        for (auto move = moves.begin(); move != moves.end() && !is_won_; ++move) {
            state_ = std::get<Outcome>(apply_move(level_, state_, *move)).state;
            is_won_ = is_solved(level_, state_);
            steps_.emplace_back(Instruction{{*move}, cell_of(*move)});
        }
    }

    const Level& level_;
    State state_;
    bool is_won_ = false;
    std::vector<BoardMessage> steps_;
};

} // namespace

std::vector<BoardMessage> walk_through(const Level& level, const Solution& solution, SearchWatch* watch) {
    Budget budget{{.nodes = most_nodes_for_reasons, .watch = watch}};
    WalkthroughBuilder walker{level};
    if (why_order_matters(level)) {
        walker.by_milestones(*solution.best());
        return walker.take_steps();
    }
    const Board goal = replay(level, start_state(level), *solution.best()).board;
    if (level.is_circuit() && goal != level.board && is_solved(level, State{goal})) {
        walker.by_cases(goal, budget);
    } else if (solution.status == SolveStatus::Solved && solution.par() > 0 && !level.is_circuit()) {
        if (level.has_tray()) {
            walker.by_routes(goal, budget);
        } else {
            walker.by_reasoning(goal, budget);
        }
    }
    walker.by_light(goal);
    return walker.take_steps();
}

} // namespace refract
