#pragma once

#include "refract/play/game/board_message.hpp"
#include "refract/play/game/game.hpp"
#include "refract/play/help/winning_line.hpp"
#include "refract/solve/solver.hpp"

#include <map>

/// Works out the hints for one position. A plan is a list of steps, each of which gives away more than the
/// one before. It first finds a win from the position, and then explains the start of that win:
///
/// - Where the order of moves is free: the cell to look at, the argument that settles it, and the move.
/// - Where order matters: the next goal, such as a barrel's place, then where to act, and the move.
/// - With a tray: the same, by an argument about routes (see tray_plan.hpp).
/// - In a circuit: a case that fails and why, and then the same (see circuit_plan.hpp).
/// - If no win is left: how many moves to undo.
///
/// All of this searches, so `Hints` runs it on the task queue.
namespace refract {

/// The part of an argument about routes that is still to be told, once the game stands at `board`.
struct RestOfArgument {
    Board board{};
    std::vector<RouteStep> steps{};
};

/// What earlier hints have told the player, so that later ones do not tell it again.
struct HintMemory {
    /// The cells that an argument has settled, and the piece that each was shown to need.
    std::map<Cell, Optic> settled{};
    /// The goal that was named last, where order matters.
    std::optional<std::pair<Milestone::Kind, Cell>> last_goal{};
    /// The board at the last hint.
    Board last_board{};
    /// The board that the last piece shown leads to.
    Board promised_board{};
    RestOfArgument rest{};
    bool knows_shutter_need = false;

    /// Notes that `step` was told while the game stood at `board`.
    void remember(const BoardMessage& step, const Board& board);
};

/// A copy of everything that a plan depends on, which a task can own.
struct HintRequest {
    Game game;
    /// The cells that the player has marked as certain or as staying empty.
    std::vector<Cell> marked_cells{};
    HintMemory memory{};
    /// What a search from the start of the level has found. It saves searching there again, and a level with
    /// a tray requires it.
    std::optional<Solution> from_start{};
    /// An earlier plan's `unproven_win`.
    std::optional<WinningLine> earlier_win{};
};

struct HintPlan {
    /// Empty if the search gave up without finding a win.
    std::vector<BoardMessage> steps{};
    /// The win that the steps follow, if it was newly found and is not proven shortest. Later hints keep to
    /// it, since a new search after each move could lead the player in circles.
    std::optional<WinningLine> unproven_win{};
    /// In a level with a tray: how the argument goes on after these steps.
    RestOfArgument rest{};
};

[[nodiscard]] HintPlan plan_hints(const HintRequest& request, SearchLimits limits);

/// Points to where `win` begins, without saying what to do there. `win` starts from `state`. Returns nothing
/// if its first move is to wait.
[[nodiscard]] std::optional<CellHint> hint_from(const Level& level, const State& state,
                                                std::span<const Move> win);

} // namespace refract
