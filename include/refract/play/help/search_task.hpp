#pragma once

#include "refract/solve/budget.hpp"
#include "refract/tasks/task_queue.hpp"

namespace refract {

/// How a running search is getting on, for showing to the player.
struct SearchReport {
    SearchProgress progress{};
    /// How much of its time the search has used, from 0 to about 1. It jumps to 1 if the search is stopped,
    /// or if searches hold too much memory.
    double fraction_used = 0;
    /// The time that it may take in all.
    TaskResources::Seconds time{};

    /// True after the first second. Most searches end before anyone has waited for them, and are never shown.
    [[nodiscard]] bool is_long() const { return fraction_used * time.count() >= 1; }
};

/// Carries progress from a search's thread to its caller, and a request to stop the other way.
class SearchMonitor {
public:
    explicit SearchMonitor(TaskResources::Seconds time) : report_{.time = time} {}

    [[nodiscard]] SearchReport report() const;
    void stop() { is_stopped_ = true; }

    /// Calls `search` with limits that end it when its time or memory is up. Runs on the search's thread.
    void run(TaskResources& resources, const CancelFlag& cancelled,
             const std::function<void(SearchLimits)>& search);

private:
    class Watch;

    mutable std::mutex mutex_;
    SearchReport report_;
    std::atomic<bool> is_stopped_{false};
};

/// A background search, which can be watched and stopped, and ends within its time and memory on any level.
template <class Result>
class SearchTask : public Task<Result> {
public:
    SearchTask() = default;
    SearchTask(Task<Result> task, std::shared_ptr<SearchMonitor> monitor)
        : Task<Result>(std::move(task)), monitor_(std::move(monitor)) {}

    /// Empty unless the search is running.
    [[nodiscard]] std::optional<SearchReport> report() const {
        return *this && !this->is_ready() ? std::optional{monitor_->report()} : std::nullopt;
    }

    /// Makes the search answer soon, with what it knows by then.
    void stop() {
        if (monitor_) {
            monitor_->stop();
        }
    }

private:
    std::shared_ptr<SearchMonitor> monitor_;
};

/// Starts `search`, a function of `SearchLimits`, with the usual time doubled `doublings` times. If memory
/// runs out, the result is default-constructed, which for every search means "unknown".
template <class Search>
[[nodiscard]] auto start_search(TaskQueue& tasks, Priority priority, Search search, int doublings = 0) {
    using Result = decltype(search({}));
    constexpr int most_doublings = 10;
    const auto monitor = std::make_shared<SearchMonitor>(tasks.resources().default_time_limit *
                                                         (1 << std::min(doublings, most_doublings)));
    return SearchTask<Result>{
        tasks.start(priority,
                    [search, monitor, &resources = tasks.resources()](const CancelFlag& cancelled) {
                        Result result{};
                        monitor->run(resources, cancelled,
                                     [&](SearchLimits limits) { result = search(limits); });
                        return result;
                    }),
        monitor};
}

} // namespace refract
