#include "refract/reason/tray_hints.hpp"

#include "refract/core/light.hpp"
#include "refract/core/tray.hpp"
#include "refract/solve/tray_solver.hpp"

namespace refract {
namespace {

/// Returns the change that makes `cell` as it is in `goal`. If the tray lacks the piece, one of its kind must
/// be on a cell where the goal has none, because the goal uses no more pieces than the tray holds.
NextPiece change_toward(const Board& goal, Cell cell, const Level& level, const Board& board) {
    NextPiece next{.cell = cell, .piece = goal[cell].optic, .result = board};
    next.result[cell].optic = next.piece;
    const Tray left = left_in_tray(level, next.result);
    if (std::ranges::any_of(left, [](const Stock& stock) { return stock.count < 0; })) {
        const std::optional<Optic> kind = as_stocked(next.piece);
        const std::vector<Cell> placed = placed_cells(level, board);
        next.from = *std::ranges::find_if(placed, [&](Cell other) {
            return as_stocked(board[other].optic) == kind && as_stocked(goal[other].optic) != kind;
        });
        next.result[*next.from].optic = {};
    }
    return next;
}

} // namespace

std::optional<KeyIdea> key_idea(const Level& level, const Board& goal, bool is_only_win) {
    const Ideas ideas = is_only_win ? ideas_shown(level, goal) : Ideas{};
    if (ideas.empty()) {
        return level.hint.empty() ? std::nullopt : std::optional{KeyIdea{}};
    }
    return KeyIdea{*ideas.rbegin()};
}

PlacementCheck check_placement(const Level& level, const Board& board, const Board& goal) {
    PlacementCheck check;
    for (const Cell cell : placed_cells(level, board)) {
        ++check.placed;
        if (board[cell] == goal[cell]) {
            ++check.correct;
        } else if (!check.misplaced || check.faces_wrong_way) {
            check.misplaced = cell;
            check.faces_wrong_way = as_stocked(board[cell].optic) == as_stocked(goal[cell].optic);
        }
    }
    return check;
}

std::vector<Cell> in_order_of_light(const Level& level, const Board& board, const Board& goal) {
    std::vector<Cell> cells;
    const auto note = [&](Cell cell) {
        if (goal[cell] != board[cell] && std::ranges::count(cells, cell) == 0) {
            cells.push_back(cell);
        }
    };
    for (const Segment& segment : trace_beams(level, goal).segments) {
        for (int steps = 1; steps <= segment.length; ++steps) {
            note(segment.cell_at(steps));
        }
    }
    for (const Cell cell : board.cells()) {
        note(cell);
    }
    return cells;
}

std::optional<NextPiece> next_piece(const Level& level, const Board& board, const Board& goal) {
    std::vector<Cell> cells = in_order_of_light(level, board, goal);
    // Setting a missing piece is a more useful hint than removing a wrong one.
    std::ranges::stable_partition(cells, [&](Cell cell) { return goal[cell] != level.board[cell]; });
    return cells.empty() ? std::nullopt : std::optional{change_toward(goal, cells.front(), level, board)};
}

std::optional<Board> nearest_win(const Level& level, const Board& board, int par, Budget& budget) {
    const auto nearness = [&](const Board& win) {
        return std::pair{check_placement(level, board, win).correct,
                         -cost(tray_moves_between(level, board, win))};
    };
    std::optional<Board> nearest;
    std::pair<int, int> best;
    visit_wins(level, par, budget, [&](const Board& win) {
        if (!nearest || nearness(win) > best) {
            nearest = win;
            best = nearness(win);
        }
        return true;
    });
    return budget.is_spent() ? std::nullopt : nearest;
}

} // namespace refract
