#include "refract/play/advisor.hpp"

#include "refract/solve/best_effort.hpp"

#include <utility>

namespace refract {

Advisor::Advisor(const Puzzle& puzzle, std::optional<Solution> known, TaskQueue& tasks)
    : level_(puzzle.level), start_(start_state(level_)), tasks_(tasks), searches_for_par_(!known),
      shortest_(std::move(known)) {
    if (searches_for_par_) {
        par_search_ = start_solving(Priority::Spare, start_, level_.solution);
    }
}

SearchTask<Solution> Advisor::start_solving(Priority priority, const State& from,
                                            std::vector<Move> known) const {
    const auto search = [level = level_, from, known = std::move(known)](SearchLimits limits) {
        return solve_at_best(level, from, limits, known).solution;
    };
    return start_search(tasks_, priority, search, doublings_);
}

void Advisor::advance() {
    if (std::optional<Solution> answer = par_search_.take()) {
        // One that was stopped early may have proven less than the one before.
        answer->lower_bound = std::max(answer->lower_bound, shortest_.value_or(Solution{}).lower_bound);
        shortest_ = std::move(answer);
        if (ladder_) {
            ladder_->learn(*shortest_);
        }
    }
}

Remark Advisor::hint_for(const State& state) {
    if (is_par(SolveStatus::Unsolvable)) {
        drop_hint();
        return Denial::Unwinnable;
    }
    if (ladder_) {
        const bool awaits_win = par_search_ && (!shortest_ || shortest_->best() == nullptr);
        return awaits_win ? Remark{Thinking{}} : ladder_->climb(state.board);
    }
    if (const std::optional<Solution> answer = hint_search_.take()) {
        has_hint_failed_ = answer->status == SolveStatus::Unknown && !answer->best_found;
        detour_ = answer->best_found ? Route{state, *answer->best_found} : detour_;
        return hint_from(level_, state, *answer);
    }
    std::optional<std::vector<Move>> rest;
    const bool has_route = shortest_ && shortest_->best_found;
    for (const std::optional<Route>& route :
         {has_route ? Route{start_, *shortest_->best_found} : std::optional<Route>{}, detour_}) {
        const auto moves = route ? rest_of(level_, *route, state) : std::nullopt;
        rest = moves && (!rest || cost(*moves) < cost(*rest)) ? moves : rest;
    }
    if (rest) {
        drop_hint();
        return hint_from(level_, state, {.best_found = rest});
    }
    if (state == start_ && searches_for_par_) {
        return par_search_ ? Remark{Thinking{}} : hint_from(level_, state, *shortest_);
    }
    if (!hint_search_) {
        hint_search_ = start_solving(Priority::Awaited, state, {});
    }
    return Thinking{};
}

void Advisor::drop_hint() {
    hint_search_ = {};
    has_hint_failed_ = false;
}

std::optional<SearchReport> Advisor::report() const {
    if (const std::optional<SearchReport> hint = hint_search_.report()) {
        // Its figures are not about par.
        return SearchReport{{}, hint->share_gone, hint->time};
    }
    return par_search_ || !ladder_ ? par_search_.report() : ladder_->report();
}

void Advisor::stop() {
    par_search_.stop();
    hint_search_.stop();
    if (ladder_) {
        ladder_->stop();
    }
}

bool Advisor::can_search_longer() const {
    return !is_searching() && (is_par(SolveStatus::Unknown) || has_hint_failed_);
}

void Advisor::search_longer() {
    ++doublings_;
    if (!std::exchange(has_hint_failed_, false)) {
        par_search_ = start_solving(Priority::Spare, start_, shortest_->best_found.value_or(level_.solution));
    }
}

} // namespace refract
