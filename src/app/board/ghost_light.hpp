#pragma once

#include "board/board_layout.hpp"
#include "gfx/canvas.hpp"

#include "refract/core/light.hpp"

namespace refract::app {

/// A preview of where light would go, such as after the move under the pointer. It is drawn as dashes, so
/// that it is not mistaken for real light.
class GhostLight {
public:
    /// The light between the centers of two neighboring cells. Its color mixes both directions.
    struct Hop {
        /// The hop goes from `ray.from` to the next cell along `ray.heading`, which may be off the board.
        Ray ray;
        /// True if the hop is the middle of a straight run, and so shows the symbols of its color.
        bool is_marked = false;
        /// The position of the symbols, as a fraction of the way along the hop.
        float mark_at = 0.5F;
    };

    /// Previews `segments`, leaving out any light that is also in `shining`, the board's real light.
    explicit GhostLight(std::span<const Segment> segments, std::span<const Segment> shining = {});

    [[nodiscard]] std::span<const Hop> hops() const { return hops_; }

    /// Draws the first fraction `share` of the hops, in the order of their segments.
    void paint(Canvas& canvas, const BoardLayout& layout, const Board& board, float share = 1) const;

    /// Draws the hops as paths that no light takes: colorless, and with arrows that point back along them.
    void paint_traced_back(Canvas& canvas, const BoardLayout& layout, float share) const;

private:
    std::vector<Hop> hops_;
};

} // namespace refract::app
