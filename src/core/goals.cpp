#include "refract/core/goals.hpp"

#include "refract/core/cases.hpp"

namespace refract {

Goals goals_of(const Board& board) {
    Goals goals;
    for (const Cell cell : board.cells()) {
        if (const Tile& tile = board[cell]; tile.holds<Receiver>()) {
            goals.receivers.push_back(cell);
        } else if (tile.terrain == Terrain::Collector) {
            goals.collector = cell;
        } else if (tile.terrain == Terrain::Finish) {
            goals.finishes.push_back(cell);
        }
    }
    return goals;
}

std::optional<Cell> collector_of(const Board& board) {
    const auto found = std::ranges::find(board, Terrain::Collector, &Tile::terrain);
    return found == board.end() ? std::nullopt : std::optional{board.size().cell(found - board.begin())};
}

bool has_light_goal(const Board& board) {
    return std::ranges::any_of(board, &Tile::holds<Receiver>) || collector_of(board);
}

bool is_on_finish(const State& state) {
    return state.character && state.board[*state.character].terrain == Terrain::Finish;
}

bool are_light_goals_met(const State& state, const Light& light) {
    for (const Cell cell : state.board.cells()) {
        const auto* receiver = state.board[cell].get<Receiver>();
        if ((receiver != nullptr && !is_satisfied(*receiver, light[cell])) ||
            (state.board[cell].terrain == Terrain::Collector && !state.charged)) {
            return false;
        }
    }
    return has_light_goal(state.board);
}

bool is_solved(const State& state, const Light& light) {
    return are_light_goals_met(state, light) &&
           (is_on_finish(state) || std::ranges::count(state.board, Terrain::Finish, &Tile::terrain) == 0);
}

bool is_solved(const Level& level, const State& state) {
    if (level.is_circuit()) {
        return has_light_goal(state.board) && std::ranges::all_of(light_cases(level, state.board), is_met);
    }
    return is_solved(state, trace(level, state.board));
}

} // namespace refract
