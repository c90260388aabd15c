#pragma once

#include "refract/core/tile.hpp"

#include <cstdint>

namespace refract {

/// What a search has done, in a measure that is the same on every machine. One is about a nanosecond on the
/// machine of docs/performance.md.
using Work = std::int64_t;

/// A node is this much work, whatever the search and the board.
inline constexpr Work work_per_node = 200;

[[nodiscard]] inline Work count_tiles(const Board& board) {
    return static_cast<Work>(board.size().area());
}

/// What each step of a search is charged. Any loop that a board can make long has a price here. After a
/// change to one of them, `refract-node-benchmarks` shows whether its price still holds.
namespace price {

// All searches.
/// Of any list that is read through, such as the goals.
inline constexpr Work entry_scanned = 2;
inline constexpr Work tile_scanned = 1;
inline constexpr Work cell_set_up = 18;
inline constexpr Work option_listed = 55;
/// Asking a tile what it does to each kind of light.
inline constexpr Work passages_tabled = 340;

// The tracer.
inline constexpr Work trace = 50;
inline constexpr Work cell_traced = 8;
inline constexpr Work segment_traced = 12;
/// For sixteen comparisons of a new beam with an old one.
inline constexpr Work beams_compared = 7;

// LightSearch and ResumingSearch.
inline constexpr Work source_added = 3;
/// For each pair of one cell's options.
inline constexpr Work options_compared = 3;
inline constexpr Work resumption = 28;
inline constexpr Work beam_sent = 13;
inline constexpr Work cell_crossed = 2;

// TraySearch.
inline constexpr Work survey = 10;
inline constexpr Work lines_drawn = 30;
inline constexpr Work run_followed = 11;
inline constexpr Work choice_offered = 5;
inline constexpr Work change_tried = 1;
inline constexpr Work touch_tried = 5;
inline constexpr Work need_compared = 1;
inline constexpr Work win_looked_up = 200;
/// On top of those, for each word of a set of cells.
inline constexpr Work set_word = 1;

// The search over states.
inline constexpr Work state_expanded = 100;
inline constexpr Work cell_walked = 60;
inline constexpr Work move_listed = 10;
inline constexpr Work move_tried = 60;
inline constexpr Work state_looked_up = 120;
inline constexpr Work state_added = 140;
inline constexpr Work difference_stored = 7;
inline constexpr Work difference_loaded = 5;
inline constexpr Work cell_touched = 10;
inline constexpr Work tile_compared = 2;
inline constexpr Work cell_measured = 120;
inline constexpr Work distance_measured = 9;
inline constexpr Work state_estimated = 90;
/// One movable mirror's distance to one cell: in the lower bound, and in the guess.
inline constexpr Work supply_compared = 3;
inline constexpr Work supply_weighed = 3;
inline constexpr Work cell_estimated = 6;
inline constexpr Work route_scheduled = 9;
inline constexpr Work tile_grouped = 3;
inline constexpr Work state_ranked = 110;

// The reasoner.
inline constexpr Work fault_sought = 70;
inline constexpr Work stretch_flooded = 7;
inline constexpr Work link_flooded = 1;

} // namespace price
} // namespace refract
