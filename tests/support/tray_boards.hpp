#pragma once

#include "support/sketch.hpp"

#include "refract/core/tray.hpp"

#include <functional>

/// Helpers for tray levels, and a brute-force search that serves as an oracle for the tray solver.
namespace refract::test {

/// Returns `level` with `pieces` added to its tray.
inline Level with_tray(Level level, std::initializer_list<Optic> pieces) {
    for (const Optic& piece : pieces) {
        level.tray = stocked_with(level.tray, piece);
    }
    return level;
}

/// Calls `visit` for each board that costs exactly `moves` and differs from `board` only on `cells`, taking
/// pieces from `left`. It uses no solver code. `board` and `left` are restored before it returns.
inline void for_each_board(Board& board, Tray& left, std::span<const Cell> cells, int moves,
                           const std::function<void(const Board&)>& visit) {
    if (moves == 0) {
        visit(board);
    }
    for (; moves > 0 && !cells.empty(); cells = cells.subspan(1)) {
        Tile& tile = board[cells.front()];
        const Tile before = tile;
        const auto go_on_with = [&](const Optic& optic, int price) {
            tile.optic = optic;
            for_each_board(board, left, cells.subspan(1), moves - price, visit);
        };
        const std::vector<Optic> turns =
            is_turnable(before.optic) ? poses_of(before.optic) : std::vector<Optic>{};
        for (std::size_t index = 1; index < turns.size(); ++index) {
            go_on_with(turns[index], static_cast<int>(std::min(index, turns.size() - index)));
        }
        for (Stock& stock : left) {
            if (before.is_free() && stock.count > 0) {
                --stock.count;
                for (const Optic& pose : poses_of(stock.piece)) {
                    go_on_with(pose, 1);
                }
                ++stock.count;
            }
        }
        tile = before;
    }
}

/// Returns all the cheapest boards that pass `test`. The list is empty if none costs `most` moves or fewer.
inline std::vector<Board> cheapest_by_brute_force(const Level& level, int most,
                                                  const std::function<bool(const Board&)>& test) {
    Board board = level.board;
    Tray left = level.tray;
    const std::vector<Cell> cells =
        board.cells_where([](const Tile& tile) { return tile.is_free() || tile.is_editable(); });
    std::vector<Board> found;
    for (int moves = 0; moves <= most && found.empty(); ++moves) {
        for_each_board(board, left, cells, moves, [&](const Board& candidate) {
            if (test(candidate)) {
                found.push_back(candidate);
            }
        });
    }
    return found;
}

/// Returns all the cheapest winning boards of a level from `random_level`.
inline std::vector<Board> wins_by_brute_force(const Level& level) {
    // No board of a random level costs more: three placed pieces, and two prisms that are each turned twice.
    constexpr int max_cost = 7;
    return cheapest_by_brute_force(level, max_cost,
                                   [&level](const Board& board) { return is_solved(level, {board}); });
}

/// Returns the board after the level's stored solution.
inline Board solved_board(const Level& level) {
    return replay(level, start_state(level), level.solution).board;
}

} // namespace refract::test
