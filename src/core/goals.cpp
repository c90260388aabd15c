#include "refract/core/goals.hpp"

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

bool is_collector_lit(const Board& board, const Light& light) {
    for (const Cell cell : board.cells()) {
        if (board[cell].terrain == Terrain::Collector) {
            return light.is_lit(cell);
        }
    }
    return false;
}

bool is_on_finish(const State& state) {
    return state.character && state.board[*state.character].terrain == Terrain::Finish;
}

bool is_light_done(const State& state, const Light& light) {
    bool needs_light = false;
    for (const Cell cell : state.board.cells()) {
        const auto* receiver = state.board[cell].get<Receiver>();
        const bool is_collector = state.board[cell].terrain == Terrain::Collector;
        if ((receiver != nullptr && !is_satisfied(*receiver, light[cell])) ||
            (is_collector && !state.charged)) {
            return false;
        }
        needs_light = needs_light || receiver != nullptr || is_collector;
    }
    return needs_light;
}

bool is_solved(const State& state, const Light& light) {
    return is_light_done(state, light) &&
           (is_on_finish(state) || std::ranges::count(state.board, Terrain::Finish, &Tile::terrain) == 0);
}

bool is_solved(const Level& level, const State& state) {
    return is_solved(state, trace(level, state.board));
}

} // namespace refract
