#pragma once

#include "gfx/theme.hpp"
#include "sdl/handles.hpp"

namespace refract::app {

/// One of `assets/art`, and how to color and turn it.
struct Sprite {
    std::string_view name;
    /// The art's `var(--tint)` and `var(--line)`. Other variables come from the theme.
    Rgba tint = pure_white;
    Rgba line{};
    /// Clockwise. Turned before it is rasterized, and so as sharp as at 0.
    int degrees = 0;
};

/// Rasterizes the SVG art, which is drawn on a 100x100 square, at any size.
class Artwork {
public:
    explicit Artwork(std::filesystem::path folder) : folder_(std::move(folder)) {}

    [[nodiscard]] Surface render(const Sprite& sprite, const Theme& theme, int pixels);

private:
    /// What is inside the file's `svg` element.
    const std::string& drawing(std::string_view name);

    std::filesystem::path folder_;
    std::map<std::string, std::string, std::less<>> drawings_;
};

} // namespace refract::app
