#include "scenery/sky.hpp"

#include "gfx/shapes.hpp"

namespace refract::app {

namespace {

/// Mixes two opaque colors into a pixel. `share` goes from 0 to 256.
Uint32 mixed(Rgba from, Rgba to, int share) {
    const auto channel = [share](int first, int last) {
        return static_cast<std::uint8_t>(first + (last - first) * share / 256);
    };
    return shapes::packed({channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b)});
}

/// Returns the color just below the horizon. Far off, the sea mirrors the sky, and the land is lost in its
/// haze.
Rgba farthest_ground(const Theme& theme) {
    return theme.palette.at("distance")
        .toward(theme.palette.at("horizon"), theme.floor == FloorStyle::Island ? 0.5F : 1);
}

} // namespace

Sky::Sky(const Theme& theme, float horizon, float dark_from, Point orb, float glow_radius)
    : stops_{{{horizon * 0.05F, theme.palette.at("sky")},
              {horizon * 0.6F, theme.palette.at("sky-low")},
              {horizon, theme.palette.at("horizon")},
              {horizon + 0.01F, farthest_ground(theme)},
              {std::lerp(horizon, dark_from, 0.25F), theme.palette.at("distance")},
              {dark_from, theme.palette.at("ground")}}},
      horizon_(horizon), orb_(orb), glow_radius_(glow_radius),
      glow_(theme.palette.at("horizon").toward(theme.palette.at("orb"), 0.45F)) {}

void Sky::shade_heading(SDL_Surface& picture, float scale, int top) const {
    const float depth = std::min(150.F, horizon_ * 1.1F) * scale;
    for (int row = 0; row < picture.h && static_cast<float>(top + row) < depth; ++row) {
        const float left = std::min(1.F, 1.5F * (1 - static_cast<float>(top + row) / depth));
        const auto share = static_cast<int>(225 * left * left * (3 - 2 * left));
        for (Uint32& pixel : shapes::row_of(picture, row)) {
            pixel = mixed(shapes::unpacked(pixel), stops_.front().color, share);
        }
    }
}

Rgba Sky::color_at(float y) const {
    for (std::size_t index = 1; index < stops_.size(); ++index) {
        if (const Stop &above = stops_.at(index - 1), &below = stops_.at(index); y < below.y) {
            return above.color.toward(below.color, (y - above.y) / (below.y - above.y));
        }
    }
    return stops_.back().color;
}

Surface Sky::render(float scale, SDL_Rect part, SDL_Surface& drawing) const {
    // The glow is the product of a bell along the row and a bell down the column.
    const auto bell = [](float distance, float reach) {
        const float left = std::max(0.F, 1 - distance * distance / (reach * reach));
        return left * left * left;
    };
    Surface picture = shapes::blank(part.w, part.h, SDL_PIXELFORMAT_RGB888);
    std::vector<int> in_sky;
    std::vector<int> on_ground;
    for (int x = part.x; x < part.x + part.w; ++x) {
        const float distance = static_cast<float>(x) / scale - orb_.x;
        in_sky.push_back(static_cast<int>(256 * bell(distance, glow_radius_)));
        on_ground.push_back(static_cast<int>(256 * bell(distance, glow_radius_ * 0.6F)));
    }
    auto* pixel = static_cast<Uint32*>(picture->pixels);
    for (int row = part.y; row < part.y + part.h; ++row) {
        const float y = static_cast<float>(row) / scale;
        const bool is_sky = y < horizon_;
        const Rgba plain = color_at(y);
        const float glow = is_sky ? 0.5F * bell(y - orb_.y, glow_radius_ * 0.6F)
                                  : 0.25F * bell(y - horizon_, stops_.back().y - horizon_);
        const Rgba lit = plain.toward(glow_, glow);
        for (const int share : is_sky ? in_sky : on_ground) {
            *pixel++ = mixed(plain, lit, share);
        }
    }
    SDL_BlitSurface(&drawing, nullptr, picture.get(), nullptr);
    shade_heading(*picture, scale, part.y);
    return picture;
}

} // namespace refract::app
