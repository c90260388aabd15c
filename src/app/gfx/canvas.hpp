#pragma once

#include "gfx/artwork.hpp"
#include "gfx/rect.hpp"
#include "gfx/texture_cache.hpp"
#include "gfx/typesetter.hpp"
#include "sdl/window.hpp"

#include <functional>
#include <optional>

namespace refract::app {

enum class Align : std::uint8_t { Left, Center, Right };

struct TextStyle {
    float size = 16;
    Rgba color = pure_white;
    bool bold = false;
    Align align = Align::Left;
    /// Extra space between letters, as a share of the size.
    float tracking = 0;

    [[nodiscard]] float line_height() const { return size * 1.35F; }
};

/// A sprite's passing state in an animation. At rest it is copied pixel for pixel.
struct Pose {
    float opacity = 1;
    float scale = 1;
    float spin = 0;
};

/// Draws in layout units. Everything is rasterized at the window's real size, and drawn by plain copies,
/// which even the software renderer does quickly.
class Canvas {
public:
    Canvas(SDL_Renderer* renderer, const std::filesystem::path& resources);

    void set_output_size(PixelSize size);
    void set_language(const std::string& code);
    void set_theme(Theme theme) { theme_ = std::move(theme); }
    /// After a render reset, when the old textures are no more.
    void forget_textures() { textures_.clear(); }
    void end_frame() { textures_.end_frame(); }

    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] float pixels_per_unit() const { return scale_; }
    [[nodiscard]] Artwork& artwork() { return artwork_; }

    /// Whatever `paint` draws is cut off at `box`, if there is one.
    void clipped(std::optional<Rect> box, const std::function<void()>& paint);

    void backdrop();
    void scan_lines();
    void fill(Rect box, Rgba color) { fill(pixels(box), color); }
    void rounded(Rect box, float radius, Rgba color) { outline(box, radius, 0, color); }
    void outline(Rect box, float radius, float stroke, Rgba color);
    void halo(Rect box, float radius, float spread, Rgba color);
    /// Adds light.
    void glow(Point center, float radius, Rgba color);
    /// Adds light along a row or column, `width` across.
    void beam_glow(Point from, Point to, float width, Rgba color);
    /// A sharp line along a row or column.
    void line(Point from, Point to, float width, Rgba color);
    void sprite(const Sprite& sprite, Point center, float side, Pose pose = {});

    /// One line, centered vertically in `box`.
    void text(const std::string& text, Rect box, const TextStyle& style);
    [[nodiscard]] float text_width(const std::string& text, const TextStyle& style) {
        return static_cast<float>(typesetter_.line(text, font_for(style)).width) / scale_;
    }
    [[nodiscard]] std::vector<std::string> wrap(const std::string& text, float width,
                                                const TextStyle& style) {
        return typesetter_.wrap(text, font_for(style), static_cast<int>(width * scale_));
    }
    [[nodiscard]] std::vector<std::size_t> line_ends(const std::string& text, float width,
                                                     const TextStyle& style) {
        return typesetter_.line_ends(text, font_for(style), static_cast<int>(width * scale_));
    }
    [[nodiscard]] std::string shortened(const std::string& text, float width, const TextStyle& style) {
        return typesetter_.shortened(text, font_for(style), static_cast<int>(width * scale_));
    }

private:
    using Picture = TextureCache::Picture;

    [[nodiscard]] int pixels(float units) const { return static_cast<int>(std::lround(units * scale_)); }
    [[nodiscard]] SDL_Rect pixels(Rect box) const {
        return {pixels(box.x), pixels(box.y), pixels(box.w), pixels(box.h)};
    }
    [[nodiscard]] SDL_Rect square(Point center, int side) const;
    [[nodiscard]] SDL_Rect band(Point from, Point to, int width) const;
    [[nodiscard]] Font font_for(const TextStyle& style) const;

    static SDL_Texture* tinted(const Picture& picture, Rgba color, SDL_BlendMode blend = SDL_BLENDMODE_BLEND);
    void fill(SDL_Rect box, Rgba color);
    /// Copies a square's corners as they are, and perhaps stretches the sides between them.
    void stretch_frame(const Picture& picture, SDL_Rect box, Rgba color, bool with_sides);

    SDL_Renderer* renderer_;
    Artwork artwork_;
    Typesetter typesetter_;
    TextureCache textures_;
    Theme theme_;
    Rect bounds_;
    float scale_ = 0;
};

} // namespace refract::app
