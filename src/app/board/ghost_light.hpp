#pragma once

#include "board/board_layout.hpp"
#include "gfx/canvas.hpp"

#include "refract/core/light.hpp"

namespace refract::app {

/// Light that is not there, but would be. It is dashed, and has no glow.
class GhostLight {
public:
    /// From the middle of a cell to that of the next, with all the light that goes either way.
    struct Hop {
        Ray ray;
        /// It is the middle of a straight run, and shows the color's shapes.
        bool is_marked = false;
        /// How far along it the shapes are.
        float mark_at = 0.5F;
    };

    /// Whatever is also in `shining` is left out.
    explicit GhostLight(std::span<const Segment> segments, std::span<const Segment> shining = {});

    [[nodiscard]] std::span<const Hop> hops() const { return hops_; }

    /// The first `share` of it, in the order of its segments.
    void paint(Canvas& canvas, const BoardLayout& layout, const Board& board, float share = 1) const;

private:
    std::vector<Hop> hops_;
};

} // namespace refract::app
