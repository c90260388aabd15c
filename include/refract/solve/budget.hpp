#pragma once

#include "refract/solve/work.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

/// Limits on a search, and the accounting that enforces them. Searches count work and never read a clock, so
/// the same limits give the same answer on every machine. A caller that wants a time limit supplies a
/// `SearchWatch`.
namespace refract {

/// How far a search has come.
struct SearchProgress {
    /// The work done so far, in units of `work_per_node`.
    std::int64_t nodes = 0;
    /// The memory that the search's tables hold.
    std::size_t bytes = 0;
    /// It is proven that no win takes fewer moves.
    int lower_bound = 0;
    /// The cost of the best win so far, if one has been found.
    std::optional<int> best{};
};

/// Lets a caller follow a search, and cancel it. It is called on the search's own thread, about every 64
/// nodes.
class SearchWatch {
public:
    virtual ~SearchWatch() = default;

    /// Returns the fraction of the search's time that has been used, or 0 if there is no time limit.
    /// Returning 1 or more stops the search. Smaller values matter too, since `solve_best_effort` divides its
    /// time by them.
    [[nodiscard]] virtual double on_progress(const SearchProgress& progress) = 0;
};

/// How much a search may do.
struct SearchLimits {
    /// A value for `nodes` that is in effect no limit.
    static constexpr std::int64_t most_nodes = 1'000'000'000'000;

    /// The limit on work, in units of `work_per_node`. `solve_best_effort` may spend a quarter as much again
    /// on looking for an unproven win. With that included, the default takes about half a minute.
    std::int64_t nodes = 100'000'000;
    /// The limit on the search's tables. The default is under half of 1 GB, because a table that grows is
    /// briefly held twice.
    std::size_t bytes = std::size_t{480} << 20U;
    /// An optional watch, which must outlive the search.
    SearchWatch* watch = nullptr;
};

/// Counts a search's work against its limits, and collects its progress. Once spent, a budget stays spent.
class Budget {
public:
    explicit Budget(SearchLimits limits = {}) : limits_(limits) {}

    /// Charges for trying one position. Returns false if the budget is spent and the search must stop.
    bool spend(Work work) {
        ++positions_;
        charge(work);
        return work_ < next_check_ || check_limits();
    }

    /// Charges for work that cannot stop halfway. The next `spend` notices if the limit has been passed.
    void charge(Work work) { work_ += work; }

    /// Records the memory now in use. The budget is spent at once if that is over the limit.
    void note_memory(std::size_t bytes) {
        progress_.bytes = bytes;
        if (bytes > limits_.bytes) {
            is_spent_ = true;
            next_check_ = 0;
        }
    }
    /// Records a proof that no win takes fewer than `moves`.
    void note_lower_bound(int moves) { progress_.lower_bound = std::max(progress_.lower_bound, moves); }
    /// Records that a win of this cost has been found.
    void note_win(int moves) { progress_.best = std::min(moves, progress_.best.value_or(moves)); }

    [[nodiscard]] bool is_spent() const { return is_spent_; }
    [[nodiscard]] Work work() const { return work_; }
    /// Returns the work done in nodes, rounded up.
    [[nodiscard]] std::int64_t nodes() const { return (work_ + work_per_node - 1) / work_per_node; }
    /// Returns the number of calls to `spend`, whatever each has cost.
    [[nodiscard]] std::int64_t positions() const { return positions_; }
    [[nodiscard]] int lower_bound() const { return progress_.lower_bound; }

private:
    static constexpr std::int64_t nodes_per_check = 64;

    /// Checks the node limit, consults the watch and schedules the next check. Returns false if the budget is
    /// spent.
    bool check_limits() {
        progress_.nodes = nodes();
        is_spent_ = is_spent_ || nodes() > limits_.nodes ||
                    (limits_.watch != nullptr && limits_.watch->on_progress(progress_) >= 1);
        next_check_ =
            is_spent_ ? 0
                      : (nodes() + std::min(nodes_per_check, limits_.nodes - nodes())) * work_per_node + 1;
        return !is_spent_;
    }

    SearchLimits limits_;
    SearchProgress progress_;
    Work work_ = 0;
    std::int64_t positions_ = 0;
    /// The amount of work at which `spend` next calls `check_limits`.
    Work next_check_ = 0;
    bool is_spent_ = false;
};

} // namespace refract
