#pragma once

#include "guess.hpp"
#include "search_tree.hpp"

#include <map>

namespace refract {

/// The states that a scout has yet to expand. The cheapest go first, but of each cost only the most hopeful
/// few.
///
/// `Guess` cannot see what a key or a plate is good for. So states are grouped by which of those have been
/// used, and one counts as less hopeful the more of its group are ahead of it.
class NarrowFrontier {
public:
    using Id = SearchTree::Id;

    NarrowFrontier(const Level& level, const State& root, std::size_t width, Budget& budget)
        : budget_(budget), guess_(level, root, budget), width_(width) {}

    /// For the state with the next id.
    void meet(const State& state);

    void enqueue(Id id, Cost cost) {
        by_cost_[cost].push_back(id);
        ++queued_;
    }

    /// Nothing if none seems to cost less than `to_beat`.
    [[nodiscard]] std::optional<Id> take(const SearchTree& tree, Cost to_beat);

    [[nodiscard]] std::size_t bytes() const { return met_.size() * sizeof(Met) + queued_ * sizeof(Id); }

private:
    struct Met {
        int guess;
        std::uint32_t group;
    };

    void choose_from(std::vector<Id> ids);

    Budget& budget_;
    Guess guess_;
    std::size_t width_;
    std::deque<Met> met_;
    std::map<Cost, std::vector<Id>> by_cost_;
    std::size_t queued_ = 0;
    /// The most hopeful last.
    std::vector<Id> chosen_;
};

} // namespace refract
