#include "gfx/relief.hpp"

#include "gfx/shapes.hpp"

#include <vector>

namespace refract::app {
namespace {

/// Returns the pixel at a column and a row. Outside the picture it is transparent.
Rgba pixel_of(const SDL_Surface& picture, int x, int y) {
    if (x < 0 || y < 0 || x >= picture.w || y >= picture.h) {
        return {0, 0, 0, 0};
    }
    return shapes::unpacked(static_cast<const Uint32*>(picture.pixels)[y * picture.w + x]);
}

/// Gives the mean opacity of any square of a picture at once, from a table of running sums.
class Blur {
public:
    explicit Blur(const SDL_Surface& picture)
        : width_(picture.w), height_(picture.h), sums_(index(width_, height_) + 1) {
        for (int y = 1; y <= height_; ++y) {
            for (int x = 1, row = 0; x <= width_; ++x) {
                row += pixel_of(picture, x - 1, y - 1).a;
                sums_[index(x, y)] = sums_[index(x, y - 1)] + row;
            }
        }
    }

    /// Returns the mean opacity within `reach` of a pixel, from 0 to 1.
    [[nodiscard]] float around(int x, int y, int reach) const {
        const auto sum_to = [this](int right, int bottom) {
            return sums_[index(std::clamp(right, 0, width_), std::clamp(bottom, 0, height_))];
        };
        const int side = 2 * reach + 1;
        const int total = sum_to(x + reach + 1, y + reach + 1) - sum_to(x - reach, y + reach + 1) -
                          sum_to(x + reach + 1, y - reach) + sum_to(x - reach, y - reach);
        return static_cast<float>(total) / static_cast<float>(255 * side * side);
    }

private:
    [[nodiscard]] std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_ + 1) +
               static_cast<std::size_t>(x);
    }

    int width_;
    int height_;
    std::vector<int> sums_;
};

/// Lays one translucent color over another.
Rgba over(Rgba front, Rgba back) {
    const int alpha = front.a + back.a * (255 - front.a) / 255;
    if (front.a == 0 || alpha == int{front.a}) {
        return front.a == 0 ? back : front;
    }
    Rgba mixed = back.toward(front, static_cast<float>(front.a) / static_cast<float>(alpha));
    mixed.a = static_cast<std::uint8_t>(alpha);
    return mixed;
}

/// Returns the side that shows at a pixel: the nearest of the top above it, darker toward the ground.
Rgba side_at(const SDL_Surface& top, int x, int y, int height) {
    Rgba edge{0, 0, 0, 0};
    int depth = 0;
    for (int up = 1; up <= height && edge.a < 255; ++up) {
        if (const Rgba above = pixel_of(top, x, y - up); above.a > edge.a) {
            edge = above;
            depth = up;
        }
    }
    const Rgba shade{14, 12, 40, edge.a};
    return edge.a == 0
               ? edge
               : edge.toward(shade, 0.4F + 0.25F * static_cast<float>(depth) / static_cast<float>(height));
}

} // namespace

Surface raised(const SDL_Surface& top, int height) {
    const Blur blur{top};
    const int reach = 1 + top.w / 32;
    const int rim = 1 + top.w / 110;
    return shapes::paint_pixels(top.w, top.h, [&](int x, int y) {
        Rgba face = pixel_of(top, x, y);
        if (const int bare = face.a - pixel_of(top, x - rim / 2, y - rim).a; bare > 0) {
            face = face.toward({255, 255, 255, face.a}, 0.4F * static_cast<float>(bare) / 255);
        }
        if (face.a == 255) {
            return face;
        }
        // The shadow thins out before the picture's edge would cut it off.
        const float room = static_cast<float>(std::min(top.w - x, top.h - y)) / static_cast<float>(2 * reach);
        const float shadow = blur.around(x - height / 3, y - height - reach / 2, reach) * std::min(1.F, room);
        return over(face, over(side_at(top, x, y, height), shapes::coverage(0.5F * shadow, {4, 4, 16})));
    });
}

} // namespace refract::app
