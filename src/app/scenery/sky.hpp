#pragma once

#include "gfx/rect.hpp"
#include "gfx/theme.hpp"
#include "sdl/handles.hpp"

namespace refract::app {

/// The smooth colors behind a landscape: the sky, the glow of its sun or moon, and the ground or the sea.
/// They are computed row by row, because the SVG reader takes ten times as long over a gradient.
class Sky {
public:
    /// All lengths are in layout units from the landscape's top left corner. The ground is darkest from
    /// `dark_from` down. The glow reaches `glow_radius` to either side of the orb.
    Sky(const Theme& theme, float horizon, float dark_from, Point orb, float glow_radius);

    /// Returns an opaque picture of a `part`, with `scale` pixels for each layout unit. `drawing` is that
    /// part of whatever lies over the sky.
    [[nodiscard]] Surface render(float scale, SDL_Rect part, SDL_Surface& drawing) const;

private:
    /// The color at one height. Between two stops, the color goes evenly from one to the other.
    struct Stop {
        float y = 0;
        Rgba color;
    };

    [[nodiscard]] Rgba color_at(float y) const;
    /// Closes the sky over the clouds at the top, where a screen has its heading.
    void shade_heading(SDL_Surface& picture, float scale, int top) const;

    std::array<Stop, 6> stops_;
    float horizon_;
    Point orb_;
    float glow_radius_;
    Rgba glow_;
};

} // namespace refract::app
