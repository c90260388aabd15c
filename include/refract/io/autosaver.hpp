#pragma once

#include "refract/io/save_folder.hpp"

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace refract {

/// Saves on a thread of its own, so that a slow disk never stalls a frame. It retries until a save succeeds.
class Autosaver {
public:
    /// Called on that thread when saving starts to fail, and when it works again.
    using Listener = std::function<void(std::string message)>;

    Autosaver(SaveFolder folder, Listener listener,
              std::chrono::milliseconds retry_after = std::chrono::seconds{5});
    /// Makes one last attempt at anything unsaved.
    ~Autosaver();
    Autosaver(const Autosaver&) = delete;
    Autosaver& operator=(const Autosaver&) = delete;

    /// Replaces whatever was waiting to be saved.
    void submit(SaveData data);

private:
    void run();
    bool try_store(const SaveData& data);

    SaveFolder folder_;
    Listener listener_;
    std::chrono::milliseconds retry_after_;
    bool failing_ = false;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<SaveData> waiting_;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace refract
