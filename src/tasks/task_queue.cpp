#include "refract/tasks/task_queue.hpp"

#include <utility>

namespace refract {

void Job::finish() {
    const std::scoped_lock lock{working};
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
    std::size_t wanted = running_;
    for (const auto& jobs : waiting_) {
        wanted += jobs.size();
    }
    if (on_done_ && workers_.size() < std::min(wanted, most_workers_)) {
        workers_.emplace_back([this] { serve(); });
    }
    changed_.notify_one();
}

std::shared_ptr<Job> TaskQueue::take_next() {
    for (std::size_t rank = 0; rank < waiting_.size() && running_ + rank < most_workers_; ++rank) {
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

void TaskQueue::serve() {
    for (std::unique_lock lock{mutex_}; !is_closing_;) {
        if (const std::shared_ptr<Job> job = take_next()) {
            ++running_;
            lock.unlock();
            job->finish();
            on_done_();
            lock.lock();
            --running_;
        } else {
            changed_.wait(lock);
        }
    }
}

} // namespace refract
