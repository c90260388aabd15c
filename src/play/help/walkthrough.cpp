#include "refract/play/help/walkthrough.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"
#include "refract/solve/cell_options.hpp"
#include "refract/solve/tray_solver.hpp"

namespace refract {
namespace {

/// Far more than any shipped level takes.
constexpr std::int64_t most_nodes_for_reasons = 8'000'000;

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

    void give_tray_reasons(const Solution& solution, const Board& goal, Budget& budget) {
        if (const std::optional<Shortage> shortage = find_shortage(level_, solution.par(), budget)) {
            steps_.emplace_back(*shortage);
        }
        const bool is_only_win = boards_at_par(level_, solution.par(), 2, budget).size() == 1;
        if (const std::optional<KeyIdea> key = key_idea(level_, goal, is_only_win && !budget.is_spent())) {
            steps_.emplace_back(*key);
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
    if (solution.status == SolveStatus::Solved && solution.par() > 0) {
        if (level.has_tray()) {
            walker.give_tray_reasons(solution, goal, budget);
        } else {
            walker.by_reasoning(goal, budget);
        }
    }
    walker.by_light(goal);
    return walker.take_steps();
}

} // namespace refract
