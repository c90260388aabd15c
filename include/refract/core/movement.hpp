#pragma once

#include "refract/core/apply.hpp"

/// The rules by which the character, barrels, carts and lifts move.
namespace refract {

/// True if a barrel or a cart may move onto the tile.
[[nodiscard]] bool takes_carrier(const Tile& tile);

/// True if the character could stand on the tile. A mirror is not in the way, but any other optic is. This
/// ignores a barrel on the tile and the direction of entry, and is false for a lock that has not been opened.
[[nodiscard]] bool bears_character(const Tile& tile);

[[nodiscard]] bool is_on_plate(const State& state);

/// Returns the cell where the cart or lift on `cell` would stop, or nothing if it cannot move in that
/// direction.
[[nodiscard]] std::optional<Cell> drive_target(const Board& board, Cell cell, Direction direction);

/// Returns the cell where a step from `from` would land, if the step is quiet. A quiet step changes nothing
/// but the character's position: it pushes no barrel, rides no lift, takes no key, opens no lock and crumbles
/// no sand. Returns nothing if the step is impossible or not quiet.
[[nodiscard]] std::optional<Cell> quiet_step(const Level& level, const Board& board, Cell from,
                                             Direction direction);

/// Finds the cells that the character can reach by quiet steps, and a shortest walk to each. One object can
/// explore many states, and reuses its buffers.
class WalkableArea {
public:
    /// Says whether a step onto or off a drivable lift counts as quiet. The solver avoids such steps and
    /// treats them as moves of their own, because the lift might be driven between any two of them.
    enum class Lifts : std::uint8_t { Crossed, Avoided };

    WalkableArea(const Level& level, Lifts lifts) : level_(level), lifts_(lifts), last_steps_(level.size()) {}

    /// Searches breadth first from the character's cell. The queries below describe the last state explored.
    /// The area is empty if the state has no character.
    void explore(const State& state);

    /// Returns the number of cells reached, including the character's own.
    [[nodiscard]] std::size_t size() const { return reached_.size(); }
    [[nodiscard]] bool reaches(Cell cell) const { return steps_to(cell) >= 0; }
    /// Returns the length of a shortest walk to `cell`, or -1 if the cell is not reached.
    [[nodiscard]] int steps_to(Cell cell) const { return last_steps_[cell].steps; }
    /// Returns a shortest walk to `cell`, which must be reached.
    [[nodiscard]] std::vector<Move> path_to(Cell cell) const;
    /// Returns the presses and the steps that are not quiet, each with the cell to make it from. The rules
    /// may still refuse some of them.
    [[nodiscard]] const std::vector<std::pair<Cell, Move>>& other_moves() const { return other_moves_; }

private:
    /// The last step of a shortest walk to a cell, and the length of that walk.
    struct LastStep {
        int steps = -1;
        Cell from{0, 0};
        Direction direction = Direction::Right;
    };

    void step_from(const Board& board, Cell from);

    const Level& level_;
    Lifts lifts_;
    Grid<LastStep> last_steps_;
    std::vector<Cell> reached_;
    std::vector<std::pair<Cell, Move>> other_moves_;
};

// Each of the next three functions makes one kind of move in place, and returns nothing if it succeeds. After
// a refusal `outcome` may be partly changed, and must be discarded.
[[nodiscard]] std::optional<RefusalReason> walk(const Level& level, Outcome& outcome, Direction direction);
[[nodiscard]] std::optional<RefusalReason> drive(Outcome& outcome, Cell cell, Direction direction);
[[nodiscard]] std::optional<RefusalReason> press(const Level& level, Outcome& outcome);

} // namespace refract
