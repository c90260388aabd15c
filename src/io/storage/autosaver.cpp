#include "refract/io/autosaver.hpp"

#include "refract/io/files.hpp"

#include <optional>
#include <utility>

namespace refract {

Autosaver::Autosaver(Listener listener, std::chrono::milliseconds retry_after)
    : listener_(std::move(listener)), retry_after_(retry_after), thread_([this] { run(); }) {}

Autosaver::~Autosaver() {
    {
        const std::lock_guard lock{mutex_};
        closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Autosaver::submit(const std::string& subject, Write write) {
    {
        const std::lock_guard lock{mutex_};
        waiting_[subject] = std::move(write);
    }
    changed_.notify_one();
}

void Autosaver::run() {
    Writes unsaved;
    for (bool is_last = false; !is_last;) {
        {
            std::unique_lock lock{mutex_};
            const auto has_news = [this] { return !waiting_.empty() || closing_; };
            if (unsaved.empty()) {
                changed_.wait(lock, has_news);
            } else {
                changed_.wait_for(lock, retry_after_, has_news);
            }
            waiting_.merge(unsaved);
            unsaved = std::exchange(waiting_, {});
            is_last = closing_;
        }
        attempt(unsaved);
    }
}

void Autosaver::attempt(Writes& writes) {
    std::optional<std::string> failure;
    for (auto write = writes.begin(); write != writes.end();) {
        try {
            write->second();
            write = writes.erase(write);
        } catch (const FileError& error) {
            failure = error.what();
            ++write;
        }
    }
    if (std::exchange(failing_, failure.has_value()) != failure.has_value()) {
        listener_(failure ? "Progress is not being saved: " + *failure + ". The game will keep trying."
                          : "Saving works again. Nothing was lost.");
    }
}

} // namespace refract
