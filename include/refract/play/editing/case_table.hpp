#pragma once

#include "refract/core/level.hpp"

/// Edits to a level's cases, as a table with a row for each case and a column for each emitter and receiver.
/// Each function returns the changed level, which may not be valid: cases cannot go with a socket, for
/// example.
namespace refract {

/// Returns the cells of the table's columns: the emitters, and then the receivers.
[[nodiscard]] std::vector<Cell> table_columns(const Board& board);

/// Adds a copy of the case with that index after it. The level must have fewer than `max_cases`.
[[nodiscard]] Level with_case_repeated(const Level& level, std::size_t index);
/// Removes the case with that index. The level must have several cases. A level with one case cannot have an
/// emitter that is off, so such an emitter gets the first color that it had in any case, or else red.
[[nodiscard]] Level without_case(const Level& level, std::size_t index);
/// Sets the color of the emitter or receiver on `cell` in the case with that index.
[[nodiscard]] Level with_color_in_case(Level level, Cell cell, std::size_t index, Color color);

/// Makes each receiver ask for the light that it gets in each case. If the level's stored solution is legal,
/// its pieces are in place for that.
[[nodiscard]] Level with_receivers_as_lit(const Level& level);

/// Returns the emitters that `with_every_combination` would switch: those that are off in some case, or else
/// all. The list is empty if they are too many for the cases to hold every combination.
[[nodiscard]] std::vector<Cell> switched_emitters(const Level& level);
/// Gives the level one case for each way in which its `switched_emitters` can be on and off. That list must
/// not be empty. The other columns keep their colors, and repeat their last one in any new cases.
[[nodiscard]] Level with_every_combination(const Level& level);

} // namespace refract
