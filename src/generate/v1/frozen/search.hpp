// A frozen copy of the search along the light, for sockets and turnable diagonal mirrors only. Released
// puzzles were selected by its count of positions and by the order of its results, so neither may ever
// change. Improvements belong in the live search, in src/solve.
//
// The search traces the light up to the editable cells that are still undecided, and tries each setting of
// the first one that light reaches. A cell that stays dark cannot affect any receiver, so it is never
// branched on. When only wins are wanted, a branch ends as soon as a receiver gets an unwanted color. That
// loses no win, because deciding more cells only adds light.

#pragma once

#include "refract/core/light.hpp"

#include <functional>
#include <limits>

namespace refract::v1 {

inline constexpr int any_cost = std::numeric_limits<int>::max();

/// Returns the settings of an editable cell. The first is the present one, and each other takes one move. A
/// socket that holds a mirror gets only the two slopes, and is never emptied.
[[nodiscard]] BoundedList<Optic, 3> settings_of(const Tile& tile);

/// Whether `follow_light` visits every board, or only those that win.
enum class Keep : std::uint8_t { All, Wins };

/// Visits each way to set the lit editable cells within `most_moves`, until `visit` returns false. Returns
/// the number of positions that it traced.
int follow_light(const Level& level, Keep keep, int most_moves,
                 const std::function<bool(const Board&, const Light&)>& visit);

} // namespace refract::v1
