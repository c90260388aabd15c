#pragma once

#include "gfx/rect.hpp"
#include "gfx/theme.hpp"
#include "sdl/handles.hpp"

#include <array>

/// Pictures made by formula, since SDL_image's SVG has no blur. Masks are white, to be tinted when drawn.
namespace refract::app::shapes {

/// `shade` is given each pixel's center, measured from the picture's.
template <class Shade>
Surface paint(int width, int height, const Shade& shade, Uint32 format = SDL_PIXELFORMAT_ARGB8888) {
    Surface surface{
        require(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format), "cannot make a picture")};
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

inline Rgba coverage(float share, Rgba color = pure_white) {
    return {color.r, color.g, color.b, static_cast<std::uint8_t>(255 * std::clamp(share, 0.F, 1.F))};
}

/// Negative inside.
inline float distance_to_rounded_square(Point point, float half_side, float radius) {
    const float x = std::abs(point.x) - half_side + radius;
    const float y = std::abs(point.y) - half_side + radius;
    return Point{std::max(x, 0.F), std::max(y, 0.F)}.length() + std::min(std::max(x, y), 0.F) - radius;
}

/// From 1 at the middle to exactly 0 at a distance of 1.
inline float falloff(float distance) {
    const float left = std::max(0.F, 1 - std::abs(distance));
    return left * left * (0.35F + 0.65F * left);
}

/// A rounded square: filled, or a rim of `stroke` pixels.
inline Surface rounded(int side, float radius, float stroke, Rgba color) {
    return paint(side, side, [=](Point point) {
        const float depth = -distance_to_rounded_square(point, static_cast<float>(side) / 2, radius);
        return coverage(stroke > 0 ? std::min(depth, stroke - depth) + 0.5F : depth + 0.5F, color);
    });
}

/// A soft light on both sides of a rounded square's outline, which lies `spread` pixels inside the picture.
inline Surface halo_mask(int side, float radius, float spread) {
    return paint(side, side, [=](Point point) {
        return coverage(falloff(
            distance_to_rounded_square(point, static_cast<float>(side) / 2 - spread, radius) / spread));
    });
}

inline Surface glow_mask(int side) {
    return paint(side, side, [=](Point point) {
        return coverage(falloff(2 * point.length() / static_cast<float>(side)));
    });
}

/// The soft sides of a beam that runs along the picture's width, or else its height.
inline Surface beam_mask(int width, int height, bool horizontal) {
    const auto across = static_cast<float>(horizontal ? height : width);
    return paint(width, height, [=](Point point) {
        return coverage(falloff(2 * (horizontal ? point.y : point.x) / across));
    });
}

/// A small picture to stretch over the window. Its shades are too close to need smoothing.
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
