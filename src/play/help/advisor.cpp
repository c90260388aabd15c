#include "refract/play/help/advisor.hpp"

#include "refract/solve/best_effort.hpp"

#include <utility>

namespace refract {
namespace {

/// What can be won could be won before too, so the way back is searched by halves.
DeadEnd way_back(const Game& game, SearchLimits limits) {
    bool has_run_out = false;
    const auto can_be_won = [&](std::size_t undos) {
        const SolveStatus status = solve(game.level(), game.state_before(undos), limits).status;
        has_run_out = has_run_out || status == SolveStatus::Unknown;
        return status != SolveStatus::Unsolvable;
    };
    std::size_t lost = 0;
    std::size_t open = std::min<std::size_t>(1, game.count_steps());
    for (; open == lost || !can_be_won(open); open = std::min(2 * open, game.count_steps())) {
        lost = open;
        if (lost == game.count_steps()) {
            return {};
        }
    }
    while (open - lost > 1) {
        const std::size_t middle = (open + lost) / 2;
        (can_be_won(middle) ? open : lost) = middle;
    }
    return {static_cast<int>(open), !has_run_out};
}

Advisor::Advice advice_from(const Solution& solution) {
    return solution.best() != nullptr ? Advisor::Advice{solution} : BoardMessage{CellHint{}};
}

} // namespace

Advisor::Advisor(const Puzzle& puzzle, std::optional<Solution> known, TaskQueue& tasks)
    : level_(puzzle.level), start_(start_state(level_)), tasks_(tasks), searches_for_par_(!known),
      shortest_(std::move(known)) {
    if (searches_for_par_) {
        search_for_par(level_.solution);
    }
}

void Advisor::search_for_par(std::vector<Move> known) {
    const auto search = [level = level_, from = start_, known = std::move(known)](SearchLimits limits) {
        return solve_at_best(level, from, limits, known).solution;
    };
    par_search_ = start_search(tasks_, Priority::Spare, search, doublings_);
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

std::optional<std::vector<Move>> Advisor::rest_of_known_win(const State& state) const {
    std::optional<std::vector<Move>> rest;
    const bool has_route = shortest_ && shortest_->best_found;
    for (const std::optional<WinningLine>& route :
         {has_route ? WinningLine{start_, *shortest_->best_found} : std::optional<WinningLine>{}, detour_}) {
        const auto moves = route ? moves_to_finish(level_, *route, state) : std::nullopt;
        rest = moves && (!rest || cost(*moves) < cost(*rest)) ? moves : rest;
    }
    return rest;
}

Advisor::Advice Advisor::advise(const Game& game) {
    const State& state = game.state();
    if (is_par(SolveStatus::Unsolvable)) {
        drop_hint();
        return BoardMessage{CommandRefusal::Unwinnable};
    }
    if (ladder_) {
        const bool awaits_win = par_search_ && (!shortest_ || shortest_->best() == nullptr);
        return awaits_win ? BoardMessage{Thinking{}} : ladder_->climb(state.board);
    }
    if (const std::optional<Outlook> answer = hint_search_.take()) {
        const Solution& found = answer->solution;
        has_hint_failed_ = found.status == SolveStatus::Unknown && !found.best_found;
        detour_ = found.best_found ? WinningLine{state, *found.best_found} : detour_;
        return found.status == SolveStatus::Unsolvable ? BoardMessage{answer->lost} : advice_from(found);
    }
    if (const std::optional<std::vector<Move>> rest = rest_of_known_win(state)) {
        drop_hint();
        return Solution{.best_found = rest};
    }
    if (state == start_ && searches_for_par_) {
        return par_search_ ? BoardMessage{Thinking{}} : advice_from(*shortest_);
    }
    if (!hint_search_) {
        const auto search = [game](SearchLimits limits) {
            const Solution found = solve_at_best(game.level(), game.state(), limits, {}).solution;
            return Outlook{found,
                           found.status == SolveStatus::Unsolvable ? way_back(game, limits) : DeadEnd{}};
        };
        hint_search_ = start_search(tasks_, Priority::Awaited, search, doublings_);
    }
    return BoardMessage{Thinking{}};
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
        search_for_par(shortest_->best_found.value_or(level_.solution));
    }
}

} // namespace refract
