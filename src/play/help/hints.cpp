#include "refract/play/help/hints.hpp"

#include <algorithm>

namespace refract {

void Hints::follow_par() {
    if (game_.level().is_scored_by_layout()) {
        // The steps so far may lead to a longer win.
        drop_plan();
        memory_.rest = {};
    }
}

void Hints::drop_plan(bool has_gone_back) {
    planning_ = {};
    steps_.clear();
    steps_given_ = 0;
    has_given_up_ = false;
    if (has_gone_back) {
        memory_.last_goal.reset();
    }
}

bool Hints::relies_on_par() const {
    return game_.level().is_scored_by_layout() ||
           (par_.was_needed() && game_.state() == start_state(game_.level()));
}

bool Hints::can_plan() const {
    const bool knows_win = par_.result() && par_.result()->best() != nullptr;
    return knows_win || !relies_on_par() || !par_.is_running();
}

HintRequest Hints::request() const {
    HintRequest request{.game = game_, .memory = memory_, .earlier_win = unproven_win_};
    for (const auto& [cell, mark] : notebook_.markup().marks) {
        if (!trial_slope(mark) && notebook_.mark_on(cell)) {
            request.marked_cells.push_back(cell);
        }
    }
    if (par_.was_needed() || game_.level().is_scored_by_layout()) {
        request.from_start = par_.result();
    }
    return request;
}

std::optional<BoardMessage> Hints::take_step(int doublings) {
    if (par_.has_status(SolveStatus::Unsolvable)) {
        drop_plan();
        return CommandRefusal::Unwinnable;
    }
    if (std::optional<HintPlan> plan = planning_.take()) {
        has_given_up_ = plan->steps.empty() && !relies_on_par();
        if (plan->steps.empty()) {
            return CellHint{CellHint::Kind::Unknown};
        }
        steps_ = std::move(plan->steps);
        memory_.rest = std::move(plan->rest);
        if (plan->unproven_win) {
            unproven_win_ = std::move(plan->unproven_win);
        }
    }
    if (steps_.empty()) {
        if (!planning_ && can_plan()) {
            const auto plan = [request = request()](SearchLimits limits) {
                return plan_hints(request, limits);
            };
            planning_ = start_search(tasks_, Priority::Awaited, plan, doublings);
        }
        return std::nullopt;
    }
    steps_given_ = std::min(steps_given_ + 1, steps_.size());
    const BoardMessage& step = steps_[steps_given_ - 1];
    memory_.remember(step, game_.state().board);

    return step;
}

void Hints::repeat_step() {
    if (steps_given_ > 0 && !std::holds_alternative<PlacementCheck>(steps_[steps_given_ - 1])) {
        --steps_given_;
    }
}

NextHint Hints::next() const {
    if (steps_.empty()) {
        return NextHint::Other;
    }
    return std::visit(Overloaded{[](const CellHint&) { return NextHint::Cell; },
                                 [](const Deduction&) { return NextHint::Reason; },
                                 [](const RouteStep&) { return NextHint::Reason; },
                                 [](const Instruction&) { return NextHint::TheMove; },
                                 [](const auto& /*other*/) { return NextHint::Other; }},
                      steps_[std::min(steps_given_, steps_.size() - 1)]);
}

std::optional<SearchReport> Hints::report() const {
    std::optional<SearchReport> report = planning_.report();
    if (report) {
        // The bounds that these searches reach are not about par, and would be taken for that.
        report->progress = {};
    }
    return report;
}

} // namespace refract
