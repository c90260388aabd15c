#pragma once

#include "refract/solve/budget.hpp"
#include "refract/tasks/task_queue.hpp"

namespace refract {

/// A search that is under way, as a player is told of it.
struct SearchReport {
    SearchProgress progress{};
    double share_gone = 0;
    Commons::Seconds time{};

    /// Most searches end before anyone has waited for them, and are never shown.
    [[nodiscard]] bool is_long() const { return share_gone * time.count() >= 1; }
};

/// Goes between a search's thread and its caller's.
class SearchMonitor {
public:
    explicit SearchMonitor(Commons::Seconds time) : report_{.time = time} {}

    [[nodiscard]] SearchReport report() const;
    void stop() { is_stopped_ = true; }

    /// Runs on the search's thread.
    void run(Commons& commons, const Cancelled& cancelled, const std::function<void(SearchLimits)>& search);

private:
    class Watch;

    mutable std::mutex mutex_;
    SearchReport report_;
    std::atomic<bool> is_stopped_{false};
};

/// A task that ends within its time and memory, whatever it is given.
template <class Result>
class SearchTask : public Task<Result> {
public:
    SearchTask() = default;
    SearchTask(Task<Result> task, std::shared_ptr<SearchMonitor> monitor)
        : Task<Result>(std::move(task)), monitor_(std::move(monitor)) {}

    /// Nothing unless it is running.
    [[nodiscard]] std::optional<SearchReport> report() const {
        return *this && !this->is_ready() ? std::optional{monitor_->report()} : std::nullopt;
    }

    /// It then answers with what it knows.
    void stop() {
        if (monitor_) {
            monitor_->stop();
        }
    }

private:
    std::shared_ptr<SearchMonitor> monitor_;
};

/// Starts `search`, which takes its limits. Its time is doubled so many times. If memory runs out the answer
/// is a default one: "unknown".
template <class Search>
[[nodiscard]] auto start_search(TaskQueue& tasks, Priority priority, Search search, int doublings = 0) {
    using Result = decltype(search({}));
    constexpr int most_doublings = 10;
    const auto monitor = std::make_shared<SearchMonitor>(tasks.commons().usual_time *
                                                         (1 << std::min(doublings, most_doublings)));
    return SearchTask<Result>{
        tasks.start(priority,
                    [search, monitor, &commons = tasks.commons()](const Cancelled& cancelled) {
                        Result result{};
                        monitor->run(commons, cancelled,
                                     [&](SearchLimits limits) { result = search(limits); });
                        return result;
                    }),
        monitor};
}

} // namespace refract
