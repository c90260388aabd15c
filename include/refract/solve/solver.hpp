#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

namespace refract {

enum class SolveStatus : std::uint8_t {
    Solved,
    Unsolvable,
    /// The limits ran out first.
    Unknown,
};

struct Solution {
    SolveStatus status = SolveStatus::Unknown;
    /// A shortest way to win. Where their order is free, the moves come in reading order.
    std::vector<Move> moves{};
    /// How many different boards win at par. Only counted for receivers, where move order is free, and if the
    /// limits last.
    std::optional<int> ways_at_par{};
    /// While par is unknown: no win takes fewer moves than this, and the best that was found.
    int lower_bound = 0;
    std::optional<std::vector<Move>> best_found{};

    [[nodiscard]] int par() const { return cost(moves); }
    [[nodiscard]] std::optional<int> best_cost() const {
        return best() != nullptr ? std::optional{cost(*best())} : std::nullopt;
    }
    /// The best win that is known, shortest or not. Null if there is none.
    [[nodiscard]] const std::vector<Move>* best() const {
        return status == SolveStatus::Solved ? &moves : (best_found ? &*best_found : nullptr);
    }
};

/// Finds the fewest moves that win from `from`, and proves that no fewer do.
/// With a tray, they are moves that lead from there to a board that wins at par.
[[nodiscard]] Solution solve(const Level& level, const State& from, SearchLimits limits = {});
[[nodiscard]] Solution solve(const Level& level, SearchLimits limits = {});

/// The same, for a caller that wants to know how much work it took.
[[nodiscard]] Solution solve_within(const Level& level, const State& from, Budget& budget);

/// A win, by the board that it leaves: another order of moves or walking route makes no other win.
struct KnownWin {
    int par = 0;
    const Board& board;
};

struct Rival {
    Board board;
    std::vector<Move> moves;
};

/// Up to `most` other wins that take no more moves, in no fixed order; just one where the order of moves
/// matters. Finding none proves that there is none, unless the budget is spent.
[[nodiscard]] std::vector<Rival> find_rivals(const Level& level, const KnownWin& known, std::size_t most,
                                             Budget& budget);

} // namespace refract
