#include "search_tree.hpp"

#include "travel.hpp"

#include <algorithm>

namespace refract {

void SearchTree::add(const Step& step, int moves_left) {
    nodes_.push_back({step, moves_left});
    enqueue(static_cast<Id>(nodes_.size() - 1));
}

void SearchTree::offer(Id id, const Step& step) {
    if (step.cost < nodes_[id].step.cost) {
        nodes_[id].step = step;
        enqueue(id);
    }
}

void SearchTree::enqueue(Id id) {
    if (nodes_[id].moves_left < never) {
        frontier_[nodes_[id].promise()].push_back(id);
        ++queued_;
    }
}

std::optional<SearchTree::Id> SearchTree::take_best(Cost to_beat) {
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

std::vector<SearchTree::Id> SearchTree::path_to(Id id) const {
    std::vector<Id> path;
    for (; id != 0; id = nodes_[id].step.parent) {
        path.push_back(id);
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace refract
