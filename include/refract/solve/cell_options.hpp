#pragma once

#include "refract/core/level.hpp"

namespace refract {

/// One way to leave an editable cell, and the moves it takes to get there.
struct CellOption {
    Optic optic;
    int cost = 0;
    /// Unless it is free: the option that it is one move away from, and that move.
    std::uint8_t before = 0;
    Move move{};
};

using CellOptions = std::vector<CellOption>;

/// Every setting of the cell that acts differently on light, cheapest first. The first is the present one.
/// With `last`, those that come after it may be left out.
[[nodiscard]] CellOptions options_of(const Board& board, Cell cell, const std::optional<Optic>& last = {});

/// The fewest moves that give each cell of `from` the option that it has in `to`, in reading order.
[[nodiscard]] std::vector<Move> edits_between(const Board& from, const Board& to);

} // namespace refract
