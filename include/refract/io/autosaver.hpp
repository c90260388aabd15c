#pragma once

#include "refract/core/phrase.hpp"
#include "refract/tasks/task_queue.hpp"

#include <map>
#include <string>

namespace refract {

/// Writes files in the background, so that a slow disk never stalls a frame, and retries each write until it
/// succeeds.
///
/// A write has three steps: `Prepare` copies the data on the caller's thread, `Write` stores the copy on a
/// worker, and `Finish` records the result on the caller's thread. All waiting writes run together as one
/// attempt, and the next attempt is not prepared until the last has finished. No state is therefore shared
/// between threads, and an older write never replaces a newer one.
class Autosaver {
public:
    /// Records what the disk holds after a write. It runs on the caller's thread.
    using Finish = std::function<void()>;
    /// Performs a write on a worker thread, and so must own all the data that it uses. It throws `FileError`
    /// on failure. Any other exception is not retried, and is rethrown by the call that finishes the attempt.
    using Write = std::function<Finish()>;
    /// Copies the data that is to be written. It is called again for each attempt.
    using Prepare = std::function<Write()>;
    /// Receives messages for the player: that saving fails, that it works again, or where a file was kept.
    using Listener = std::function<void(Phrase message)>;

    Autosaver(TaskQueue& tasks, Listener listener) : tasks_(tasks), listener_(std::move(listener)) {}

    /// Queues a write. `subject` names what is written, and a waiting write with the same subject is
    /// replaced. If no attempt is running one starts at once, so `prepare` may be called before this returns.
    /// An object that `prepare` refers to must call `flush` before it is destroyed.
    void submit(const std::string& subject, Prepare prepare);
    /// Passes a message for the player to the listener.
    void notify(Phrase message) { listener_(std::move(message)); }

    /// Finishes an attempt that has ended and starts the next one when it is due. `seconds` is the time since
    /// the last call. Call this whenever a task has ended, and about once a second unless `is_idle`.
    void advance(float seconds);
    /// Clears the last failure, and starts the next attempt without waiting for the retry delay.
    void try_again();
    /// Waits for the running attempt, if there is one, without starting another.
    void await_attempt();
    /// Writes everything that is waiting, and blocks until that is done or an attempt fails. Whatever is
    /// still unwritten is then discarded.
    void flush();

    [[nodiscard]] bool is_idle() const { return !writing_ && waiting_.empty(); }
    /// True if the current attempt includes a subject with this prefix. The disk may then hold files that
    /// their owner has not yet recorded.
    [[nodiscard]] bool is_writing(std::string_view subject_prefix) const;
    /// Returns why the last attempt failed, or that the running one is taking too long. Returns nothing while
    /// saving works.
    [[nodiscard]] const std::optional<Phrase>& failure() const { return failure_; }
    /// True if the running attempt has taken so long that waiting for it might never end.
    [[nodiscard]] bool is_stuck() const;

private:
    /// The writes to be made, by subject.
    using PendingWrites = std::map<std::string, Prepare>;

    /// The outcome of an attempt: the `Finish` of each write that succeeded, and the last error.
    struct Attempt {
        std::map<std::string, Finish> finished;
        std::optional<Phrase> failure{};
    };

    void begin_attempt();
    /// Waits for the running attempt, and queues its failed writes again. Returns the error, or nothing if
    /// every write succeeded.
    std::optional<Phrase> finish_attempt();
    /// Records an attempt's outcome, and tells the player when saving stops or starts working.
    void note_failure(std::optional<Phrase> failure);

    TaskQueue& tasks_;
    Listener listener_;
    PendingWrites waiting_;
    PendingWrites begun_;
    Task<Attempt> writing_;
    float since_begun_ = 0;
    /// When the attempt started, by the task queue's clock. The game's own time may run faster than real
    /// time, and would make any disk look stuck.
    TaskResources::Seconds begun_at_{};
    std::optional<Phrase> failure_;
    bool has_reported_failure_ = false;
};

} // namespace refract
