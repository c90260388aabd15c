#pragma once

#include "refract/core/level.hpp"

/// Measures of a puzzle's quality, for levels in which only optics change.
namespace refract {

/// How many different ways the light can be sent, counting no further than `enough`.
[[nodiscard]] int count_outcomes(const Level& level, int enough);

/// The positions that a search along the light must look at to rule out everything but the wins.
[[nodiscard]] int search_effort(const Level& level);

/// True if turning every turnable piece, then always taking the change that satisfies most receivers, wins.
[[nodiscard]] bool falls_to_greed(const Level& level);

/// Blockers and sockets that light can never reach, and locked pieces that `solved` wins without.
[[nodiscard]] std::vector<Cell> idle_pieces(const Level& level, const Board& solved);

/// True if fewer than `par` moves bring every receiver its color, but spoil one with another color too.
[[nodiscard]] bool has_spoiled_shortcut(const Level& level, int par);

} // namespace refract
