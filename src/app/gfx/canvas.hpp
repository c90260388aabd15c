#pragma once

#include "gfx/artwork.hpp"
#include "gfx/rect.hpp"
#include "gfx/texture_cache.hpp"
#include "gfx/theme_library.hpp"
#include "gfx/typesetter.hpp"
#include "sdl/window.hpp"

#include "refract/tasks/task_queue.hpp"

#include <functional>
#include <optional>

/// The drawing interface that every screen uses.
namespace refract::app {

/// The horizontal position of a line of text in its box.
enum class Align : std::uint8_t { Left, Center, Right };

/// How a line of text looks. The theme decides between the proportional and the monospace typeface.
struct TextStyle {
    /// The font size, in layout units.
    float size = 16;
    Rgba color = pure_white;
    bool bold = false;
    Align align = Align::Left;

    [[nodiscard]] float line_height() const { return size * 1.35F; }
};

/// Changes to a sprite that are applied each time it is drawn, for animation. With the default values the
/// cached texture is copied pixel for pixel.
struct SpriteTransform {
    float opacity = 1;
    float scale = 1;
    /// The clockwise rotation in degrees, in addition to `Sprite::degrees`.
    float spin = 0;
};

/// Draws shapes, sprites and text. All coordinates are in layout units: the canvas picks its scale so that
/// the window is at least 960x720 units, whatever its size in pixels.
///
/// Everything is rasterized at the window's real resolution, cached as a texture, and drawn by plain copies,
/// which even SDL's software renderer does quickly.
class Canvas {
public:
    /// `themes` and `tasks` must outlive the canvas.
    Canvas(SDL_Renderer* renderer, const std::filesystem::path& resources, ThemeLibrary& themes,
           TaskQueue& tasks);

    /// Sets the scale and the bounds from the window's size in pixels. Call it before drawing.
    void set_output_size(PixelSize size);
    /// Selects the language whose letter forms text is drawn in. See `Typesetter::set_language`.
    void set_language(const std::string& code);
    /// Draws in `theme` from now on. It must outlive its use here.
    void set_theme(const Theme& theme) { theme_ = &theme; }
    /// Calls `paint` with the named theme in place of the present one. High contrast stays as it is.
    void in_theme(const std::string& name, const std::function<void()>& paint);
    /// Drops every cached texture. Call it after SDL reports a render reset, which invalidates them.
    void forget_textures() { textures_.clear(); }
    /// Lets the cache drop unused textures. Call it once after each frame.
    void end_frame() {
        textures_.end_frame();
        started_.clear();
    }
    /// Calls `paint`, but where that would draw art, sets a worker to rasterize it if it is not cached. Call
    /// it just before a frame with much new art, which then takes all the machine's cores. That frame must
    /// cover the window.
    void rehearse(const std::function<void()>& paint);

    [[nodiscard]] const Theme& theme() const { return *theme_; }

    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] float pixels_per_unit() const { return scale_; }
    [[nodiscard]] Artwork& artwork() { return artwork_; }

    /// Calls `paint` with drawing clipped to `box`, or unclipped if there is no box. Calls cannot be nested.
    void clipped(std::optional<Rect> box, const std::function<void()>& paint);

    /// Fills the window with the theme's background gradient.
    void backdrop();
    /// Darkens `box` with thin horizontal lines, like an old monitor. Those of neighboring boxes line up.
    void scan_lines(Rect box);
    void fill(Rect box, Rgba color) { fill(pixels(box), color); }
    /// Fills a rectangle whose corners have the given `radius`.
    void rounded(Rect box, float radius, Rgba color) { outline(box, radius, 0, color); }
    /// Draws a border of width `stroke` just inside a rounded rectangle. A stroke of 0 fills the rectangle.
    void outline(Rect box, float radius, float stroke, Rgba color);
    /// Draws a soft light that fades out over `spread` on both sides of a rounded rectangle's border.
    void halo(Rect box, float radius, float spread, Rgba color);
    /// Draws a soft round light, with additive blending.
    void glow(Point center, float radius, Rgba color);
    /// Tints what is behind it, most at the center. It is much quicker than `glow`, but each color, with its
    /// alpha, takes a texture.
    void pool(Point center, float radius, Rgba color);
    /// Draws a horizontal or vertical beam of light, which is `width` wide with its glow.
    void beam(Point from, Point to, float width, Rgba color);
    /// Draws the same, but fading out toward `to`.
    void fading_beam(Point from, Point to, float width, Rgba color);
    /// Draws a sharp line, which must be horizontal or vertical.
    void line(Point from, Point to, float width, Rgba color);
    /// Draws `sprite` in a square that is `side` wide.
    void sprite(const Sprite& sprite, Point center, float side, SpriteTransform transform = {});

