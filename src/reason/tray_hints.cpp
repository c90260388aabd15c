#include "refract/reason/tray_hints.hpp"

#include "refract/core/cases.hpp"
#include "refract/core/tray.hpp"
#include "refract/solve/tray_solver.hpp"

namespace refract {

std::optional<KeyIdea> key_idea(const Level& level, const Board& goal, bool is_only_win) {
    const Ideas ideas = is_only_win && !level.is_circuit() ? ideas_shown(level, goal) : Ideas{};
    if (ideas.empty()) {
        return level.hint.empty() ? std::nullopt : std::optional{KeyIdea{}};
    }
    return KeyIdea{*ideas.rbegin()};
}

ChangedCells compare_with_goal(const Level& level, const Board& board, const Board& goal) {
    ChangedCells changed;
    for (const Cell cell : board.cells()) {
        if (board[cell] != level.board[cell]) {
            (board[cell] == goal[cell] ? changed.right : changed.wrong).push_back(cell);
        }
    }
    return changed;
}

std::vector<Cell> in_order_of_light(const Level& level, const Board& board, const Board& goal) {
    std::vector<Cell> cells;
    const auto note = [&](Cell cell) {
        if (goal[cell] != board[cell] && std::ranges::count(cells, cell) == 0) {
            cells.push_back(cell);
        }
    };
    for (const CaseLight& light : light_cases(level, goal)) {
        for (const Segment& segment : light.beams.segments) {
            for (int steps = 1; steps <= segment.length; ++steps) {
                note(segment.cell_at(steps));
            }
        }
    }
    for (const Cell cell : board.cells()) {
        note(cell);
    }
    return cells;
}

std::optional<Board> nearest_win(const Level& level, const Board& board, int par, Budget& budget) {
    const auto nearness = [&](const Board& win) {
        return std::pair{static_cast<int>(compare_with_goal(level, board, win).right.size()),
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
