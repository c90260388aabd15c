#pragma once

#include "refract/reason/ideas.hpp"

/// How a board of a tray level compares with a winning one.
namespace refract {

/// How many of the placed pieces are where they belong, and in the right pose.
struct Standing {
    int right = 0;
    int placed = 0;
    /// One of the others.
    std::optional<Cell> astray{};
    /// It is on its cell, and only faces the wrong way.
    bool is_misturned = false;

    friend bool operator==(const Standing&, const Standing&) = default;
};

/// What a cell holds on the winning board. For a piece that should go, that is nothing.
struct NextPiece {
    Cell cell;
    Optic piece;
    /// If the tray has no such piece left: one that is astray, and is taken for it.
    std::optional<Cell> from{};
    /// The board with that done.
    Board result{};

    friend bool operator==(const NextPiece&, const NextPiece&) = default;
};

/// The idea that a tray level turns on. The level's own hint says it better, if it has one.
struct KeyIdea {
    std::optional<Idea> idea;
};

/// Nothing if there is none to tell. Another winning board may do without what `goal` shows.
[[nodiscard]] std::optional<KeyIdea> key_idea(const Level& level, const Board& goal, bool is_only_win);

[[nodiscard]] Standing standing_of(const Level& level, const Board& board, const Board& goal);

/// The cells in which `goal` differs from `board`, in the order that its light reaches them. Dark ones are
/// last.
[[nodiscard]] std::vector<Cell> in_order_of_light(const Level& level, const Board& board, const Board& goal);

/// Nothing if the two boards are the same.
[[nodiscard]] std::optional<NextPiece> next_piece(const Level& level, const Board& board, const Board& goal);

/// Of the winning boards at `par`, one that shares the most placed pieces with `board`, and of those one that
/// is the fewest moves away. Nothing if the budget runs out.
[[nodiscard]] std::optional<Board> nearest_win(const Level& level, const Board& board, int par,
                                               Budget& budget);

} // namespace refract
