#pragma once

#include "board/board_layout.hpp"
#include "gfx/canvas.hpp"

#include "refract/core/light.hpp"

namespace refract::app {

/// Light that is not there, but would be. It is dashed, and has no glow.
class GhostLight {
public:
    /// Whatever is also in `shining` is left out.
    explicit GhostLight(std::span<const Segment> segments, std::span<const Segment> shining = {});

    /// The first `share` of it, in the order of its segments.
    void paint(Canvas& canvas, const BoardLayout& layout, const Board& board, float share = 1) const;

private:
    /// From the middle of a cell to that of the next.
    struct Hop {
        Ray ray;
        /// Its place in a straight run, and how many that has.
        int index;
        int count;
    };

    std::vector<Hop> hops_;
};

} // namespace refract::app
