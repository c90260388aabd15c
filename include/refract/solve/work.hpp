#pragma once

#include "refract/core/tile.hpp"

#include <cstdint>

/// The unit in which searches count their work, and the price of each step.
///
/// Counting positions would be a poor measure, because one position can take a thousand times as long as
/// another. So every step that a board can multiply has a price, and a position may cost a fifth of a node or
/// hundreds.
namespace refract {

/// An amount of work, counted the same way on every machine. One unit takes about a nanosecond on the machine
/// described in docs/performance.md.
using Work = std::int64_t;

/// A node, the unit of `SearchLimits`, is this much work, whatever the search and the board.
inline constexpr Work work_per_node = 200;

[[nodiscard]] inline Work count_tiles(const Board& board) {
    return static_cast<Work>(board.size().area());
}

/// The work that is charged for each step of a search. Any loop that a board can make long needs a price
/// here. After changing such a loop, run `refract-node-benchmarks` to see whether its price still holds.
namespace price {

// All searches.

/// Reading one entry of any list, such as the goals.
inline constexpr Work entry_scanned = 2;
inline constexpr Work tile_scanned = 1;
inline constexpr Work cell_set_up = 18;
inline constexpr Work option_listed = 55;
/// Working out what one tile does to every heading and color.
inline constexpr Work passages_tabled = 340;

// The tracer.
inline constexpr Work trace = 50;
inline constexpr Work cell_traced = 8;
inline constexpr Work segment_traced = 12;
/// Sixteen comparisons of a new beam with an old one.
inline constexpr Work beams_compared = 7;

// LightSearch and ResumingSearch.
inline constexpr Work source_added = 3;
/// Comparing one pair of a cell's options.
inline constexpr Work options_compared = 3;
inline constexpr Work resumption = 28;
inline constexpr Work beam_sent = 13;
inline constexpr Work cell_crossed = 2;

// TraySearch.
inline constexpr Work conflicts_sought = 10;
inline constexpr Work lines_drawn = 30;
inline constexpr Work run_followed = 11;
inline constexpr Work branch_offered = 5;
inline constexpr Work change_tried = 1;
inline constexpr Work touch_tried = 5;
inline constexpr Work conflict_compared = 1;
inline constexpr Work win_looked_up = 200;
/// Added to the prices above for each 64-bit word of a set of cells.
inline constexpr Work set_word = 1;

// CircuitSearch.
inline constexpr Work lanes_passed = 7;
inline constexpr Work arrival_listed = 14;
/// Settling one case with the real tracer, beside the work of its traces.
inline constexpr Work case_settled = 600;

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
/// Looking up one movable mirror's distance to one cell, in `LowerBound`.
inline constexpr Work mirror_compared = 3;
/// Looking up one movable mirror's distance to one cell, in `GreedyEstimate`.
inline constexpr Work mirror_weighed = 3;
inline constexpr Work cell_estimated = 6;
inline constexpr Work route_scheduled = 9;
inline constexpr Work tile_grouped = 3;
inline constexpr Work state_ranked = 110;

// The reasoner.
inline constexpr Work fault_sought = 70;
inline constexpr Work stretch_flooded = 7;
inline constexpr Work link_flooded = 1;

// The reasoner about routes.
inline constexpr Work route_followed = 35;
inline constexpr Work route_recorded = 250;
inline constexpr Work route_tried = 45;
inline constexpr Work route_skipped = 3;
inline constexpr Work route_described = 150;
inline constexpr Work leak_sought = 300;

} // namespace price
} // namespace refract
