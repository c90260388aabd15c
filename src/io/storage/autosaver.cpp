#include "refract/io/autosaver.hpp"

#include "refract/io/files.hpp"

#include <fmt/format.h>

#include <utility>

namespace refract {

constexpr float retry_seconds = 5;

Autosaver::~Autosaver() {
    if (writing_) {
        waiting_.writes.merge(writing_.get().writes);
    }
    attempt(std::move(waiting_));
}

void Autosaver::submit(const std::string& subject, Write write) {
    waiting_.writes[subject] = std::move(write);
    advance(retry_seconds);
}

void Autosaver::advance(float seconds) {
    until_retry_ -= seconds;
    if (auto left = writing_.take()) {
        waiting_.writes.merge(left->writes);
        if (std::exchange(is_failing_, left->failure.has_value()) != left->failure.has_value()) {
            listener_(left->failure
                          ? fmt::format("Progress is not being saved: {}. The game will keep trying.",
                                        *left->failure)
                          : "Saving works again. Nothing was lost.");
        }
    }
    if (!writing_ && !waiting_.writes.empty() && until_retry_ <= 0) {
        until_retry_ = retry_seconds;
        writing_ =
            tasks_.start(Priority::Saving, [batch = std::exchange(waiting_, {})](const Cancelled&) mutable {
                return attempt(std::move(batch));
            });
    }
}

Autosaver::Batch Autosaver::attempt(Batch batch) {
    std::erase_if(batch.writes, [&batch](const auto& entry) {
        try {
            entry.second();
            return true;
        } catch (const FileError& error) {
            batch.failure = error.what();
            return false;
        }
    });
    return batch;
}

} // namespace refract
