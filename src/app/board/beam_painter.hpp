#pragma once

#include "board/idle_animation.hpp"
#include "board/light_flow.hpp"
#include "gfx/canvas.hpp"

#include <set>

namespace refract::app {

/// Segments of a trace, by their place in it.
using Route = std::set<int>;

/// The segments that cross `cell` along a row or a column, with all that lead to them and from them.
[[nodiscard]] Route route_through(const Beams& beams, Cell cell, bool horizontal);

class BeamPainter {
public:
    /// Light outside `route` is dimmed, unless the route is empty.
    BeamPainter(Canvas& canvas, const BoardLayout& layout, const LightFlow& flow, const Route& route);

    /// Thin lines only, for a thumbnail.
    void paint_lines() const;
    /// Glowing beams, their shapes and their direction.
    void paint_beams(const Board& board, const IdleAnimation& idle) const;
    /// Drawn over the pieces, where light strikes them.
    void paint_sparks(const Board& board, const IdleAnimation& idle) const;

private:
    /// The light on one half of a cell, whichever way it runs.
    struct Half {
        Color color = Color::None;
        bool is_on_route = false;
    };

    [[nodiscard]] Half half_at(Cell cell, Direction side) const {
        return halves_[cell].at(static_cast<std::size_t>(side));
    }
    [[nodiscard]] float strength(Half half) const;
    [[nodiscard]] Point reach(Cell cell, Direction side) const;
    template <class Visit>
    void for_each_stretch(const Visit& visit) const;
    void paint_shapes() const;
    void paint_directions(const Board& board, const IdleAnimation& idle) const;

    Canvas& canvas_;
    const BoardLayout& layout_;
    const LightFlow& flow_;
    bool has_route_;
    Grid<std::array<Half, 4>> halves_;
};

} // namespace refract::app
