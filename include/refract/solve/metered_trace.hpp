#pragma once

#include "refract/core/light.hpp"
#include "refract/solve/budget.hpp"

namespace refract {

/// Adds up the work of a trace from the segments that its observer hears of.
class TraceMeter {
public:
    void add(const Segment& segment) {
        // A segment that does not go on from the last one is the first of a beam.
        beams_ += segment.parent != Segment::no_parent && segment.parent + 1 == segments_ ? 0 : 1;
        ends_ += segment.ending == Ending::Continues ? 0 : 1;
        ++segments_;
        cells_ += segment.length;
    }

    [[nodiscard]] Work work() const {
        // Each beam that a source or a fork would start is compared with those that there are.
        const int forks = std::max(beams_ - ends_, 0);
        return price::trace + price::cell_traced * cells_ + price::segment_traced * segments_ +
               price::beams_compared * (beams_ * (beams_ + 3 * forks) / 16);
    }

private:
    int beams_ = 0;
    /// The beams that end in no fork.
    int ends_ = 0;
    int segments_ = 0;
    int cells_ = 0;
};

/// `trace`, at the budget's expense.
[[nodiscard]] Light charged_trace(const Level& level, const Board& board, Budget& budget);

/// For one look at each of its tiles, or a copy.
[[nodiscard]] inline Work work_to_scan(const Board& board) {
    return price::tile_scanned * count_tiles(board);
}

} // namespace refract
