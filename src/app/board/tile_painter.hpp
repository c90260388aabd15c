#pragma once

#include "board/idle_animation.hpp"
#include "gfx/canvas.hpp"

#include "refract/core/tile.hpp"

/// Draws the contents of a single cell.
namespace refract::app {

/// Returns the tile to draw for a piece from the tray. It is shown in a socket, which sets it apart from the
/// board's own pieces.
inline Tile as_drawn_when_placed(const Optic& piece) {
    return {.terrain = Terrain::Socket, .optic = piece};
}

/// Returns a piece as it is drawn apart from any board, where no light could shut it.
inline Optic as_unlit(Optic piece) {
    if (auto* const shutter = std::get_if<Shutter>(&piece)) {
        shutter->aperture = Shutter::Aperture::Open;
    }
    return piece;
}

/// Draws the layers of a cell one at a time, so that the caller can draw light between them. `cell` is the
/// width of a cell, and each `center` is a point on the screen, both in layout units.
class TilePainter {
public:
    TilePainter(Canvas& canvas, float cell, const IdleAnimation& idle)
        : canvas_(canvas), cell_(cell), idle_(idle) {}

    /// Draws what a piece stands on, below the light: a pillar in a pit, and the brass ring that marks what
    /// the player can change.
    void base(const Tile& tile, Point center) const;
    /// Draws `terrain` if it belongs to the layer that `above_light` selects. Portals and terrain that stops
    /// light are above the light, and all other terrain is below it. `charged` is the state of the collector,
    /// and `variety` picks one of several looks of stone.
    void terrain(Terrain terrain, Point center, bool above_light, bool charged, float opacity,
                 int variety = 0) const;
    /// Draws a miniature of `terrain` in the cell's corner, for when a carrier covers it.
    void terrain_badge(Terrain terrain, Point center) const;
    /// Draws the `side` of a wall of masonry on which no other wall stands. The lower side shows its face.
    void wall_edge(Point center, Direction side) const;
    void item(Item item, Point center, float opacity) const;
    void carrier(const Tile& tile, Point center, SpriteTransform transform) const;
    /// Draws the tile's optic, given the `light` on its cell. `drift_warning` rises from 0 to 1 as a drift
    /// approaches.
    void optic(const Tile& tile, Point center, SpriteTransform transform, Color light,
               float drift_warning) const;
    /// Draws the letter with the index `number`, which pairs a portal with its exit. `is_exit_only` is for an
    /// exit that is not a portal itself.
    void portal_letter(int number, Point center, bool is_exit_only) const;
    /// Draws a whole unlit tile by itself, as an icon.
    void sample(const Tile& tile, Point center) const;

private:
    /// Draws the symbols of a piece's color. They cannot fade, so they are left out once the piece is mostly
    /// transparent.
    void shapes(Color color, Point center, float share_of_cell, SpriteTransform transform) const;
    void mirror(Mirror mirror, bool is_carried, Point center, SpriteTransform transform) const;
    void dichroic(Dichroic dichroic, Point center, SpriteTransform transform) const;
    void prism(Prism prism, Point center, SpriteTransform transform) const;
    void drift_marks(Point center, bool is_locked, float warning) const;
    /// Draws a small icon in a corner of the cell. Each coordinate of `corner` is -1 or 1.
    void badge(std::string_view name, Rgba tint, Point center, Point corner) const;
    [[nodiscard]] bool has_room_for_detail() const;

    Canvas& canvas_;
    float cell_;
    const IdleAnimation& idle_;
};

} // namespace refract::app
