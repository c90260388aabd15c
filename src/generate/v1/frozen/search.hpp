// A frozen copy of the search along the light, for sockets and turnable diagonal mirrors only. Released
// puzzles were chosen by its count of positions and by the order of its results, and the real search must
// stay free to change both. Never improve this one.

#pragma once

#include "refract/core/light.hpp"

#include <functional>
#include <limits>

namespace refract::v1 {

inline constexpr int any_cost = std::numeric_limits<int>::max();

/// What an editable cell can hold. The first is what it holds now, and each other takes one move.
[[nodiscard]] BoundedList<Optic, 3> settings_of(const Tile& tile);

enum class Keep : std::uint8_t { All, Wins };

/// Visits the boards within `most_moves` that differ in their light, until `visit` returns false.
/// Returns how many positions it traced.
int follow_light(const Level& level, Keep keep, int most_moves,
                 const std::function<bool(const Board&, const Light&)>& visit);

} // namespace refract::v1
