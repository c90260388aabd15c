#pragma once

#include "relaxed_distances.hpp"
#include "state_store.hpp"

#include <algorithm>
#include <deque>

/// The costs of paths in the search over states, and the tree of the cheapest ones.
namespace refract {

/// The cost of a path, compared by moves and then by waits. Waits are free in the game, but without this
/// tie-break a hint could say "wait" forever.
struct Cost {
    int moves = 0;
    int waits = 0;

    [[nodiscard]] Cost plus(int more_moves, int more_waits = 0) const {
        return {moves + more_moves, waits + more_waits};
    }
    friend auto operator<=>(Cost, Cost) = default; // NOLINT(modernize-use-nullptr): a false alarm.
};

/// Records the cheapest known path to each state, as the last edge of that path. The root has id 0.
class SearchTree {
public:
    using Id = StateStore::Id;

    /// The last edge of a path: a quiet walk from the parent state, and then one move.
    struct Edge {
        /// The cost of the whole path from the root.
        Cost cost;
        Id parent = 0;
        /// The cell where the character stands when the move is made, which may be where it stood already. It
        /// is empty if the level has no character, or if the edge has no `move`.
        std::optional<Cell> walk_to{};
        /// If this is empty, the edge consists of the edits that charge the collector.
        std::optional<Move> move{};
    };

    /// Adds the path to a new state. States must be added in the order of their ids.
    void add(const Edge& edge) { edges_.push_back(edge); }

    /// Replaces the path to a known state if `edge` is cheaper, and returns true if it was.
    bool improve(Id id, const Edge& edge) {
        const bool is_cheaper = edge.cost < edges_[id].cost;
        if (is_cheaper) {
            edges_[id] = edge;
        }
        return is_cheaper;
    }

    [[nodiscard]] const Edge& edge_to(Id id) const { return edges_[id]; }

    /// Returns the states on the path to `id`, in order. The list includes `id` and leaves out the root.
    [[nodiscard]] std::vector<Id> path_to(Id id) const {
        std::vector<Id> path;
        for (; id != 0; id = edges_[id].parent) {
            path.push_back(id);
        }
        std::ranges::reverse(path);
        return path;
    }

    [[nodiscard]] std::size_t bytes() const { return edges_.size() * sizeof(Edge); }

private:
    std::deque<Edge> edges_;
};

} // namespace refract
