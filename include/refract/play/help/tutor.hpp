#pragma once

#include "refract/play/game/board_message.hpp"
#include "refract/play/game/notebook.hpp"
#include "refract/solve/solver.hpp"

namespace refract {

/// The first thing to do in `win`, which is from `state`, without saying how. Nothing if it is to wait.
[[nodiscard]] std::optional<CellHint> hint_from(const Level& level, const State& state,
                                                std::span<const Move> win);

/// The hints for one position of a level without a tray: the goal, the cell, why, and last the move.
/// It remembers what it has told, and does not argue that again.
class Tutor {
public:
    /// `solution` is from the game's position, and must hold a win.
    void begin(const Game& game, const Notebook& notebook, const Solution& solution);
    /// The position has changed.
    void drop() { steps_.clear(); }
    /// The player has gone back, and is told the goal again.
    void forget_goal() { last_goal_.reset(); }

    [[nodiscard]] bool has_begun() const { return !steps_.empty(); }
    /// What `go_on` would give. Requires `has_begun`.
    [[nodiscard]] const BoardMessage& upcoming() const { return steps_[std::min(told_, steps_.size() - 1)]; }
    /// The last is given again and again.
    const BoardMessage& go_on();
    /// What was given last is given once more. Requires that something was.
    void step_back() { told_ = std::min(told_, steps_.size()) - 1; }

private:
    /// The cells that are as they should be, and that the player has set, marked or been told of.
    [[nodiscard]] std::vector<Cell> settled_cells(const Game& game, const Notebook& notebook,
                                                  const Board& goal) const;
    bool begin_argument(const Game& game, const Notebook& notebook, std::span<const Move> win);

    std::vector<BoardMessage> steps_;
    std::size_t told_ = 0;
    std::map<Cell, Optic> concluded_;
    std::optional<std::pair<Milestone::Kind, Cell>> last_goal_;
};

} // namespace refract
