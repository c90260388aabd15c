#pragma once

#include "gfx/theme.hpp"
#include "sdl/handles.hpp"

/// Pictures made by formula, since SDL_image's SVG has no blur. Masks are white, to be tinted when drawn.
namespace refract::app::shapes {

/// A rounded square: filled, or a rim of `stroke` pixels.
[[nodiscard]] Surface rounded(int side, float radius, float stroke, Rgba color);

/// A soft light on both sides of a rounded square's outline, which lies `spread` pixels inside the picture.
[[nodiscard]] Surface halo_mask(int side, float radius, float spread);

[[nodiscard]] Surface glow_mask(int side);

/// The soft sides of a beam that runs along the picture's width, or else its height.
[[nodiscard]] Surface beam_mask(int width, int height, bool horizontal);

/// A small picture to stretch over the window. Its shades are too close to need smoothing.
[[nodiscard]] Surface backdrop(Rgba middle, Rgba rim);

} // namespace refract::app::shapes
