#include "frozen/search.hpp"
#include "steps.hpp"

namespace refract::v1 {

int count_satisfied(const Board& board, const Light& light) {
    int satisfied = 0;
    for (const Cell cell : board.cells()) {
        const auto* receiver = board[cell].get<Receiver>();
        satisfied += receiver != nullptr && is_satisfied(*receiver, light[cell]) ? 1 : 0;
    }
    return satisfied;
}

int count_outcomes(const Level& level, int enough) {
    int count = 0;
    follow_light(level, Keep::All, any_cost, [&](const auto&...) { return ++count < enough; });
    return count;
}

int search_effort(const Level& level) {
    return follow_light(level, Keep::Wins, any_cost, [](const auto&...) { return true; });
}

bool greedy_play_wins(const Level& level) {
    const std::vector<Cell> editable = editable_cells(level.board);
    Board board = level.board;
    for (const Cell cell : editable) {
        board[cell].optic = turned(board[cell].optic, 90);
    }
    const auto score = [&level](const Board& trial) { return count_satisfied(trial, trace(level, trial)); };
    for (int now = score(board); now < std::ranges::count_if(board, &Tile::holds<Receiver>);) {
        const int before = now;
        Board best = board;
        for (const Cell cell : editable) {
            const Optic kept = board[cell].optic;
            for (const Optic& setting : settings_of(level.board[cell])) {
                board[cell].optic = setting;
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

bool has_spoiled_shortcut(const Level& level, int par) {
    const std::vector<Cell> receivers = cells_holding<Receiver>(level.board);
    bool found = false;
    follow_light(level, Keep::All, par - 1, [&](const Board& board, const Light& light) {
        found = std::ranges::all_of(receivers, [&](Cell cell) {
            return includes(light[cell], std::get<Receiver>(board[cell].optic).color);
        });
        return !found;
    });
    return found;
}

} // namespace refract::v1
