#pragma once

#include "state_store.hpp"
#include "travel.hpp"

#include <algorithm>
#include <deque>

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

/// The cheapest known way to each state.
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

    /// Adds the state with the next id.
    void add(const Step& step) { steps_.push_back(step); }

    /// Keeps a way to a known state if it is the cheapest yet, and says whether it was.
    bool improve(Id id, const Step& step) {
        const bool is_cheaper = step.cost < steps_[id].cost;
        if (is_cheaper) {
            steps_[id] = step;
        }
        return is_cheaper;
    }

    [[nodiscard]] const Step& step_to(Id id) const { return steps_[id]; }

    /// The states on the way to `id`, in order, without the first.
    [[nodiscard]] std::vector<Id> path_to(Id id) const {
        std::vector<Id> path;
        for (; id != 0; id = steps_[id].parent) {
            path.push_back(id);
        }
        std::ranges::reverse(path);
        return path;
    }

    [[nodiscard]] std::size_t bytes() const { return steps_.size() * sizeof(Step); }

private:
    std::deque<Step> steps_;
};

} // namespace refract
