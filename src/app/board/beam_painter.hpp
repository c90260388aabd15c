#pragma once

#include "board/idle_animation.hpp"
#include "board/light_flow.hpp"
#include "gfx/canvas.hpp"

#include <set>

/// Draws the beams of light on a board.
namespace refract::app {

/// The whole path of a beam, as indices into `Beams::segments`.
using BeamRoute = std::set<int>;

/// Returns the segments that cross `cell`, with every segment that leads to them or follows from them. If
/// `horizontal` has a value, only the horizontal (true) or only the vertical (false) crossings count.
[[nodiscard]] BeamRoute route_through(const Beams& beams, Cell cell, std::optional<bool> horizontal);

/// Highlights one route by dimming all other light.
struct Spotlight {
    BeamRoute route{};
    /// The fraction of its brightness that light outside the route loses.
    float dimming = 0;
};

/// Draws one frame of a `LightFlow`. It keeps references to the canvas, the layout and the flow, and is made
/// anew for each frame.
///
/// Beams that run the same way through a cell are drawn as one, in their mixed color. Beams that run in
/// opposite directions are drawn side by side.
class BeamPainter {
public:
    /// What becomes of light that leaves the board: it flies on and fades, or it ends in sparks at the rim.
    enum class Border : std::uint8_t { Open, Closed };

    BeamPainter(Canvas& canvas, const BoardLayout& layout, const LightFlow& flow, const Spotlight& spotlight,
                Border border);

    /// Draws plain lines with no symbols, for a thumbnail.
    void paint_lines() const;
    /// Draws the wide, faint glow that the beams cast on the floor.
    void light_ground() const;
    /// Draws glowing beams, with their color symbols and the pulses that show their direction if the cells
    /// are large enough.
    void paint_beams(const Board& board, const IdleAnimation& idle) const;
    /// Draws a glint where a beam meets a mirror, and sparks where one ends, except at a receiver. Call it
    /// after the pieces are drawn.
    void paint_sparks(const Board& board, const IdleAnimation& idle) const;

private:
    /// Draws the light beyond the board's edge. It fades out over `reach` cells, sideways and upright.
    void paint_beams_leaving(float width, Point reach) const;
    /// The light on one `Track`.
    struct Lane {
        /// The mix of the beams that have finished crossing the track.
        Color color = Color::None;
        /// True if some beam takes the track, even one that has not arrived yet.
        bool is_used = false;
        /// True if such a beam is in the spotlight.
        bool is_on_route = false;
    };
    /// One direction of travel on half of a cell, between the center and `side`. A cell has eight tracks.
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
    /// Returns the sideways offset of a track. Light keeps to its right if other light comes toward it.
    [[nodiscard]] Point lane_shift(Track track) const;
    /// Returns the screen position that is the fraction `share` along `strand`.
    [[nodiscard]] Point along(const LightFlow::Strand& strand, float share) const;
    /// Returns the brightness of a lane, from 0 to 1.
    [[nodiscard]] float strength(Lane lane) const;
    /// Returns the screen position of the middle of a cell's side. At the edge of the board, it lies further
    /// out on the rim.
    [[nodiscard]] Point edge_point(Cell cell, Direction side) const;
    template <class Visit>
    void for_each_lit_track(const Visit& visit) const;
    /// Calls `visit(from, to, color, strength)` for each line to draw: first the light that is fading out,
    /// then the light that has arrived, and then the light that is still traveling.
    template <class Visit>
    void for_each_stretch(const Visit& visit) const;
    /// Returns true if a run starts on the outgoing track `leaving`. A run is a straight stretch of light in
    /// one color.
    [[nodiscard]] bool begins_run(const Board& board, Track leaving) const;
    /// Draws the color symbols of the run that starts on `first`, and an arrow if the run is in the
    /// spotlight. A long run gets them several times.
    void paint_run_symbols(const Board& board, Track first, bool with_shapes) const;
    /// Draws the comets that travel along the beams. They show which way the light goes even at rest.
    void paint_pulses(const IdleAnimation& idle) const;

    Canvas& canvas_;
    const BoardLayout& layout_;
    const LightFlow& flow_;
    float dimming_;
    Border border_;
    Grid<std::array<Lane, 8>> lanes_;
};

} // namespace refract::app
