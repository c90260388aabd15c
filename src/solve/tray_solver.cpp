#include "refract/solve/tray_solver.hpp"

#include "fastest_search.hpp"

namespace refract {

std::vector<Demand> demands_of(const Board& board) {
    return mapped(cells_holding<Receiver>(board), [&board](Cell cell) {
        const Color color = std::get<Receiver>(board[cell].optic).color;
        return Demand{cell, color, without(Color::White, color)};
    });
}

std::vector<Board> boards_at_par(const Level& level, int limit, std::size_t most, Budget& budget) {
    return with_fastest_search(level, level.board, budget, [&](auto& search) {
        // The round at `limit` costs more than all earlier rounds together. Deepening stops short of it, so
        // that it is searched only once, by the call that collects the boards.
        const auto cheaper = deepen(search, Aim::SatisfyReceivers, limit - 1, Ties::Skip);
        std::vector<Board> boards;
        search.visit_all(cheaper ? cheaper->cost : limit, [&](const Board& board, int cost) {
            boards.push_back(board);
            return boards.size() < most ? cost : stop_search;
        });
        return boards;
    });
}

void visit_wins(const Level& level, int limit, Budget& budget, const std::function<bool(const Board&)>& visit,
                int most_pieces) {
    with_fastest_search(
        level, level.board, budget,
        [&](auto& search) {
            return search.visit_all(
                limit, [&](const Board& board, int /*cost*/) { return visit(board) ? limit : stop_search; });
        },
        most_pieces);
}

} // namespace refract
