#pragma once

#include "refract/core/level.hpp"

namespace refract {

/// One way to leave an editable cell, and the moves it takes to get there.
struct Setting {
    Optic optic;
    int cost = 0;
};

using Settings = std::vector<Setting>;

/// Every setting of `tile` that acts differently on light, cheapest first.
[[nodiscard]] Settings settings_of(const Tile& tile);

/// The fewest moves that give each cell of `from` the optic it has in `to`, in reading order.
[[nodiscard]] std::vector<Move> edits_between(const Board& from, const Board& to);

} // namespace refract
