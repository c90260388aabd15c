#pragma once

#include "state_store.hpp"
#include "travel.hpp"

#include <algorithm>
#include <deque>
#include <map>

namespace refract {

/// Waits are free, but the fewest break a tie: otherwise a hint could say "wait" for ever.
struct Cost {
    int moves = 0;
    int waits = 0;

    [[nodiscard]] Cost plus(int more_moves, int more_waits = 0) const {
        return {moves + more_moves, waits + more_waits};
    }
    friend auto operator<=>(Cost, Cost) = default; // NOLINT(modernize-use-nullptr): a false alarm.
};

/// The cheapest known way to each state, and the states that A* has yet to expand.
class SearchTree {
public:
    using Id = StateStore::Id;

    /// The last step of a way to a state.
    struct Step {
        /// Of the whole way.
        Cost cost;
        Id parent = 0;
        /// The character walks here first.
        std::optional<Cell> stand{};
        /// Without a move, the step is the edits that charge the collector.
        std::optional<Move> move{};
    };

    /// Adds the state with the next id. It needs at least `moves_left` more moves, which may be `never`.
    void add(const Step& step, int moves_left) {
        nodes_.push_back({step, moves_left});
        enqueue(static_cast<Id>(nodes_.size() - 1));
    }

    /// Keeps a way to a known state if it is the cheapest yet, and then has the state expanded again.
    void offer(Id id, const Step& step) {
        if (step.cost < nodes_[id].step.cost) {
            nodes_[id].step = step;
            enqueue(id);
        }
    }

    /// Takes the state that promises the cheapest win, unless none promises less than `to_beat`.
    [[nodiscard]] std::optional<Id> take_best(Cost to_beat) {
        while (!frontier_.empty() && frontier_.begin()->first < to_beat) {
            auto& [promise, ids] = *frontier_.begin();
            // Among equals the newest goes first, as it tends to be nearest to a win.
            const Id id = ids.back();
            const bool is_stale = nodes_[id].promise() != promise;
            ids.pop_back();
            --queued_;
            if (ids.empty()) {
                frontier_.erase(frontier_.begin());
            }
            if (!is_stale) {
                return id;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] const Step& step_to(Id id) const { return nodes_[id].step; }

    /// The states on the way to `id`, in order, without the first.
    [[nodiscard]] std::vector<Id> path_to(Id id) const {
        std::vector<Id> path;
        for (; id != 0; id = nodes_[id].step.parent) {
            path.push_back(id);
        }
        std::ranges::reverse(path);
        return path;
    }

    [[nodiscard]] std::size_t bytes() const { return nodes_.size() * sizeof(Node) + queued_ * sizeof(Id); }

private:
    struct Node {
        Step step;
        int moves_left;

        [[nodiscard]] Cost promise() const { return step.cost.plus(moves_left); }
    };

    void enqueue(Id id) {
        if (nodes_[id].moves_left < never) {
            frontier_[nodes_[id].promise()].push_back(id);
            ++queued_;
        }
    }

    std::deque<Node> nodes_;
    /// By promise. An entry is stale once its state has been given a better one.
    std::map<Cost, std::vector<Id>> frontier_;
    std::size_t queued_ = 0;
};

} // namespace refract
