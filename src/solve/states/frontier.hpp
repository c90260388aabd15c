#pragma once

#include "lower_bound.hpp"
#include "search_tree.hpp"

#include "refract/solve/budget.hpp"

#include <map>

namespace refract {

/// The states that A* has yet to expand. The one that promises the cheapest win goes first.
class Frontier {
public:
    using Id = SearchTree::Id;

    Frontier(const Level& level, const State& root, Budget& budget)
        : bound_(level, root, budget), budget_(budget) {}

    /// For the state with the next id.
    void meet(const State& state) { moves_left_.push_back(bound_.moves_to_win(state)); }

    void enqueue(Id id, Cost cost) {
        if (moves_left_[id] < never) {
            by_promise_[cost.plus(moves_left_[id])].push_back(id);
            ++queued_;
        }
    }

    /// Nothing if none promises less than `to_beat`.
    [[nodiscard]] std::optional<Id> take(const SearchTree& tree, Cost to_beat) {
        while (!by_promise_.empty() && by_promise_.begin()->first < to_beat) {
            const Cost promise = by_promise_.begin()->first;
            std::vector<Id>& ids = by_promise_.begin()->second;
            // Among equals the newest goes first, as it tends to be nearest to a win.
            const Id id = ids.back();
            ids.pop_back();
            --queued_;
            if (ids.empty()) {
                by_promise_.erase(by_promise_.begin());
            }
            // An entry is stale once its state has been given a better one.
            if (tree.step_to(id).cost.plus(moves_left_[id]) == promise) {
                budget_.note_lower_bound(promise.moves);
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
    std::deque<int> moves_left_;
    std::map<Cost, std::vector<Id>> by_promise_;
    std::size_t queued_ = 0;
};

} // namespace refract
