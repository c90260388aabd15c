#include "trimming.hpp"

#include "circuit_search.hpp"

#include "refract/core/tray.hpp"

namespace refract {
namespace {

constexpr int most_lifted = 6;
constexpr std::int64_t nodes_per_try = 60'000;

/// Returns the level in which all pieces of `win` but those on `lifted` are part of the board, and cannot be
/// turned.
Level with_rest_bolted(const Level& level, const Board& win, std::span<const Cell> lifted) {
    Level smaller = level;
    smaller.board = win;
    for (const Cell cell : lifted) {
        smaller.board[cell] = level.board[cell];
    }
    smaller.tray = left_in_tray(level, smaller.board);
    std::erase_if(smaller.tray, [](const Stock& stock) { return stock.count == 0; });
    for (const Cell cell : smaller.board.cells()) {
        smaller.board[cell].optic = bolted(smaller.board[cell].optic);
    }
    return smaller;
}

} // namespace

Board trimmed_win(const Level& level, Board win, Random& random, Budget& budget) {
    for (std::vector<Cell> placed = placed_cells(level, win); !placed.empty();
         placed = placed_cells(level, win)) {
        // Pieces that stand together are the likeliest to share a job, so half the tries lift neighbors.
        random.shuffle(placed);
        if (const Cell middle = placed.front(); random.one_in(2)) {
            std::ranges::stable_sort(placed, {}, [middle](Cell cell) { return distance(cell, middle); });
        }
        const int count = std::min(random.between(2, most_lifted), static_cast<int>(placed.size()));
        const std::span lifted = std::span{placed}.first(static_cast<std::size_t>(count));
        const Level smaller = with_rest_bolted(level, win, lifted);

        Budget part{{.nodes = nodes_per_try}};
        std::optional<Board> chosen;
        int fewest = count;
        int ties = 0;
        CircuitSearch{smaller, part}.visit_all(count, [&](const Board& board, int cost) {
            ties = cost < std::exchange(fewest, cost) ? 1 : ties + 1;
            if (random.one_in(ties)) {
                chosen = board;
            }
            return cost;
        });
        for (const Cell cell : smaller.board.cells()) {
            if (chosen && smaller.board[cell].is_free()) {
                win[cell] = (*chosen)[cell];
            }
        }
        budget.note_win(moves_counted(level, win, 0));
        if (!budget.spend(part.work())) {
            break;
        }
    }
    return win;
}

} // namespace refract
