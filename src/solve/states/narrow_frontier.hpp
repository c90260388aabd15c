#pragma once

#include "greedy_estimate.hpp"
#include "search_tree.hpp"

#include <map>

namespace refract {

/// The open list of the scout, which makes the search a beam search. States are expanded in order of cost,
/// but of each cost only the `width` most promising ones, by `GreedyEstimate`. The rest are dropped, so wins
/// can be missed.
///
/// The estimate cannot see what a key or a plate is good for, and alone it would fill the width with near
/// copies of one state. So states are grouped by their terrain, items and charge, and a state is ranked lower
/// the more states of its group are ahead of it.
class NarrowFrontier {
public:
    using Id = SearchTree::Id;

    NarrowFrontier(const Level& level, const State& root, std::size_t width, Budget& budget)
        : budget_(budget), estimate_(level, root, budget), width_(width) {}

    /// Estimates and groups a new state. States must be added in the order of their ids.
    void add_state(const State& state);

    void enqueue(Id id, Cost cost) {
        by_cost_[cost].push_back(id);
        ++queued_;
    }

    /// Removes and returns the next state to expand, or returns nothing if none is left. When a new cost is
    /// begun, the states that do not seem able to beat `to_beat` are dropped.
    [[nodiscard]] std::optional<Id> take(const SearchTree& tree, Cost to_beat);

    [[nodiscard]] std::size_t bytes() const {
        return states_.size() * sizeof(StateInfo) + queued_ * sizeof(Id);
    }

private:
    /// A state's estimate of the moves still needed, and a hash that identifies its group.
    struct StateInfo {
        int estimate;
        std::uint32_t group;
    };

    /// Fills `chosen_` with the best `width_` of these states, which all have the same cost.
    void choose_from(std::vector<Id> ids);

    Budget& budget_;
    GreedyEstimate estimate_;
    std::size_t width_;
    std::deque<StateInfo> states_;
    std::map<Cost, std::vector<Id>> by_cost_;
    std::size_t queued_ = 0;
    /// The states of the current cost that are still to be expanded. The most promising one is last.
    std::vector<Id> chosen_;
};

} // namespace refract
