#pragma once

#include <cassert>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace refract {

/// Snapshots and a cursor. There is always a present one, and no limit on how many came before.
template <class Snapshot>
class History {
public:
    explicit History(Snapshot first) { snapshots_.push_back(std::move(first)); }

    [[nodiscard]] const Snapshot& present() const { return snapshots_[cursor_]; }
    [[nodiscard]] const std::vector<Snapshot>& all() const { return snapshots_; }
    /// The present one's place in `all`.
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

    /// The present, to be changed without a step of its own. What could be redone no longer follows from it.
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

/// A game as text, from which it can be replayed with all its history.
struct Journal {
    static constexpr std::string_view restart = "restart";
    static constexpr std::string_view drift = "drift";
    static constexpr std::string_view joined = "and ";
    static constexpr std::string_view count = "count ";

    /// Moves, "restart", and "drift" for each drift that the timer brought. A move after "and " was
    /// made in one go with the one before. "count 57" sets the count of moves, where a long game was
    /// shortened.
    std::vector<std::string> steps;
    /// How many of the last moves and restarts are undone.
    std::size_t undone = 0;

    /// True of a move or a restart. Any other step belongs to the one before it.
    [[nodiscard]] static bool is_undoable(std::string_view step) {
        return step != drift && !step.starts_with(count);
    }

    /// How many of the steps lead to the present position. The rest are undone.
    [[nodiscard]] std::size_t count_applied() const {
        std::size_t standing = steps.size();
        for (std::size_t left = undone; left > 0 && standing > 0;) {
            left -= is_undoable(steps[--standing]) ? 1U : 0U;
        }
        return standing;
    }

    friend bool operator==(const Journal&, const Journal&) = default;
};

} // namespace refract
