#include "walkable_area.hpp"

#include "refract/core/movement.hpp"

namespace refract {

void WalkableArea::explore(const State& state) {
    for (const Cell cell : reached_) {
        steps_to_[cell] = -1;
    }
    reached_.clear();
    options_.clear();
    if (!state.character) {
        return;
    }
    reached_.push_back(*state.character);
    steps_to_[reached_.front()] = 0;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t index = 0; index < reached_.size(); ++index) {
        step_from(state.board, reached_[index]);
    }
}

void WalkableArea::step_from(const Board& board, Cell from) {
    // A lift may be driven between any two steps on or off it, so those steps are moves of their own.
    const auto is_lift = [&](Cell cell) {
        return board[cell].carrier == Carrier::Lift && board[cell].is_drivable();
    };
    if (board[from].terrain == Terrain::Plate) {
        options_.emplace_back(from, Press{});
    }
    const bool on_lift = is_lift(from);
    for (const Direction direction : all_directions) {
        const Cell next = stepped(from, direction);
        if (!board.contains(next) || board[next].terrain == Terrain::Wall) {
            continue;
        }
        const auto to = on_lift ? std::nullopt : quiet_step(level_, board, from, direction);
        if (!to || is_lift(*to)) {
            options_.emplace_back(from, Walk{direction});
        } else if (steps_to_[*to] < 0) {
            steps_to_[*to] = steps_to_[from] + 1;
            reached_.push_back(*to);
        }
    }
}

} // namespace refract