    /// Returns the `part` of a large picture, which has `scale` pixels for each layout unit. Any thread may
    /// call it, so it must own all that it uses.
    using Rasterizer = std::function<Surface(float scale, SDL_Rect part)>;
    /// Fills `box` with a large picture. `prepare` is called only if nothing is cached for `key` in this
    /// theme and at this size.
    void picture(const std::string& key, Rect box, const std::function<Rasterizer()>& prepare,
                 float opacity = 1);
    /// Does the same for the SVG elements that `markup` returns, in layout units from the top left corner of
    /// `box`.
    void drawing(const std::string& key, Rect box, const std::function<std::string()>& markup,
                 float opacity = 1);

    /// Draws a file of art that is 100 units wide, but not square, as wide as `box`.
    void wide_art(const std::string& name, Rect box, float opacity = 1);

    /// Draws one line of text, centered vertically in `box`. The text is neither wrapped nor clipped.
    void text(const std::string& text, Rect box, const TextStyle& style);
    [[nodiscard]] float text_width(const std::string& text, const TextStyle& style) {
        return static_cast<float>(typesetter_.line(text, font_for(style)).width) / scale_;
    }
    /// `wrap`, `line_ends` and `shortened` are `Typesetter`'s functions of the same names, with `width` in
    /// layout units.
    [[nodiscard]] std::vector<std::string> wrap(const std::string& text, float width,
                                                const TextStyle& style) {
        return typesetter_.wrap(text, font_for(style), static_cast<int>(width * scale_));
    }
    /// Returns the byte offset at which each line ends when `text` is wrapped.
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
    /// Returns the pixels of a horizontal or vertical line that is `width` pixels thick.
    [[nodiscard]] SDL_Rect band(Point from, Point to, int width) const;
    /// The pixels of a beam, and its width with its glow.
    struct BeamShape {
        SDL_Rect box;
        int across;
        bool is_horizontal;
    };
    [[nodiscard]] BeamShape shape_of_beam(Point from, Point to, float width) const;
    [[nodiscard]] Font font_for(const TextStyle& style) const;

    /// Has a worker make the texture for `key`, unless it is cached or under way. `prepare` returns the work.
    void start(const std::string& key, const std::function<std::function<Surface()>()>& prepare);
    /// Returns what was started for `key`, and waits for it if need be.
    [[nodiscard]] Surface take_started(const std::string& key);

    /// Sets the color, opacity and blend mode for the next copy of `picture`, and returns its texture.
    static SDL_Texture* tinted(const Picture& picture, Rgba color, SDL_BlendMode blend = SDL_BLENDMODE_BLEND);
    void fill(SDL_Rect box, Rgba color);
    /// Draws a square picture as a nine-slice frame around `box`. The corners are copied unscaled, the edges
    /// are stretched only if `with_sides` is set, and the middle is never drawn.
    void draw_nine_slice(const Picture& picture, SDL_Rect box, Rgba color, bool with_sides);

    SDL_Renderer* renderer_;
    Artwork artwork_;
    Typesetter typesetter_;
    TextureCache textures_;
    ThemeLibrary& themes_;
    TaskQueue& tasks_;
    /// The art that is being rasterized for this frame, by its key in `textures_`.
    std::unordered_map<std::string, Task<Surface>> started_;
    bool is_rehearsing_ = false;
    const Theme* theme_ = &themes_.get(std::string{default_theme});
    Rect bounds_;
    /// Pixels per layout unit.
    float scale_ = 0;
};

} // namespace refract::app
