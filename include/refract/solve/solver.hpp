#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

/// The exact solver, which finds par: the fewest moves that win a level. It has five searches, and each is
/// explained where it is declared, under src/solve.
///
/// In many levels the order of moves is free (see `why_order_matters`), so a win is just a setting for each
/// cell. `LightSearch` finds those by following the light and deciding each cell as a beam reaches it.
/// `ResumingSearch` does the same faster, on most boards. `TraySearch` handles a tray, whose pieces can go on
/// too many cells for that approach. `CircuitSearch` handles cases and shutters. All four run under a rising
/// limit on moves, in `deepen`.
///
/// Where order matters, `search_states` runs A* over the states of the game.
///
/// Every search is charged to a `Budget`. One that runs out reports `Unknown` and never `Unsolvable`.
namespace refract {

/// What a search has proven about a position.
enum class SolveStatus : std::uint8_t {
    /// A win was found, and no win takes fewer moves.
    Solved,
    Unsolvable,
    /// The limits ran out before either could be proven.
    Unknown,
};

/// The answer of a search.
struct Solution {
    SolveStatus status = SolveStatus::Unknown;
    /// A shortest win, if the status is `Solved`. With a tray it is shortest only from the level's start (see
    /// `solve`). Where the order of moves is free, the moves come in reading order, except that those which
    /// return a piece to the tray come first.
    std::vector<Move> moves{};
    /// The number of different boards that win at par. It is empty if the order of moves matters, or if the
    /// limits ran out during the count.
    std::optional<int> solutions_at_par{};
    /// If the status is `Unknown`, no win takes fewer moves than this. With a tray it counts from the level's
    /// start.
    int lower_bound = 0;
    /// If the status is `Unknown`, the best win that was found, if any. It may not be the shortest.
    std::optional<std::vector<Move>> best_found{};

    /// Returns the cost of `moves`, which is meaningful only if the status is `Solved`. It is the level's par
    /// only if the search began at the level's start.
    [[nodiscard]] int par() const { return cost(moves); }
    /// Returns the cost of `best()`, or nothing if no win is known.
    [[nodiscard]] std::optional<int> best_cost() const {
        return best() != nullptr ? std::optional{cost(*best())} : std::nullopt;
    }
    /// Returns the best win that is known, whether or not it is proven shortest. Returns null if none is
    /// known.
    [[nodiscard]] const std::vector<Move>* best() const {
        return status == SolveStatus::Solved ? &moves : (best_found ? &*best_found : nullptr);
    }
};

/// Finds the fewest moves that win from `from`, and proves that no fewer do. In a level with drift, each
/// drift is a `Wait` among the moves, and costs nothing.
///
/// With a tray only the final board is scored. The search then finds a board that wins at the level's par,
/// and returns moves that lead from `from` to that board.
[[nodiscard]] Solution solve(const Level& level, const State& from, SearchLimits limits = {});
/// Solves the level from its start.
[[nodiscard]] Solution solve(const Level& level, SearchLimits limits = {});

/// Solves as `solve` does, but charges the caller's budget, which afterwards tells how much work was done.
[[nodiscard]] Solution solve_within(const Level& level, const State& from, Budget& budget);

/// A win that the caller already has. It is identified by its final board, so another order of moves or
/// another walking route counts as the same win.
struct KnownWin {
    /// The cost of the win, which is the most that a rival may cost. It need not be proven shortest.
    int par = 0;
    const Board& board;
};

/// A win that ends on a different board from the known one, and takes no more moves.
struct Rival {
    Board board;
    std::vector<Move> moves;
};

/// Returns up to `most` rivals of a known win from the level's start, in no fixed order. `most` must be at
/// least 1. Where the order of moves matters, it returns at most one. An empty list proves that there is no
/// rival, unless the budget is spent.
[[nodiscard]] std::vector<Rival> find_rivals(const Level& level, const KnownWin& known, std::size_t most,
                                             Budget& budget);

} // namespace refract
