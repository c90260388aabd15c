#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>

namespace refract {

/// Writes on a thread of its own, so that a slow disk never stalls a frame. It retries until each succeeds.
class Autosaver {
public:
    /// Called on that thread when saving starts to fail, and when it works again.
    using Listener = std::function<void(std::string message)>;
    /// Throws `FileError` if it fails, and may then be called again.
    using Write = std::function<void()>;

    explicit Autosaver(Listener listener, std::chrono::milliseconds retry_after = std::chrono::seconds{5});
    /// Makes one last attempt at anything unsaved.
    ~Autosaver();
    Autosaver(const Autosaver&) = delete;
    Autosaver& operator=(const Autosaver&) = delete;

    /// Replaces any write that is still waiting under the same `subject`.
    void submit(const std::string& subject, Write write);

private:
    using Writes = std::map<std::string, Write>;

    void run();
    /// Leaves those that fail.
    void attempt(Writes& writes);

    Listener listener_;
    std::chrono::milliseconds retry_after_;
    bool failing_ = false;

    std::mutex mutex_;
    std::condition_variable changed_;
    Writes waiting_;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace refract
