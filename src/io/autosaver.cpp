#include "refract/io/autosaver.hpp"

#include "refract/io/files.hpp"

#include <utility>

namespace refract {

Autosaver::Autosaver(SaveFolder folder, Listener listener, std::chrono::milliseconds retry_after)
    : folder_(std::move(folder)), listener_(std::move(listener)), retry_after_(retry_after),
      thread_([this] { run(); }) {}

Autosaver::~Autosaver() {
    {
        const std::lock_guard lock{mutex_};
        closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Autosaver::submit(SaveData data) {
    {
        const std::lock_guard lock{mutex_};
        waiting_ = std::move(data);
    }
    changed_.notify_one();
}

void Autosaver::run() {
    std::optional<SaveData> unsaved;
    for (bool is_last = false; !is_last;) {
        {
            std::unique_lock lock{mutex_};
            const auto has_news = [this] { return waiting_ || closing_; };
            if (unsaved) {
                changed_.wait_for(lock, retry_after_, has_news);
            } else {
                changed_.wait(lock, has_news);
            }
            if (waiting_) {
                unsaved = std::exchange(waiting_, std::nullopt);
            }
            is_last = closing_;
        }
        if (unsaved && try_store(*unsaved)) {
            unsaved.reset();
        }
    }
}

bool Autosaver::try_store(const SaveData& data) {
    try {
        folder_.store(data);
    } catch (const FileError& error) {
        if (!std::exchange(failing_, true)) {
            listener_(std::string{"Progress is not being saved: "} + error.what() +
                      ". The game will keep trying.");
        }
        return false;
    }
    if (std::exchange(failing_, false)) {
        listener_("Saving works again. Nothing was lost.");
    }
    return true;
}

} // namespace refract
