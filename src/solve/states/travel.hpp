#pragma once

#include "refract/core/level.hpp"

#include <limits>

namespace refract {

/// The moves it takes to get from one cell to each other.
using Distances = Grid<int>;

/// The distance to a cell that cannot be reached. A few of these can be added without overflow.
inline constexpr int never = std::numeric_limits<int>::max() / 8;

/// Distances on an easier board: every gate and lock is open, every trap is off, no carrier is in the way
/// and a lift waits wherever one could. Every real step is a step there too, so no real trip is shorter.
/// Each table is worked out when first asked for, and stays valid as long as this object.
class Travel {
public:
    Travel(const Level& level, const Board& board);

    /// The moves until a character on `from` stands or steps on a cell.
    const Distances& walks_from(Cell from);

    /// The pushes or drives that bring a carrier on `from` to a cell.
    const Distances& hauls_from(Cell from, Carrier carrier);

private:
    [[nodiscard]] bool is_walkable(Cell cell) const;
    [[nodiscard]] std::vector<Cell> slides(Cell from, Direction direction) const;
    [[nodiscard]] std::vector<Cell> steps(Cell from, Direction direction) const;
    [[nodiscard]] std::vector<Cell> hauls(Cell from, Direction direction, Carrier carrier) const;

    const Level& level_;
    Board ground_;
    /// Where a lift may come.
    Grid<char> tracks_;
    Grid<Distances> walks_;
    /// For barrels, carts and lifts.
    Grid<std::array<Distances, 3>> hauls_;
};

} // namespace refract
