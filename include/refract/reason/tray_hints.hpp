#pragma once

#include "refract/reason/ideas.hpp"

/// Hints for tray levels that come from comparing the player's board with a winning one, called the goal.
namespace refract {

/// How many of the pieces that the player has placed agree with the goal.
struct PlacementCheck {
    /// The number of placed pieces that are on the right cell and face the right way.
    int correct = 0;
    int placed = 0;
    /// One of the wrong pieces, if there is any. A piece on a wrong cell is preferred to one that only faces
    /// the wrong way.
    std::optional<Cell> misplaced{};
    /// True if the `misplaced` piece is on the right cell, and only faces the wrong way.
    bool faces_wrong_way = false;

    friend bool operator==(const PlacementCheck&, const PlacementCheck&) = default;
};

/// One change that brings the board nearer to the goal.
struct NextPiece {
    Cell cell;
    /// What the goal has on `cell`. It is empty if the piece that is there should be removed.
    Optic piece;
    /// If the tray has no such piece left, the cell of a wrongly placed one that is moved instead.
    std::optional<Cell> from{};
    /// The board after the change.
    Board result{};

    friend bool operator==(const NextPiece&, const NextPiece&) = default;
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

[[nodiscard]] PlacementCheck check_placement(const Level& level, const Board& board, const Board& goal);

/// Returns the cells in which `goal` differs from `board`, in the order in which the goal's light is traced
/// through them. Cells that stay dark come last, in reading order.
[[nodiscard]] std::vector<Cell> in_order_of_light(const Level& level, const Board& board, const Board& goal);

/// Returns the first change in the order of the light, with pieces to set before pieces to remove. Returns
/// nothing if `board` equals `goal`.
[[nodiscard]] std::optional<NextPiece> next_piece(const Level& level, const Board& board, const Board& goal);

/// Returns the winning board at `par` that shares the most placed pieces with `board`; on a tie, the one that
/// is the fewest moves away. Returns nothing if the budget runs out, or if no board wins within `par`.
[[nodiscard]] std::optional<Board> nearest_win(const Level& level, const Board& board, int par,
                                               Budget& budget);

} // namespace refract
