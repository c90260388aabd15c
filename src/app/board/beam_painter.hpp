#pragma once

#include "board/idle_animation.hpp"
#include "board/light_flow.hpp"
#include "gfx/canvas.hpp"

#include <set>

namespace refract::app {

/// Segments of a trace, by their place in it.
using Route = std::set<int>;

/// The segments that cross `cell`, with all that lead to them and from them. With `horizontal`, just those
/// along the row, or else the column.
[[nodiscard]] Route route_through(const Beams& beams, Cell cell, std::optional<bool> horizontal);

/// Some light that stands out.
struct Spotlight {
    Route route{};
    /// How much of its strength all other light loses.
    float dimming = 0;
};

class BeamPainter {
public:
    BeamPainter(Canvas& canvas, const BoardLayout& layout, const LightFlow& flow, const Spotlight& spotlight);

    /// With no signs, for a thumbnail.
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
    /// A run is straight, and of one color. Each has its shapes and its direction once, unless it is long.
    [[nodiscard]] bool begins_run(const Board& board, Track leaving) const;
    void paint_signs(const Board& board, Track first, bool with_shapes) const;
    void paint_pulses(const IdleAnimation& idle) const;

    Canvas& canvas_;
    const BoardLayout& layout_;
    const LightFlow& flow_;
    float dimming_;
    Grid<std::array<Lane, 8>> lanes_;
};

} // namespace refract::app
