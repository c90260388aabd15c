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

namespace refract {

/// The most urgent first. Each leaves a thread free for those above it, so long searches never hold up a
/// save.
enum class Priority : std::uint8_t {
    Saving,
    /// The player has asked for it, or soon will.
    Awaited,
    /// The game can go on without it.
    Spare,
};

/// Set once nobody wants a task's result. Long work should look now and then.
using Cancelled = std::atomic<bool>;

/// What a task shares with its queue.
struct Job {
    /// Does the work here, or waits for the thread that is doing it.
    void finish();

    std::function<void()> work;
    std::exception_ptr failure;
    std::atomic<bool> is_done{false};
    Cancelled is_cancelled{false};
    std::mutex working;
};

/// A result to come. When the last copy goes the work is cancelled, and nothing waits for it to stop.
template <class Result>
class Task {
public:
    /// False for one that was made by default.
    explicit operator bool() const { return state_ != nullptr; }
    [[nodiscard]] bool is_ready() const { return state_ && state_->is_done; }

    /// Waits if need be, and throws what the work threw.
    [[nodiscard]] Result& get() const {
        state_->finish();
        if (state_->failure) {
            std::rethrow_exception(state_->failure);
        }
        return *state_->result;
    }

    /// The result if it is ready, which ends the task.
    std::optional<Result> take() {
        std::optional<Result> result = is_ready() ? std::optional<Result>{std::move(get())} : std::nullopt;
        state_ = result ? nullptr : state_;
        return result;
    }

private:
    friend class TaskQueue;
    struct State : Job {
        std::optional<Result> result;
    };

    std::shared_ptr<State> state_;
};

/// The one place where threads start. It must outlive its tasks.
class TaskQueue {
public:
    /// More than most machines have cores: a short task should share one with a long search, and not wait for
    /// its end.
    static constexpr std::size_t usual_workers = 6;

    /// With no workers there are no threads, and work is done only by `run_waiting` and `Task::get`. Tests
    /// use that to do the same on every run.
    explicit TaskQueue(std::size_t workers = 0) : most_workers_(workers) {}
    ~TaskQueue();
    TaskQueue(const TaskQueue&) = delete;
    TaskQueue& operator=(const TaskQueue&) = delete;

    /// `work` is given a `Cancelled`. It must own all that it uses, as it may outlive its caller.
    template <class Work>
    [[nodiscard]] auto start(Priority priority, Work work) {
        Task<std::invoke_result_t<Work&, const Cancelled&>> task;
        const auto state = std::make_shared<typename decltype(task)::State>();
        state->work = [&own = *state, work = std::move(work)]() mutable {
            own.result.emplace(work(own.is_cancelled));
        };
        task.state_ = {state.get(), [state](Job* /*job*/) { state->is_cancelled = true; }};
        submit(priority, state);
        return task;
    }

    /// Does here what has not been begun, the most urgent first.
    void run_waiting();

    /// True while any task is unfinished, and once more after the last has ended. A caller that looks for
    /// results whenever this was true therefore misses none.
    [[nodiscard]] bool poll_activity();
    [[nodiscard]] Commons& commons() { return commons_; }

private:
    void submit(Priority priority, std::shared_ptr<Job> job);
    /// Counts those that are waiting or running. Needs the lock.
    [[nodiscard]] std::size_t count_unfinished() const;
    /// The most urgent job that may begin, or null. Needs the lock.
    std::shared_ptr<Job> take_next();
    void serve();

    Commons commons_;
    std::size_t most_workers_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::array<std::deque<std::shared_ptr<Job>>, 3> waiting_;
    std::vector<std::thread> workers_;
    std::size_t running_ = 0;
    bool has_ended_task_ = false;
    bool is_closing_ = false;
};

} // namespace refract
