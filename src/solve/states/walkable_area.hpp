#pragma once

#include "refract/core/state.hpp"

namespace refract {

/// Where quiet steps lead the character, and the other moves that it could make from there.
/// One object serves a whole search, so that its buffers are reused.
class WalkableArea {
public:
    /// A move, and where the character stands to make it.
    using Option = std::pair<Cell, Move>;

    explicit WalkableArea(const Level& level) : level_(level), steps_to_(level.size(), -1) {}

    void explore(const State& state);

    [[nodiscard]] bool reaches(Cell cell) const { return steps_to_[cell] >= 0; }
    [[nodiscard]] int steps_to(Cell cell) const { return steps_to_[cell]; }
    [[nodiscard]] const std::vector<Option>& options() const { return options_; }

private:
    void step_from(const Board& board, Cell from);

    const Level& level_;
    Grid<int> steps_to_;
    std::vector<Cell> reached_;
    std::vector<Option> options_;
};

} // namespace refract
