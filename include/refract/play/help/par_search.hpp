#pragma once

#include "refract/play/help/search_task.hpp"
#include "refract/solve/solver.hpp"

namespace refract {

/// Finds the par of the level that is being played, in the background. Par is the fewest moves that win.
class ParSearch {
public:
    /// Starts the search, unless `known` has a value. That is then the result, even if its status is
    /// `Unknown`.
    ParSearch(Level level, std::optional<Solution> known, TaskQueue& tasks);

    /// The latest answer, or nothing before the first. If the search ran out of time, its status is `Unknown`
    /// and it holds the bound and the best win that were reached.
    [[nodiscard]] const std::optional<Solution>& result() const { return result_; }
    [[nodiscard]] bool has_status(SolveStatus status) const { return result_ && result_->status == status; }
    /// False if the answer was given to the constructor.
    [[nodiscard]] bool was_needed() const { return was_needed_; }
    /// True until `poll` has taken in the answer.
    [[nodiscard]] bool is_running() const { return static_cast<bool>(task_); }
    [[nodiscard]] std::optional<SearchReport> report() const { return task_.report(); }

    /// Takes in the answer if it has come, and returns whether it had.
    bool poll();
    /// Makes the search answer now with what it knows.
    void stop() { task_.stop(); }
    /// Searches again, with the usual time doubled `doublings` times. The best win so far is kept.
    void restart(int doublings);

private:
    Level level_;
    TaskQueue& tasks_;
    bool was_needed_;
    std::optional<Solution> result_;
    SearchTask<Solution> task_;
};

} // namespace refract
