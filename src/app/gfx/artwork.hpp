#pragma once

#include "gfx/theme.hpp"
#include "sdl/handles.hpp"

#include <filesystem>
#include <functional>

/// Turns the SVG files in `assets/art` into pixels, in the colors of a theme.
namespace refract::app {

/// Names a drawing, and says how to color and rotate it.
struct Sprite {
    /// The name of a file in `assets/art`, without ".svg".
    std::string_view name;
    /// `tint` and `line` replace `var(--tint)` and `var(--line)` in the SVG. Other variables come from the
    /// theme's palette.
    Rgba tint = pure_white;
    Rgba line{};
    /// The clockwise rotation. It is applied before rasterizing, so the result stays sharp.
    int degrees = 0;
    /// How far the palette's colors are darkened toward the color of the theme's land, in percent.
    int shade = 0;
};

/// Rasterizes sprites at any size. Each file is drawn on a 100x100 square, and is read on first use. If its
/// `svg` element has a `data-height`, it is the top of a thing that stands so many units tall: see `raised`.
class Artwork {
public:
    explicit Artwork(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Returns the sprite as a square image that is `pixels` wide. Throws `FileError` if the file cannot be
    /// read or uses a color that the theme lacks, and `SdlError` if it cannot be rasterized.
    [[nodiscard]] Surface render(const Sprite& sprite, const Theme& theme, int pixels) {
        return rasterizer(sprite, theme, pixels)();
    }
    /// Returns the slow part of `render`, as a function that any thread may call.
    [[nodiscard]] std::function<Surface()> rasterizer(const Sprite& sprite, const Theme& theme, int pixels);

    /// Returns SVG elements with each `var(--name)` replaced by that color of the theme.
    [[nodiscard]] static std::string colored(std::string_view elements, const Theme& theme);
    /// Returns the `part` of an image that `colored` elements draw, with `scale` pixels for each of their
    /// units. Any thread may call it.
    [[nodiscard]] static Surface render(std::string_view elements, float scale, SDL_Rect part);

    /// Returns the elements inside the named file's `svg` element.
    const std::string& markup_of(std::string_view name) { return drawing_of(name).elements; }

private:
    struct Drawing {
        std::string elements;
        int height = 0;
    };

    const Drawing& drawing_of(std::string_view name);
    std::filesystem::path folder_;
    std::map<std::string, Drawing, std::less<>> drawings_;
};

} // namespace refract::app
