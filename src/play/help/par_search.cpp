#include "refract/play/help/par_search.hpp"

#include "refract/solve/best_effort.hpp"

#include <algorithm>

namespace refract {

ParSearch::ParSearch(Level level, std::optional<Solution> known, TaskQueue& tasks)
    : level_(std::move(level)), tasks_(tasks), was_needed_(!known), result_(std::move(known)) {
    if (was_needed_) {
        restart(0);
    }
}

void ParSearch::restart(int doublings) {
    const std::vector<Move>& best_win =
        result_ && result_->best_found ? *result_->best_found : level_.solution;
    const auto search = [level = level_, best_win](SearchLimits limits) {
        return solve_best_effort(level, start_state(level), limits, best_win).solution;
    };
    task_ = start_search(tasks_, Priority::Spare, search, doublings);
}

bool ParSearch::poll() {
    if (!task_.is_ready()) {
        return false;
    }
    Solution& answer = task_.get();
    // A search that was stopped early may have proven less than the one before it.
    answer.lower_bound = std::max(answer.lower_bound, result_ ? result_->lower_bound : 0);
    result_ = answer;
    task_ = {};
    return true;
}

} // namespace refract
