#pragma once

#include "refract/tasks/task_queue.hpp"

#include <map>
#include <string>

namespace refract {

/// Writes in the background, so that a slow disk never stalls a frame. It retries until each write succeeds.
class Autosaver {
public:
    /// Told when saving starts to fail, and when it works again.
    using Listener = std::function<void(std::string message)>;
    /// Throws `FileError` if it fails, and may then be called again.
    using Write = std::function<void()>;

    Autosaver(TaskQueue& tasks, Listener listener) : tasks_(tasks), listener_(std::move(listener)) {}
    /// Makes one last attempt at anything unsaved.
    ~Autosaver();
    Autosaver(const Autosaver&) = delete;
    Autosaver& operator=(const Autosaver&) = delete;

    /// Replaces any write that is still waiting under the same `subject`.
    void submit(const std::string& subject, Write write);

    /// Must be called when a task has ended, and every second or so while `is_failing`.
    void advance(float seconds);
    [[nodiscard]] bool is_failing() const { return is_failing_; }
    [[nodiscard]] bool is_idle() const { return !writing_ && waiting_.writes.empty(); }

private:
    struct Batch {
        std::map<std::string, Write> writes;
        std::optional<std::string> failure{};
    };

    /// Returns those that fail.
    static Batch attempt(Batch batch);

    TaskQueue& tasks_;
    Listener listener_;
    Batch waiting_;
    /// One at a time, so that an older write never lands on a newer.
    Task<Batch> writing_;
    float until_retry_ = 0;
    bool is_failing_ = false;
};

} // namespace refract
