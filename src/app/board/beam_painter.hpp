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
    /// The light that runs one way on one half of a cell.
    struct Lane {
        /// As far as it has come.
        Color color = Color::None;
        bool is_used = false;
        bool is_on_route = false;
    };
    /// Where light runs, or will.
    struct Track {
        Cell cell;
        Direction side;
        Direction heading;
    };

    [[nodiscard]] static Track track_of(const LightFlow::Strand& strand) {
        return {strand.cell, strand.side(), strand.heading};
    }
    [[nodiscard]] static std::size_t slot_of(Track track) {
        return 2 * static_cast<std::size_t>(track.side) + (track.heading == track.side ? 1 : 0);
    }
    [[nodiscard]] Lane lane_of(Track track) const { return lanes_[track.cell].at(slot_of(track)); }
    /// Light keeps to its right where other light comes toward it.
    [[nodiscard]] Point swerve(Track track) const;
    [[nodiscard]] Point along(const LightFlow::Strand& strand, float share) const;
    [[nodiscard]] float strength(Lane lane) const;
    [[nodiscard]] Point reach(Cell cell, Direction side) const;
    template <class Visit>
    void for_each_lit_track(const Visit& visit) const;
    template <class Visit>
    void for_each_stretch(const Visit& visit) const;
    void paint_shapes() const;
    void paint_directions(const Board& board, const IdleAnimation& idle) const;

    Canvas& canvas_;
    const BoardLayout& layout_;
    const LightFlow& flow_;
    bool has_route_;
    Grid<std::array<Lane, 8>> lanes_;
};

} // namespace refract::app
