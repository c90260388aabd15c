#pragma once

#include "refract/core/phrase.hpp"
#include "refract/tasks/task_queue.hpp"

#include <map>
#include <string>

namespace refract {

/// Writes in the background, so that a slow disk never stalls a frame. It retries until each write succeeds.
///
/// A write has three steps, and the next is not prepared until the last has finished. So no state is shared
/// between threads, and an older write never lands on a newer.
class Autosaver {
public:
    /// Back on the caller's thread, takes note of what the disk now holds.
    using Finish = std::function<void()>;
    /// Runs in the background, and owns all that it uses. Throws `FileError` if it fails.
    using Write = std::function<Finish()>;
    /// Takes a copy of what is to be written, anew for each attempt.
    using Prepare = std::function<Write()>;
    /// Is told what the player should know: that saving fails, that it works again, or where work has gone.
    using Listener = std::function<void(Phrase message)>;

    Autosaver(TaskQueue& tasks, Listener listener) : tasks_(tasks), listener_(std::move(listener)) {}

    /// Replaces any write that is still waiting under the same `subject`. Whoever gives `prepare` a reference
    /// to itself must call `flush` before it goes.
    void submit(const std::string& subject, Prepare prepare);
    void notify(Phrase message) { listener_(std::move(message)); }

    /// Must be called when a task has ended, and every second or so unless `is_idle`.
    void advance(float seconds);
    /// Makes the next attempt at once, and counts no earlier failure against it.
    void try_again();
    /// Waits for the attempt that is under way, and begins no other.
    void await_attempt();
    /// Waits for one last attempt at anything unsaved, and then forgets it.
    void flush();

    [[nodiscard]] bool is_idle() const { return !writing_ && waiting_.empty(); }
    /// A write has begun and is not yet noted, so the disk may hold what nobody knows of.
    [[nodiscard]] bool is_writing(std::string_view subject_prefix) const;
    /// Why the last attempt failed, or that the present one is taking too long.
    [[nodiscard]] const std::optional<Phrase>& failure() const { return failure_; }
    /// A write has begun, and the disk does not answer. Waiting for it may take for ever.
    [[nodiscard]] bool is_stuck() const;

private:
    using PendingWrites = std::map<std::string, Prepare>;

    struct Attempt {
        std::map<std::string, Finish> finished;
        std::optional<Phrase> failure{};
    };

    void begin_attempt();
    /// Waits for the attempt if need be, and returns why it failed.
    std::optional<Phrase> finish_attempt();
    void note_failure(std::optional<Phrase> failure);

    TaskQueue& tasks_;
    Listener listener_;
    PendingWrites waiting_;
    PendingWrites begun_;
    Task<Attempt> writing_;
    float since_begun_ = 0;
    /// By the queue's clock, as the game's own time may run faster than any disk.
    Commons::Seconds begun_at_{};
    std::optional<Phrase> failure_;
    bool has_reported_failure_ = false;
};

} // namespace refract
