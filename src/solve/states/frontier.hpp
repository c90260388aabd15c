#pragma once

#include "lower_bound.hpp"
#include "search_tree.hpp"

#include "refract/solve/budget.hpp"

#include <map>

namespace refract {

/// The open list of A*. A state's estimate is its cost so far plus its `LowerBound`, and the state with the
/// lowest estimate is expanded first.
class Frontier {
public:
    using Id = SearchTree::Id;

    Frontier(const Level& level, const State& root, Budget& budget)
        : bound_(level, root, budget), budget_(budget) {}

    /// Computes the lower bound of a new state. States must be added in the order of their ids.
    void add_state(const State& state) { moves_left_.push_back(bound_.moves_to_win(state)); }

    /// Queues a state that has been reached at `cost`. A state that the lower bound proves lost is dropped.
    void enqueue(Id id, Cost cost) {
        if (moves_left_[id] < infinite_moves) {
            by_estimate_[cost.plus(moves_left_[id])].push_back(id);
            ++queued_;
        }
    }

    /// Removes and returns the state with the lowest estimate. Returns nothing if no estimate is below
    /// `to_beat`. Since estimates are never too high, no queued state can then lead to a cheaper win.
    [[nodiscard]] std::optional<Id> take(const SearchTree& tree, Cost to_beat) {
        while (!by_estimate_.empty() && by_estimate_.begin()->first < to_beat) {
            const Cost estimate = by_estimate_.begin()->first;
            std::vector<Id>& ids = by_estimate_.begin()->second;
            // Among equal estimates the newest state goes first, as it tends to be nearest to a win.
            const Id id = ids.back();
            ids.pop_back();
            --queued_;
            if (ids.empty()) {
                by_estimate_.erase(by_estimate_.begin());
            }
            // An entry is stale, and is skipped, if its state has since been queued at a lower cost.
            if (tree.edge_to(id).cost.plus(moves_left_[id]) == estimate) {
                // Any better win passes through a queued state, and this one's estimate is the lowest.
                budget_.note_lower_bound(estimate.moves);
                return id;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::size_t bytes() const {
        return moves_left_.size() * sizeof(int) + queued_ * sizeof(Id);
    }

private:
    LowerBound bound_;
    Budget& budget_;
    /// The lower bound of each state, by id.
    std::deque<int> moves_left_;
    std::map<Cost, std::vector<Id>> by_estimate_;
    std::size_t queued_ = 0;
};

} // namespace refract
