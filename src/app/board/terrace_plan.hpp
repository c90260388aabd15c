#pragma once

#include "refract/core/level.hpp"

#include <vector>

namespace refract::app {

/// The cells of a board that its terrace lies under. Where nothing can ever stand in a corner of the board,
/// the terrace is cut back there, which gives each level an outline of its own.
class TerracePlan {
public:
    /// A run of neighboring columns that begin in the same row, or end in the same row. Both `right` and an
    /// end `row` are one past the last.
    struct Edge {
        int left = 0;
        int right = 0;
        int row = 0;
    };

    /// Makes a plan that covers the whole board.
    explicit TerracePlan(Size size);
    explicit TerracePlan(const Level& level);

    [[nodiscard]] bool covers(Cell cell) const;
    /// These return the terrace's far and near sides, from left to right. Each has at most three edges.
    [[nodiscard]] std::vector<Edge> far_edges() const { return edges_of(tops_); }
    [[nodiscard]] std::vector<Edge> near_edges() const { return edges_of(bottoms_); }

private:
    [[nodiscard]] static std::vector<Edge> edges_of(const std::vector<int>& rows);

    /// For each column, its first row and the row after its last.
    std::vector<int> tops_;
    std::vector<int> bottoms_;
};

} // namespace refract::app
