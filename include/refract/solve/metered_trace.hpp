#pragma once

#include "refract/core/light.hpp"
#include "refract/solve/budget.hpp"

/// Tracing that is charged to a search's budget.
namespace refract {

/// Adds up the work of a trace from the segments that the tracer reports.
class TraceMeter {
public:
    void add(const Segment& segment) {
        // A segment starts a new beam unless it continues the segment that was reported just before it.
        beams_ += segment.parent != Segment::no_parent && segment.parent + 1 == segments_ ? 0 : 1;
        ends_ += segment.ending == Ending::Continues ? 0 : 1;
        ++segments_;
        cells_ += segment.length;
    }

    [[nodiscard]] Work work() const {
        // The tracer compares each new beam with all earlier ones, and a fork offers up to three new beams.
        const int forks = std::max(beams_ - ends_, 0);
        return price::trace + price::cell_traced * cells_ + price::segment_traced * segments_ +
               price::beams_compared * (beams_ * (beams_ + 3 * forks) / 16);
    }

private:
    int beams_ = 0;
    /// The number of beams that stop or leave the board. The others are counted as ending in a fork.
    int ends_ = 0;
    int segments_ = 0;
    int cells_ = 0;
};

/// Traces as `trace` does, and charges the work to `budget`.
[[nodiscard]] Light charged_trace(const Level& level, const Board& board, Budget& budget);

/// Returns what `is_solved` does, and charges the work to `budget`.
[[nodiscard]] bool is_solved_charged(const Level& level, const State& state, Budget& budget);

/// Returns the work of reading or copying every tile of the board once.
[[nodiscard]] inline Work work_to_scan(const Board& board) {
    return price::tile_scanned * count_tiles(board);
}

} // namespace refract
