#pragma once

#include <atomic>
#include <chrono>
#include <functional>

/// Limits on the time and memory of long background tasks, such as searches.
namespace refract {

/// The clock, pause switch and memory pool that the long tasks of one queue share. The atomic members may be
/// used from any thread; set the others before a task starts.
struct TaskResources {
    using Seconds = std::chrono::duration<double>;

    /// Returns the time since some fixed moment, and may be called from any thread. Tests substitute a clock
    /// that does not depend on the machine's load.
    std::function<Seconds()> clock = [] { return std::chrono::steady_clock::now().time_since_epoch(); };
    /// The time that one search normally gets. Its answer is due within 20 s, and freeing its memory takes a
    /// moment.
    Seconds default_time_limit{19};
    /// The memory that all tasks together may hold. It is under half of 1 GB, because a growing table is
    /// briefly held twice.
    std::size_t most_bytes = std::size_t{450} << 20U;

    /// While this is set, tasks block in `Allowance::fraction_used` and their time stands still. The game
    /// sets it while its window is hidden.
    std::atomic<bool> is_paused{false};
    /// The memory that the tasks have reported, in total.
    std::atomic<std::size_t> bytes{0};
    /// The number of `Allowance` objects that exist.
    std::atomic<std::size_t> allowances{0};
};

/// One long task's time limit and share of the memory pool. The time starts at construction, and the memory
/// is given back at destruction. The resources and the `cancelled` flag must outlive it.
class Allowance {
public:
    Allowance(TaskResources& resources, TaskResources::Seconds time, const std::atomic<bool>& cancelled);
    ~Allowance();
    Allowance(const Allowance&) = delete;
    Allowance& operator=(const Allowance&) = delete;

    /// Records that the task holds `bytes`, blocks during any pause, and returns the fraction of the time
    /// that has been used. The task should call it often, and stop at 1 or more. It returns 1 at once if the
    /// task is cancelled, or if the pool is overdrawn and this task holds more than an equal share of it.
    [[nodiscard]] double fraction_used(std::size_t bytes);

private:
    TaskResources& resources_;
    TaskResources::Seconds time_;
    const std::atomic<bool>& cancelled_;
    /// The start of the task's time, moved forward by the length of each pause.
    TaskResources::Seconds start_ = resources_.clock();
    std::size_t bytes_ = 0;
};

} // namespace refract
