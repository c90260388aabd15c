#pragma once

#include "refract/search/solver.hpp"

#include <functional>
#include <future>
#include <thread>

namespace refract {

/// One search on a thread of its own. Destroying it cancels the search.
class BackgroundSolver {
public:
    /// `on_done` is called on that thread, once `result` has an answer.
    BackgroundSolver(Level level, State from, std::function<void()> on_done);
    ~BackgroundSolver();
    BackgroundSolver(const BackgroundSolver&) = delete;
    BackgroundSolver& operator=(const BackgroundSolver&) = delete;

    /// Never blocks.
    [[nodiscard]] std::optional<Solution> result() const;

private:
    std::atomic<bool> cancelled_{false};
    std::promise<Solution> promise_;
    std::shared_future<Solution> answer_{promise_.get_future()};
    std::thread thread_;
};

} // namespace refract
