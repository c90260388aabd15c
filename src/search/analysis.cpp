#include "refract/search/analysis.hpp"

#include "beam_search.hpp"
#include "reach.hpp"

namespace refract {
namespace {

int count_receivers(const Board& board) {
    return static_cast<int>(std::ranges::count_if(board, &Tile::holds<Receiver>));
}

bool wins_without(const Level& level, Board solved, Cell cell) {
    solved[cell] = {};
    if (const auto exit = level.exit_of(cell); exit && solved[*exit].terrain == Terrain::Portal) {
        solved[*exit] = {};
    }
    return count_satisfied(solved, trace(level, solved)) == count_receivers(solved);
}

} // namespace

int count_outcomes(const Level& level, int enough) {
    Budget budget;
    int count = 0;
    BeamSearch{level, level.board, Aim::Anything, budget}.visit_all(BeamSearch::no_limit, [&](const auto&) {
        return ++count < enough ? BeamSearch::no_limit : BeamSearch::stop;
    });
    return count;
}

int search_effort(const Level& level) {
    Budget budget;
    BeamSearch{level, level.board, Aim::SatisfyReceivers, budget}.visit_all(
        BeamSearch::no_limit, [](const auto&) { return BeamSearch::no_limit; });
    return static_cast<int>(budget.nodes());
}

bool falls_to_greed(const Level& level) {
    const std::vector<Cell> editable = editable_cells(level.board);
    Board board = level.board;
    for (const Cell cell : editable) {
        board[cell].optic = turned(board[cell].optic, 90);
    }
    const auto score = [&level](const Board& trial) { return count_satisfied(trial, trace(level, trial)); };
    for (int now = score(board); now < count_receivers(board);) {
        const int before = now;
        Board best = board;
        for (const Cell cell : editable) {
            const Optic kept = board[cell].optic;
            for (const Setting& setting : settings_of(level.board[cell])) {
                board[cell].optic = setting.optic;
                if (const int satisfied = score(board); satisfied > now) {
                    now = satisfied;
                    best = board;
                }
            }
            board[cell].optic = kept;
        }
        if (now == before) {
            return false;
        }
        board = std::move(best);
    }
    return true;
}

std::vector<Cell> idle_pieces(const Level& level, const Board& solved) {
    const Grid<char> reachable = reachable_cells(level);
    std::vector<Cell> idle;
    for (const Cell cell : level.board.cells()) {
        const Tile& tile = level.board[cell];
        const bool is_passive = tile.holds<Blocker>() || tile.terrain == Terrain::Socket;
        const bool is_locked_piece = (tile.has_optic() || tile.terrain == Terrain::Portal) &&
                                     !tile.holds<Receiver>() && !tile.is_editable();
        if (is_passive ? reachable[cell] == 0 : is_locked_piece && wins_without(level, solved, cell)) {
            idle.push_back(cell);
        }
    }
    return idle;
}

bool has_spoiled_shortcut(const Level& level, int par) {
    const std::vector<Cell> receivers = cells_holding<Receiver>(level.board);
    Budget budget;
    bool found = false;
    BeamSearch{level, level.board, Aim::Anything, budget}.visit_all(
        par - 1, [&](const BeamSearch::Result& result) {
            found = std::ranges::all_of(receivers, [&](Cell cell) {
                return includes(result.light[cell], std::get<Receiver>(level.board[cell].optic).color);
            });
            return found ? BeamSearch::stop : par - 1;
        });
    return found;
}

} // namespace refract
