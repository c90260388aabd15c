#pragma once

#include "gfx/rect.hpp"
#include "gfx/theme.hpp"
#include "sdl/handles.hpp"

#include <array>
#include <span>
#include <vector>

/// Images that are computed pixel by pixel, because SDL_image's SVG reader has no blur. Sizes are in pixels.
/// A mask is white with varying alpha, and is tinted when it is drawn.
namespace refract::app::shapes {

/// These two convert between a color and a pixel in the format ARGB8888.
inline Uint32 packed(Rgba color) {
    return Uint32{color.a} << 24U | Uint32{color.r} << 16U | Uint32{color.g} << 8U | color.b;
}
inline Rgba unpacked(Uint32 pixel) {
    return {static_cast<std::uint8_t>(pixel >> 16U), static_cast<std::uint8_t>(pixel >> 8U),
            static_cast<std::uint8_t>(pixel), static_cast<std::uint8_t>(pixel >> 24U)};
}

/// Makes an image that is all transparent, or black if its format has no alpha. The format must be of 32
/// bits.
inline Surface blank(int width, int height, Uint32 format) {
    return Surface{
        throw_if_null(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, format), "cannot make a picture")};
}

inline std::span<Uint32> row_of(SDL_Surface& image, int y) {
    return {static_cast<Uint32*>(image.pixels) + std::ptrdiff_t{y} * image.w,
            static_cast<std::size_t>(image.w)};
}

/// Makes an image by calling `shade` with the column and the row of each pixel, in reading order.
template <class Shade>
Surface paint_pixels(int width, int height, const Shade& shade, Uint32 format = SDL_PIXELFORMAT_ARGB8888) {
    Surface surface = blank(width, height, format);
    auto* pixel = static_cast<Uint32*>(surface->pixels);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            *pixel++ = packed(shade(x, y));
        }
    }
    return surface;
}

/// Makes an image by calling `shade` for each pixel, with the pixel's center relative to the image's center.
template <class Shade>
Surface paint(int width, int height, const Shade& shade, Uint32 format = SDL_PIXELFORMAT_ARGB8888) {
    const auto from_center = [&](int x, int y) {
        return shade(
            Point{static_cast<float>(2 * x + 1 - width) / 2, static_cast<float>(2 * y + 1 - height) / 2});
    };
    return paint_pixels(width, height, from_center, format);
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

/// Makes a pool of light that fills the image. Pools that lie a radius apart add up to an even band.
inline Surface pool(int side, Rgba color) {
    return paint(side, side, [=](Point point) {
        const float left = std::max(0.F, 1 - 2 * point.length() / static_cast<float>(side));
        return coverage(left * left * (3 - 2 * left) * static_cast<float>(color.a) / 255, color);
    });
}

/// Returns the color of a beam that is `width` wide with its glow, at `distance` from its middle: a pale
/// core, in a band of the pure color, in a haze.
inline Rgba across_beam(float distance, float width, Rgba color) {
    const float band = std::max(1.5F, width * 0.062F);
    const float core = std::clamp(1.25F - distance / (band * 0.62F), 0.F, 1.F);
    return coverage(std::max(band + 0.5F - distance, 0.72F * falloff(2 * distance / width)),
                    color.toward(pure_white, 0.75F * core));
}

/// Makes a stretch of a horizontal or vertical beam. Its opacity goes from `first` at the top or the left to
/// `last` at the other end.
inline Surface beam(int length, int width, bool horizontal, Rgba color, float first, float last) {
    std::vector<Rgba> profile;
    profile.reserve(static_cast<std::size_t>(width));
    for (int across = 0; across < width; ++across) {
        profile.push_back(across_beam(std::abs(static_cast<float>(2 * across + 1 - width)) / 2,
                                      static_cast<float>(width), color));
    }
    return paint_pixels(horizontal ? length : width, horizontal ? width : length, [&](int x, int y) {
        const float share =
            std::lerp(first, last, static_cast<float>(horizontal ? x : y) / static_cast<float>(length));
        Rgba pixel = profile[static_cast<std::size_t>(horizontal ? y : x)];
        pixel.a = static_cast<std::uint8_t>(static_cast<float>(pixel.a) * share * share);
        return pixel;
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
