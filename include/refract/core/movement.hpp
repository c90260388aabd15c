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

/// The fewest quiet steps that bring the character to `goal`, if any do.
[[nodiscard]] std::optional<std::vector<Move>> quiet_path(const Level& level, const State& state, Cell goal);

/// These change `outcome` in place. After a refusal it is half changed, and must be dropped.
[[nodiscard]] std::optional<Refusal> walk(const Level& level, Outcome& outcome, Direction direction);
[[nodiscard]] std::optional<Refusal> drive(Outcome& outcome, Cell cell, Direction direction);
[[nodiscard]] std::optional<Refusal> press(const Level& level, Outcome& outcome);

} // namespace refract
