#include "refract/io/autosaver.hpp"

#include "refract/io/disk.hpp"

#include <fmt/format.h>

#include <utility>

namespace refract {

constexpr float retry_seconds = 5;
constexpr std::chrono::seconds longest_write{10};

void Autosaver::submit(const std::string& subject, Prepare prepare) {
    waiting_[subject] = std::move(prepare);
    if (!writing_) {
        begin_attempt();
    }
}

void Autosaver::advance(float seconds) {
    since_begun_ += seconds;
    if (writing_.is_ready()) {
        note_failure(finish_attempt());
    } else if (is_stuck()) {
        note_failure(tr("the disk does not answer"));
    }
    if (!writing_ && !waiting_.empty() && (!failure_ || since_begun_ >= retry_seconds)) {
        begin_attempt();
    }
}

void Autosaver::try_again() {
    advance(0);
    failure_.reset();
    advance(0);
}

void Autosaver::await_attempt() {
    if (writing_) {
        note_failure(finish_attempt());
    }
}

void Autosaver::flush() {
    if (writing_) {
        finish_attempt();
    }
    while (!waiting_.empty()) {
        begin_attempt();
        const std::optional<Phrase> failure = finish_attempt();
        if (failure) {
            break;
        }
    }
    waiting_.clear();
}

bool Autosaver::is_writing(std::string_view subject_prefix) const {
    const auto first = begun_.lower_bound(std::string{subject_prefix});
    return first != begun_.end() && first->first.starts_with(subject_prefix);
}

bool Autosaver::is_stuck() const {
    return writing_ && !writing_.is_ready() && tasks_.resources().clock() - begun_at_ >= longest_write;
}

void Autosaver::begin_attempt() {
    begun_ = std::exchange(waiting_, {});
    since_begun_ = 0;
    begun_at_ = tasks_.resources().clock();
    std::map<std::string, Write> writes;
    for (const auto& [subject, prepare] : begun_) {
        writes.emplace(subject, prepare());
    }
    writing_ = tasks_.start(Priority::Saving, [writes = std::move(writes)](const CancelFlag&) {
        Attempt attempt;
        for (const auto& [subject, write] : writes) {
            try {
                attempt.finished.emplace(subject, write());
            } catch (const FolderLocked& error) {
                // The remaining writes need the same lock, and would each wait for it in vain.
                attempt.failure = error.message();
                break;
            } catch (const FileError& error) {
                attempt.failure = error.message();
            }
        }
        return attempt;
    });
}

std::optional<Phrase> Autosaver::finish_attempt() {
    // `writing_` stays set until every `Finish` has run, so that a write which one of them submits is only
    // queued, and is prepared after all the results have been recorded.
    const Attempt attempt = std::move(writing_.get());
    for (const auto& [subject, on_written] : attempt.finished) {
        on_written();
        begun_.erase(subject);
    }
    waiting_.merge(std::exchange(begun_, {}));
    writing_ = {};
    return attempt.failure;
}

void Autosaver::note_failure(std::optional<Phrase> failure) {
    failure_ = std::move(failure);
    if (has_reported_failure_ != failure_.has_value()) {
        has_reported_failure_ = failure_.has_value();
        notify(failure_ ? tr("Progress is not being saved: {cause}. The game will keep trying.", *failure_)
                        : tr("Saving works again. Nothing was lost."));
    }
}

} // namespace refract
