#pragma once

#include <cassert>
#include <cstddef>
#include <utility>
#include <vector>

namespace refract {

/// An undo history: a list of snapshots, one of which is the present. There is no limit on their number.
template <class Snapshot>
class History {
public:
    explicit History(Snapshot first) { snapshots_.push_back(std::move(first)); }

    [[nodiscard]] const Snapshot& present() const { return snapshots_[cursor_]; }
    [[nodiscard]] const std::vector<Snapshot>& all() const { return snapshots_; }
    /// The index of the present snapshot in `all`.
    [[nodiscard]] std::size_t cursor() const { return cursor_; }
    /// How many snapshots lie ahead of the present one.
    [[nodiscard]] std::size_t undone() const { return snapshots_.size() - 1 - cursor_; }
    [[nodiscard]] bool can_undo() const { return cursor_ > 0; }
    [[nodiscard]] bool can_redo() const { return undone() > 0; }

    /// Makes `next` the present, and forgets what could be redone.
    void push(Snapshot next) {
        forget_future();
        snapshots_.push_back(std::move(next));
        ++cursor_;
    }

    /// Returns the present snapshot to be changed in place, without a new undo step. What could be redone is
    /// forgotten, since it no longer follows from the present.
    Snapshot& amend() {
        forget_future();
        return snapshots_[cursor_];
    }

    void undo() {
        assert(can_undo());
        --cursor_;
    }
    void redo() {
        assert(can_redo());
        ++cursor_;
    }

private:
    void forget_future() {
        snapshots_.erase(snapshots_.end() - static_cast<std::ptrdiff_t>(undone()), snapshots_.end());
    }

    std::vector<Snapshot> snapshots_;
    std::size_t cursor_ = 0;
};

} // namespace refract
