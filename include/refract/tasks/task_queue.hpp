#pragma once

#include "refract/tasks/allowance.hpp"

#include <array>
#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

/// The thread pool for all background work. A task owns its input, and is cancelled by dropping its handle.
/// Workers never call back or wake the main loop: the loop polls for results while `poll_activity` is true.
namespace refract {

/// How urgent a task is, the most urgent first. A task starts only if that leaves one worker free for each
/// priority above its own, so long searches never hold up a save.
enum class Priority : std::uint8_t {
    /// The task writes the player's data to disk.
    Saving,
    /// The player has asked for the result, or soon will: a hint, a verdict, a generated puzzle, a list of
    /// levels.
    Awaited,
    /// The game can go on without the result, such as the par of a custom level.
    Spare,
};

/// A flag that is set once nobody wants a task's result. Long work should check it regularly and return
/// early.
using CancelFlag = std::atomic<bool>;

/// The state that a task shares with its queue, apart from the result.
struct Job {
    /// Does the work on the calling thread, or waits for the thread that is already doing it. An exception
    /// from the work is stored in `failure`.
    void finish();

    std::function<void()> work;
    std::exception_ptr failure;
    std::atomic<bool> is_done{false};
    CancelFlag is_cancelled{false};
    /// Held by the thread that is doing the work.
    std::mutex work_mutex;
};

/// A handle to the future result of background work. Destroying the last copy cancels the work, and does not
/// wait for it to stop.
template <class Result>
class Task {
public:
    /// Returns false for a handle that is default-constructed, or whose result has been taken.
    explicit operator bool() const { return state_ != nullptr; }
    [[nodiscard]] bool is_ready() const { return state_ && state_->is_done; }

    /// Returns the result, or rethrows what the work threw. If the work has not begun, it runs on the calling
    /// thread; if it is running, this waits. The handle must not be empty.
    [[nodiscard]] Result& get() const {
        state_->finish();
        if (state_->failure) {
            std::rethrow_exception(state_->failure);
        }
        return *state_->result;
    }

    /// Moves the result out and empties this handle, or returns nothing if the result is not ready. Rethrows
    /// what the work threw.
    std::optional<Result> take() {
        if (!is_ready()) {
            return std::nullopt;
        }
        std::optional<Result> result{std::move(get())};
        state_ = nullptr;
        return result;
    }

private:
    friend class TaskQueue;
    /// A job together with the place for its result.
    struct State : Job {
        std::optional<Result> result;
    };

    std::shared_ptr<State> state_;
};

/// Runs tasks on worker threads, which it starts as they are needed. No other code starts a thread. The queue
/// must outlive its tasks. Its destructor waits for running work, and does not begin work that is waiting.
class TaskQueue {
public:
    /// This is more than most machines have cores, so that a short task shares a core with a long search
    /// instead of waiting for it to end.
    static constexpr std::size_t default_workers = 6;

    /// With no workers there are no threads, and work is done only by `run_waiting` and `Task::get`, which
    /// makes tests deterministic. It takes three workers to serve every priority.
    explicit TaskQueue(std::size_t workers = 0) : most_workers_(workers) {}
    ~TaskQueue();
    TaskQueue(const TaskQueue&) = delete;
    TaskQueue& operator=(const TaskQueue&) = delete;

    /// Queues `work`, which is called with a `const CancelFlag&`, and returns the handle to its result.
    /// `work` must own everything that it uses, because it may outlive its caller.
    template <class Work>
    [[nodiscard]] auto start(Priority priority, Work work) {
        Task<std::invoke_result_t<Work&, const CancelFlag&>> task;
        const auto state = std::make_shared<typename decltype(task)::State>();
        state->work = [&own = *state, work = std::move(work)]() mutable {
            own.result.emplace(work(own.is_cancelled));
        };
        // The handles get a reference count of their own, whose deleter cancels the work.
        task.state_ = {state.get(), [state](Job* /*job*/) { state->is_cancelled = true; }};
        submit(priority, state);
        return task;
    }

    /// Runs the waiting tasks on the calling thread, the most urgent first.
    void run_waiting();

    /// Returns true while any task is waiting or running, and once more after a worker has ended the last
    /// one. A caller that looks for results whenever this returns true therefore misses none.
    [[nodiscard]] bool poll_activity();
    [[nodiscard]] TaskResources& resources() { return resources_; }

private:
    void submit(Priority priority, std::shared_ptr<Job> job);
    /// Counts the jobs that are waiting or running. The caller must hold `mutex_`.
    [[nodiscard]] std::size_t count_unfinished() const;
    /// Removes and returns the most urgent job that may begin, or null if there is none. It discards the
    /// cancelled jobs that it passes. The caller must hold `mutex_`.
    std::shared_ptr<Job> take_next();
    void run_worker();

    TaskResources resources_;
    std::size_t most_workers_;
    std::mutex mutex_;
    std::condition_variable changed_;
    /// One queue for each priority.
    std::array<std::deque<std::shared_ptr<Job>>, 3> waiting_;
    std::vector<std::thread> workers_;
    std::size_t running_ = 0;
    bool has_ended_task_ = false;
    bool is_closing_ = false;
};

} // namespace refract
