#pragma once

#include "refract/solve/work.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace refract {

/// How far a search has come.
struct SearchProgress {
    std::int64_t nodes = 0;
    std::size_t bytes = 0;
    /// It is proven that no win takes fewer moves.
    int lower_bound = 0;
    /// The moves of the best win so far.
    std::optional<int> best{};
};

/// Looks in on a search every few nodes, on the search's own thread. Searches read no clock; a watch may.
class SearchWatch {
public:
    virtual ~SearchWatch() = default;

    /// Returns the share of the search's time that is gone. At 1 the search ends.
    [[nodiscard]] virtual double look(const SearchProgress& progress) = 0;
};

/// How much a search may do. Without a watch it counts only work, so an answer does not depend on the
/// machine.
struct SearchLimits {
    /// For a search that only time is to end.
    static constexpr std::int64_t most_nodes = 1'000'000'000'000;

    /// Each is `work_per_node`. These and a scout's take about half a minute.
    std::int64_t nodes = 100'000'000;
    /// For the states a search remembers. Half of 1 GB, as a growing table is briefly held twice.
    std::size_t bytes = std::size_t{480} << 20U;
    SearchWatch* watch = nullptr;
};

/// What is left of a search's limits.
class Budget {
public:
    explicit Budget(SearchLimits limits = {}) : limits_(limits) {}

    /// Charges for trying a position. False once the search must stop.
    bool spend(Work work) {
        ++positions_;
        charge(work);
        return work_ < next_look_ || look();
    }

    /// Charges for work that cannot stop halfway. The next `spend` notices if it was too much.
    void charge(Work work) { work_ += work; }

    void note_memory(std::size_t bytes) {
        progress_.bytes = bytes;
        if (bytes > limits_.bytes) {
            is_spent_ = true;
            next_look_ = 0;
        }
    }
    void note_lower_bound(int moves) { progress_.lower_bound = std::max(progress_.lower_bound, moves); }
    void note_win(int moves) { progress_.best = std::min(moves, progress_.best.value_or(moves)); }

    [[nodiscard]] bool is_spent() const { return is_spent_; }
    [[nodiscard]] Work work() const { return work_; }
    /// Those that it has begun.
    [[nodiscard]] std::int64_t nodes() const { return (work_ + work_per_node - 1) / work_per_node; }
    /// How many were tried, whatever each has cost.
    [[nodiscard]] std::int64_t positions() const { return positions_; }
    [[nodiscard]] int lower_bound() const { return progress_.lower_bound; }

private:
    static constexpr std::int64_t nodes_per_look = 64;

    bool look() {
        progress_.nodes = nodes();
        is_spent_ = is_spent_ || nodes() > limits_.nodes ||
                    (limits_.watch != nullptr && limits_.watch->look(progress_) >= 1);
        next_look_ =
            is_spent_ ? 0 : (nodes() + std::min(nodes_per_look, limits_.nodes - nodes())) * work_per_node + 1;
        return !is_spent_;
    }

    SearchLimits limits_;
    SearchProgress progress_;
    Work work_ = 0;
    std::int64_t positions_ = 0;
    Work next_look_ = 0;
    bool is_spent_ = false;
};

} // namespace refract
