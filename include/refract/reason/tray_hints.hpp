#pragma once

#include "refract/reason/ideas.hpp"

/// Hints for tray levels that come from comparing the player's board with a winning one, called the goal.
namespace refract {

/// The cells on which the player has placed or turned a piece, in reading order.
struct ChangedCells {
    /// Those that are as the goal has them, and the others.
    std::vector<Cell> right;
    std::vector<Cell> wrong;
};

/// A hint that says how many of the player's pieces agree with the goal. A piece of the level's own that the
/// player has turned counts as placed.
struct PlacementCheck {
    int correct = 0;
    int placed = 0;
    /// The wrong piece that the next hints are about, if there is any.
    std::optional<Cell> misplaced{};

    friend bool operator==(const PlacementCheck&, const PlacementCheck&) = default;
};

/// A hint that names the trick of a tray level. If the level has a hint text of its own, that is shown
/// instead.
struct KeyIdea {
    /// Empty if the level's own hint is all that there is to say.
    std::optional<Idea> idea;
};

/// Returns the last idea, in the order of `Idea`, that `goal` shows. No idea is named unless `is_only_win`,
/// because another winning board might do without it. Returns nothing if there is no idea to name and the
/// level has no hint text either.
[[nodiscard]] std::optional<KeyIdea> key_idea(const Level& level, const Board& goal, bool is_only_win);

[[nodiscard]] ChangedCells compare_with_goal(const Level& level, const Board& board, const Board& goal);

[[nodiscard]] inline PlacementCheck check_placement(const ChangedCells& changed,
                                                    std::optional<Cell> misplaced) {
    return {static_cast<int>(changed.right.size()),
            static_cast<int>(changed.right.size() + changed.wrong.size()), misplaced};
}

/// Returns the cells in which `goal` differs from `board`, in the order in which the goal's light is traced
/// through them. Cells that stay dark come last, in reading order.
[[nodiscard]] std::vector<Cell> in_order_of_light(const Level& level, const Board& board, const Board& goal);

/// Returns the winning board at `par` that shares the most placed pieces with `board`; on a tie, the one that
/// is the fewest moves away. Returns nothing if the budget runs out, or if no board wins within `par`.
[[nodiscard]] std::optional<Board> nearest_win(const Level& level, const Board& board, int par,
                                               Budget& budget);

} // namespace refract
