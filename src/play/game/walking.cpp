#include "refract/play/game/walking.hpp"

#include "refract/core/movement.hpp"

namespace refract {

std::optional<std::vector<Move>> path_to(const Level& level, const State& state, Cell goal) {
    WalkableArea area{level, WalkableArea::Lifts::Crossed};
    area.explore(state);
    const auto quiet_path = [&](Cell cell) {
        return state.board.contains(cell) && area.reaches(cell) ? std::optional{area.path_to(cell)}
                                                                : std::nullopt;
    };
    auto best = state.board[goal].terrain == Terrain::Portal ? std::nullopt : quiet_path(goal);
    for (const Direction direction : all_directions) {
        const Cell beside = stepped(goal, opposite(direction));
        auto path = quiet_path(beside);
        // A barrel is pushed only from where the player stands: which side is their choice to make.
        if (!path || (best && best->size() <= path->size() + 1) ||
            (state.board[goal].carrier == Carrier::Barrel && !path->empty())) {
            continue;
        }
        State there = state;
        there.character = beside;
        const MoveResult result = apply_move(level, there, Walk{direction});
        const auto reaches_goal = [goal](const Event& event) {
            return event.kind == Event::Kind::Walked && event.at == goal;
        };
        if (const auto* outcome = std::get_if<Outcome>(&result);
            outcome != nullptr && std::ranges::any_of(outcome->events, reaches_goal)) {
            path->emplace_back(Walk{direction});
            best = path;
        }
    }
    return best;
}

std::optional<Obstacle> obstacle_before(const Level& level, const State& state, Cell goal) {
    if (!bears_character(state.board[goal])) {
        return Obstacle{goal};
    }
    for (const Cell door :
         state.board.cells_where([](const Tile& tile) { return opened(tile.terrain) != tile.terrain; })) {
        State without_it = state;
        without_it.board[door].terrain = opened(state.board[door].terrain);
        if (path_to(level, without_it, goal)) {
            return Obstacle{door};
        }
    }
    return std::nullopt;
}

std::optional<Obstacle> obstacle_to(const Level& level, const State& state, const Move& move) {
    const Board& board = state.board;
    const auto on_board = [&board](Obstacle obstacle) {
        return board.contains(obstacle.cell) ? std::optional{obstacle} : std::nullopt;
    };
    if (const auto* drive = std::get_if<Drive>(&move)) {
        return on_board({stepped(drive->cell, drive->direction), board[drive->cell].carrier});
    }
    const Direction direction = std::get<Walk>(move).direction;
    const Cell ahead = stepped(*state.character, direction);
    if (!board.contains(ahead) || !bears_character(board[ahead]) ||
        arrow_of(board[ahead].terrain) == opposite(direction)) {
        return on_board({ahead});
    }
    if (const Cell beyond = stepped(ahead, direction);
        board[ahead].carrier == Carrier::Barrel &&
        !(board.contains(beyond) && takes_carrier(board[beyond]))) {
        return on_board({beyond, Carrier::Barrel});
    }
    return Obstacle{level.exit_of(ahead).value_or(ahead)};
}

} // namespace refract
