#pragma once

#include "gfx/rect.hpp"
#include "gfx/theme.hpp"
#include "sdl/handles.hpp"

#include <array>

/// Images that are computed pixel by pixel, because SDL_image's SVG reader has no blur. Sizes are in pixels.
/// A mask is white with varying alpha, and is tinted when it is drawn.
namespace refract::app::shapes {

/// Makes an image by calling `shade` for each pixel, with the pixel's center relative to the image's center.
template <class Shade>
Surface paint(int width, int height, const Shade& shade, Uint32 format = SDL_PIXELFORMAT_ARGB8888) {
    Surface surface{
        throw_if_null(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format), "cannot make a picture")};
    auto* pixel = static_cast<Uint32*>(surface->pixels);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Rgba color = shade(
                Point{static_cast<float>(2 * x + 1 - width) / 2, static_cast<float>(2 * y + 1 - height) / 2});
            *pixel++ = Uint32{color.a} << 24U | Uint32{color.r} << 16U | Uint32{color.g} << 8U | color.b;
        }
    }
    return surface;
}

/// Returns `color` with an opacity of `share`, which is clamped to the range from 0 to 1.
inline Rgba coverage(float share, Rgba color = pure_white) {
    return {color.r, color.g, color.b, static_cast<std::uint8_t>(255 * std::clamp(share, 0.F, 1.F))};
}

/// Returns the signed distance from `point` to the outline of a rounded square at the origin. It is negative
/// inside.
inline float distance_to_rounded_square(Point point, float half_side, float radius) {
    const float x = std::abs(point.x) - half_side + radius;
    const float y = std::abs(point.y) - half_side + radius;
    return Point{std::max(x, 0.F), std::max(y, 0.F)}.length() + std::min(std::max(x, y), 0.F) - radius;
}

/// Returns the brightness of a glow, which falls smoothly from 1 at distance 0 to exactly 0 at distance 1.
inline float falloff(float distance) {
    const float left = std::max(0.F, 1 - std::abs(distance));
    return left * left * (0.35F + 0.65F * left);
}

/// Makes a rounded square with a border of `stroke` pixels, or a filled one if `stroke` is 0.
inline Surface rounded(int side, float radius, float stroke, Rgba color) {
    return paint(side, side, [=](Point point) {
        const float depth = -distance_to_rounded_square(point, static_cast<float>(side) / 2, radius);
        return coverage(stroke > 0 ? std::min(depth, stroke - depth) + 0.5F : depth + 0.5F, color);
    });
}

/// Makes a glow on both sides of a rounded square's outline, which lies `spread` pixels inside the image.
inline Surface halo_mask(int side, float radius, float spread) {
    return paint(side, side, [=](Point point) {
        return coverage(falloff(
            distance_to_rounded_square(point, static_cast<float>(side) / 2 - spread, radius) / spread));
    });
}

/// Makes a round glow that fills the image.
inline Surface glow_mask(int side) {
    return paint(side, side, [=](Point point) {
        return coverage(falloff(2 * point.length() / static_cast<float>(side)));
    });
}

/// Makes the glow of a horizontal or vertical beam, which fades toward both sides.
inline Surface beam_mask(int width, int height, bool horizontal) {
    const auto across = static_cast<float>(horizontal ? height : width);
    return paint(width, height, [=](Point point) {
        return coverage(falloff(2 * (horizontal ? point.y : point.x) / across));
    });
}

/// Makes a small radial gradient to stretch over the window. Neighboring shades are so close that it needs no
/// smoothing.
inline Surface backdrop(Rgba middle, Rgba rim) {
    constexpr int side = 160;
    constexpr std::size_t reach = 120;
    std::array<Rgba, reach + 1> rings;
    for (std::size_t ring = 0; ring <= reach; ++ring) {
        const float out = static_cast<float>(ring) / reach;
        rings.at(ring) = middle.toward(rim, out * out * (3 - 2 * out));
    }
    const auto shade = [&rings](Point point) {
        return rings.at(
            std::min(rings.size() - 1, static_cast<std::size_t>((point + Point{16, 13}).length())));
    };
    return paint(side, side, shade, SDL_PIXELFORMAT_RGB888);
}

} // namespace refract::app::shapes
