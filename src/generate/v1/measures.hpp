#pragma once

#include "refract/core/light.hpp"

/// Measures of a puzzle's quality, for levels in which only optics change.
namespace refract::v1 {

[[nodiscard]] int count_satisfied(const Board& board, const Light& light);

/// How many different ways the light can be sent, counting no further than `enough`.
[[nodiscard]] int count_outcomes(const Level& level, int enough);

/// The positions that a search along the light must look at to rule out everything but the wins.
[[nodiscard]] int search_effort(const Level& level);

/// True if turning every turnable piece, then always taking the change that satisfies most receivers, wins.
[[nodiscard]] bool falls_to_greed(const Level& level);

/// True if fewer than `par` moves bring every receiver its color, but spoil one with another color too.
[[nodiscard]] bool has_spoiled_shortcut(const Level& level, int par);

} // namespace refract::v1
