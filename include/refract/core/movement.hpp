#pragma once

#include "refract/core/apply.hpp"

/// How the character, barrels, carts and lifts get about.
namespace refract {

/// True if a barrel or cart may enter.
[[nodiscard]] bool takes_carrier(const Tile& tile);

/// True if the character may be here, leaving aside barrels, keys and the way in.
[[nodiscard]] bool bears_character(const Tile& tile);

[[nodiscard]] bool is_on_plate(const State& state);

/// Where the cart or lift on `cell` would stop, if it can go that way at all.
[[nodiscard]] std::optional<Cell> drive_target(const Board& board, Cell cell, Direction direction);

/// Where a step from `from` would land, if it is possible and moves nothing but the character.
/// Such a step pushes no barrel, rides no lift, takes no key, opens no lock and crumbles no sand.
[[nodiscard]] std::optional<Cell> quiet_step(const Level& level, const Board& board, Cell from,
                                             Direction direction);

/// Where quiet steps lead the character. One object can serve a whole search, so that its buffers are reused.
class WalkableArea {
public:
    /// A lift may be driven between any two steps on or off it, so a search takes those as moves of their
    /// own.
    enum class Lifts : std::uint8_t { Crossed, Avoided };

    WalkableArea(const Level& level, Lifts lifts) : level_(level), lifts_(lifts), arrivals_(level.size()) {}

    void explore(const State& state);

    [[nodiscard]] std::size_t size() const { return reached_.size(); }
    [[nodiscard]] bool reaches(Cell cell) const { return steps_to(cell) >= 0; }
    [[nodiscard]] int steps_to(Cell cell) const { return arrivals_[cell].steps; }
    /// A shortest walk to a cell that it reaches.
    [[nodiscard]] std::vector<Move> path_to(Cell cell) const;
    /// The character's other moves that may be possible, each with the cell to make it from.
    [[nodiscard]] const std::vector<std::pair<Cell, Move>>& other_moves() const { return other_moves_; }

private:
    struct Arrival {
        int steps = -1;
        Cell from{0, 0};
        Direction direction = Direction::Right;
    };

    void step_from(const Board& board, Cell from);

    const Level& level_;
    Lifts lifts_;
    Grid<Arrival> arrivals_;
    std::vector<Cell> reached_;
    std::vector<std::pair<Cell, Move>> other_moves_;
};

/// These change `outcome` in place. After a refusal it is half changed, and must be dropped.
[[nodiscard]] std::optional<Refusal> walk(const Level& level, Outcome& outcome, Direction direction);
[[nodiscard]] std::optional<Refusal> drive(Outcome& outcome, Cell cell, Direction direction);
[[nodiscard]] std::optional<Refusal> press(const Level& level, Outcome& outcome);

} // namespace refract
