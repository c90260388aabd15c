#include "refract/tasks/task_queue.hpp"

#include <utility>

namespace refract {

void Job::finish() {
    const std::scoped_lock lock{work_mutex};
    try {
        if (work) {
            std::exchange(work, {})();
        }
    } catch (...) {
        failure = std::current_exception();
    }
    is_done = true;
}

TaskQueue::~TaskQueue() {
    {
        const std::scoped_lock lock{mutex_};
        is_closing_ = true;
    }
    changed_.notify_all();
    for (std::thread& worker : workers_) {
        worker.join();
    }
}

void TaskQueue::submit(Priority priority, std::shared_ptr<Job> job) {
    const std::scoped_lock lock{mutex_};
    waiting_.at(static_cast<std::size_t>(priority)).push_back(std::move(job));
    if (workers_.size() < std::min(count_unfinished(), most_workers_)) {
        workers_.emplace_back([this] { run_worker(); });
    }
    changed_.notify_one();
}

std::size_t TaskQueue::count_unfinished() const {
    std::size_t count = running_;
    for (const auto& jobs : waiting_) {
        count += jobs.size();
    }
    return count;
}

bool TaskQueue::poll_activity() {
    const std::scoped_lock lock{mutex_};
    return std::exchange(has_ended_task_, false) || count_unfinished() > 0;
}

std::shared_ptr<Job> TaskQueue::take_next() {
    const auto has_room_for = [this](std::size_t rank) {
        return most_workers_ == 0 || running_ + rank < most_workers_;
    };
    for (std::size_t rank = 0; rank < waiting_.size() && has_room_for(rank); ++rank) {
        for (auto& jobs = waiting_.at(rank); !jobs.empty();) {
            std::shared_ptr<Job> job = std::move(jobs.front());
            jobs.pop_front();
            if (!job->is_cancelled) {
                return job;
            }
        }
    }
    return nullptr;
}

void TaskQueue::run_waiting() {
    std::unique_lock lock{mutex_};
    while (const std::shared_ptr<Job> job = take_next()) {
        lock.unlock();
        job->finish();
        lock.lock();
    }
}

void TaskQueue::run_worker() {
    for (std::unique_lock lock{mutex_}; !is_closing_;) {
        if (const std::shared_ptr<Job> job = take_next()) {
            ++running_;
            lock.unlock();
            job->finish();
            lock.lock();
            has_ended_task_ = true;
            --running_;
        } else {
            changed_.wait(lock);
        }
    }
}

} // namespace refract
