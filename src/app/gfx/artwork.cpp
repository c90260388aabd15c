#include "gfx/artwork.hpp"

#include "gfx/relief.hpp"
#include "sdl/late_libraries.hpp"

#include "refract/core/text.hpp"
#include "refract/io/files.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

constexpr std::size_t max_art_bytes = std::size_t{1} << 20U;

/// Replaces each `var(--name)` in `svg` with its color, because SDL_image does not support CSS variables.
std::string with_colors(std::string_view svg, const Sprite& sprite, const Theme& theme) {
    constexpr std::string_view opening = "var(--";
    std::string result;
    for (std::size_t start = svg.find(opening); start != std::string_view::npos; start = svg.find(opening)) {
        result += svg.substr(0, start);
        svg.remove_prefix(start + opening.size());
        const std::string_view name = svg.substr(0, svg.find(')'));
        svg.remove_prefix(std::min(svg.size(), name.size() + 1));
        if (name == "tint" || name == "line") {
            result += (name == "tint" ? sprite.tint : sprite.line).hex();
        } else if (const auto color = theme.palette.find(name); color != theme.palette.end()) {
            result +=
                color->second.toward(theme.palette.at("land"), static_cast<float>(sprite.shade) / 100).hex();
        } else {
            throw FileError(
                fmt::format(R"(the art "{}" uses the color "{}", which the theme lacks)", sprite.name, name));
        }
    }
    return result.append(svg);
}

/// Returns the picture in the format ARGB8888, which SDL's software renderer blends fastest.
Surface rasterize(const std::string& svg, std::string_view name) {
    SDL_RWops* const source = SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size()));
    const std::string failure = fmt::format("cannot draw the art \"{}\"", name);
    const Surface picture{throw_if_null(REFRACT_IMAGE(IMG_LoadTyped_RW)(source, 1, "SVG"), failure)};
    return Surface{
        throw_if_null(SDL_ConvertSurfaceFormat(picture.get(), SDL_PIXELFORMAT_ARGB8888, 0), failure)};
}

/// Returns the number in a tag's `data-height`, or 0 if it has none.
int height_in(std::string_view tag) {
    constexpr std::string_view opening = R"(data-height=")";
    const std::size_t found = tag.find(opening);
    if (found == std::string_view::npos) {
        return 0;
    }
    tag.remove_prefix(found + opening.size());
    return to_number(tag.substr(0, tag.find('"'))).value_or(0);
}

} // namespace

std::function<Surface()> Artwork::rasterizer(const Sprite& sprite, const Theme& theme, int pixels) {
    std::string svg = fmt::format(
        R"svg(<svg width="{0}" height="{0}" viewBox="0 0 100 100"><g transform="rotate({1} 50 50)">{2}</g></svg>)svg",
        pixels, sprite.degrees, with_colors(markup_of(sprite.name), sprite, theme));
    const int height = (drawing_of(sprite.name).height * pixels + 50) / 100;
    return [svg = std::move(svg), name = std::string{sprite.name}, height] {
        Surface flat = rasterize(svg, name);
        return height > 0 ? raised(*flat, height) : std::move(flat);
    };
}

std::string Artwork::colored(std::string_view elements, const Theme& theme) {
    return with_colors(elements, {"scene"}, theme);
}

Surface Artwork::render(std::string_view elements, float scale, SDL_Rect part) {
    return rasterize(
        fmt::format(
            R"svg(<svg width="{}" height="{}"><g transform="translate({} {}) scale({})">{}</g></svg>)svg",
            part.w, part.h, -part.x, -part.y, scale, elements),
        "scene");
}

const Artwork::Drawing& Artwork::drawing_of(std::string_view name) {
    auto found = drawings_.find(name);
    if (found == drawings_.end()) {
        const std::string file = read_file(folder_ / fmt::format("{}.svg", name), max_art_bytes);
        const std::size_t start = file.find('>', file.find("<svg")) + 1;
        Drawing drawing{file.substr(start, file.rfind("</svg>") - start), height_in(file.substr(0, start))};
        found = drawings_.emplace(name, std::move(drawing)).first;
    }
    return found->second;
}

} // namespace refract::app
