#pragma once

#include "board/idle_animation.hpp"
#include "gfx/canvas.hpp"

#include "refract/core/tile.hpp"

namespace refract::app {

/// A piece from a tray is drawn as a mirror in a socket is, and so is told from the board's own.
inline Tile as_drawn_when_placed(const Optic& piece) {
    return {.terrain = Terrain::Socket, .optic = piece};
}

/// Draws the layers of a cell, each by itself, so that light can be drawn between them.
class TilePainter {
public:
    TilePainter(Canvas& canvas, float cell, const IdleAnimation& idle)
        : canvas_(canvas), cell_(cell), idle_(idle) {}

    /// The tile under everything. `variety` picks among stones.
    void floor(const Tile& tile, Point center, Color light, int variety) const;
    /// Terrain that light passes over, or else terrain that stands in front of it.
    void terrain(Terrain terrain, Point center, bool standing, bool charged, float opacity,
                 int variety = 0) const;
    /// The terrain in small, in a corner of what stands on it.
    void ground_tag(Terrain terrain, Point center) const;
    /// The edge of the ground, on one side of a cell of void.
    void ledge(Point center, Direction side) const;
    void item(Item item, Point center, float opacity) const;
    void carrier(const Tile& tile, Point center, Pose pose) const;
    /// `drift_warning` grows from 0 to 1 as a drift comes near.
    void optic(const Tile& tile, Point center, Pose pose, Color light, float drift_warning) const;
    /// A portal's letter. `is_exit_only` marks a cell that a portal leads to, and that is no portal itself.
    void channel(int number, Point center, bool is_exit_only) const;
    /// All the layers of a tile in the dark, without its floor.
    void sample(const Tile& tile, Point center) const;

private:
    void shore(Terrain terrain, Point center, int variety) const;
    /// They do not fade, and so are left out of a piece that is nearly gone.
    void shapes(Color color, Point center, float share_of_cell, Pose pose) const;
    void mirror(Mirror mirror, bool is_carried, Point center, Pose pose) const;
    void dichroic(Dichroic dichroic, Point center, Pose pose) const;
    void prism(Prism prism, Point center, Pose pose) const;
    void drift_marks(Point center, bool is_locked, float warning) const;
    void badge(std::string_view name, Rgba tint, Point center, Point corner) const;
    [[nodiscard]] bool has_room_for_detail() const;

    Canvas& canvas_;
    float cell_;
    const IdleAnimation& idle_;
};

} // namespace refract::app
