// A landscape is one picture, which the canvas rasterizes once. Over the `Sky` lies an SVG drawing: the
// stars, the orb and the waves, which are made here to fit the window, and the scene's layers, which are
// files.

#include "scenery/scatter.hpp"
#include "scenery/scenery.hpp"
#include "scenery/sky.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

/// A layer's file is this wide, and has the horizon at y = 0.
constexpr float layer_width = 1600;

/// The sun or the moon stays below this, and so clear of a screen's heading.
constexpr float highest_orb = 76;

/// Writes the markup of one landscape, with the origin at the top left corner of its vista.
class LandscapeWriter {
public:
    LandscapeWriter(const Theme& theme, Vista vista)
        : scene_(theme.scene), is_sea_(theme.floor == FloorStyle::Island), width_(vista.box.w),
          height_(vista.box.h), horizon_(vista.sky().h),
          text_top_(vista.text_top.value_or(vista.box.bottom()) - vista.box.y),
          dark_from_(vista.text_top ? text_top_ + 70 : std::lerp(horizon_, height_, 0.85F)),
          scale_(std::max(width_ / layer_width, std::min(width_, height_) / 1000)),
          orb_{width_ * scene_.orb_across,
               std::lerp(horizon_, std::min(highest_orb, horizon_ * 0.7F), scene_.orb_height)} {}

    [[nodiscard]] Sky sky(const Theme& theme) const {
        return {theme, horizon_, dark_from_, orb_, scale_ * (scene_.orb == Orb::Sun ? 700.F : 480.F)};
    }

    [[nodiscard]] std::string write(Artwork& artwork) {
        add_stars();
        add_orb();

        if (is_sea_) {

            add_waves();
        }
        add(R"svg(<g transform="translate({} {}) scale({})">)svg", (width_ - layer_width * scale_) / 2,
            horizon_, scale_);
        for (const std::string& layer : scene_.layers) {
            svg_ += artwork.markup_of(layer);
        }
        svg_ += "</g>";
        return svg_;
    }

private:
    template <class... Values>
    void add(fmt::format_string<Values...> pattern, Values&&... values) {
        svg_ += fmt::format(pattern, std::forward<Values>(values)...);
    }

    void add_path(const std::string& outline, const char* color, float opacity) {
        add(R"svg(<path d="{}" fill="var(--{})" opacity="{}"/>)svg", outline, color, opacity);
    }

    /// Adds a disk in the sky. The sea hides whatever of it lies below the horizon.
    void add_disk(Point center, float radius, const char* color, float opacity) {
        if (const float height = horizon_ - center.y; is_sea_ && height < radius) {
            if (height < 0) {
                return;
            }
            const float half_chord = std::sqrt(radius * radius - height * height);
            add_path(fmt::format("M{0} {1} a{2} {2} 0 1 1 {3} 0Z", center.x - half_chord, horizon_, radius,
                                 2 * half_chord),
                     color, opacity);
            return;
        }
        add(R"svg(<circle cx="{:.1f}" cy="{:.1f}" r="{:.2f}" fill="var(--{})" opacity="{:.2f}"/>)svg",
            center.x, center.y, radius, color, opacity);
    }

    void add_stars() {
        Scatter scatter{1};
        const auto count = static_cast<int>(scene_.stars * width_ * horizon_ / 1900);
        // The SVG reader takes long over each shape, so stars of one brightness share a path.
        std::array<std::string, 4> by_brightness;
        for (int star = 0; star < count; ++star) {
            const Point at{scatter(0, width_), scatter(0, horizon_)};
            const float size = scatter();
            // Stars fade into the haze toward the horizon.
            const float brightness = (0.4F + 0.59F * size) * std::sqrt(1 - at.y / horizon_);
            by_brightness.at(static_cast<std::size_t>(4 * brightness)) +=
                fmt::format("M{0:.1f} {1:.1f} l{2:.1f} {2:.1f} -{2:.1f} {2:.1f} -{2:.1f} -{2:.1f}Z", at.x,
                            at.y, 0.7F + size * size * size);
        }
        for (float opacity = 0; const std::string& stars : by_brightness) {
            add_path(stars, "orb", opacity += 0.19F);
        }
    }

    void add_orb() {
        const float radius = scale_ * (scene_.orb == Orb::Sun ? 40.F : 27.F) * (is_sea_ ? 1.25F : 1.9F);
        if (scene_.orb == Orb::Crescent) {
            add_path(fmt::format("M{0} {1} a{2} {2} 0 0 1 0 {3} a{4} {2} 0 0 0 0 -{3}Z", orb_.x,
                                 orb_.y - radius, radius, 2 * radius, radius * 0.58F),
                     "orb", 0.8F);
        } else if (scene_.orb != Orb::None) {
            add_disk(orb_, radius * 1.9F, "orb", 0.06F);
            add_disk(orb_, radius * 1.4F, "orb", 0.1F);
            add_disk(orb_, radius, "orb", scene_.orb == Orb::Sun ? 0.95F : 0.8F);
        }
        if (scene_.orb == Orb::Moon) {
            add_disk(orb_ + Point{-0.3F, -0.3F} * radius, radius * 0.27F, "sky-low", 0.13F);
            add_disk(orb_ + Point{0.38F, 0.12F} * radius, radius * 0.19F, "sky-low", 0.13F);
            add_disk(orb_ + Point{-0.1F, 0.52F} * radius, radius * 0.12F, "sky-low", 0.13F);
        }
    }

    /// Waves grow and spread out toward the viewer. Those under the sun or the moon catch its light.
    void add_waves() {
        Scatter scatter{2};
        const auto wave = [](Point at, float length) {
            return fmt::format("M{:.1f} {:.1f} q{:.1f} {:.1f} {:.1f} 0 q{:.1f} {:.1f} {:.1f} 0Z",
                               at.x - length, at.y, length, -1 - length / 12, 2 * length, -length,
                               length / 40, -2 * length);
        };
        const float depth = height_ - horizon_;
        std::string waves;
        for (int count = static_cast<int>(width_ * depth / (3800 * scale_)); count > 0; --count) {
            const float nearness = std::pow(scatter(), 1.9F);
            const Point at{scatter(0, width_), horizon_ + 3 + nearness * depth};
            const float length = scale_ * scatter(0.5F, 1) * (14 + 52 * nearness);
            // Waves would strike through any text.
            waves += at.y < text_top_ ? wave(at, length) : "";
        }
        add_path(waves, "cloud", 0.17F);
        constexpr int glints = 44;
        std::string band;
        for (int glint = 0; glint < glints && scene_.orb != Orb::None; ++glint) {
            const float nearness = static_cast<float>(glint) / glints;
            const float spread = scale_ * (22 + 90 * nearness);
            const Point at{orb_.x + scatter(-spread, spread),
                           horizon_ + 2 + nearness * nearness * (dark_from_ - horizon_) * 0.5F};
            band += wave(at, scale_ * scatter(14, 44));
            if (glint % 11 == 10) {
                add_path(std::exchange(band, {}), "orb",
                         (scene_.orb == Orb::Crescent ? 0.25F : 0.6F) * (1.12F - nearness));
            }
        }
    }

    const Scene& scene_;
    bool is_sea_;
    float width_;
    float height_;
    float horizon_;
    float text_top_;
    float dark_from_;
    /// Layout units for each unit of a layer.
    float scale_;
    Point orb_;
    std::string svg_;
};

} // namespace

void paint_landscape(Canvas& canvas, Vista vista) {
    if (canvas.theme().is_high_contrast) {
        canvas.fill(vista.box, canvas.theme().background);
        return;
    }
    canvas.picture(fmt::format("landscape {} {}", vista.sky().h, vista.text_top.value_or(0)), vista.box,
                   [&]() -> Canvas::Rasterizer {
                       LandscapeWriter writer{canvas.theme(), vista};
                       return [sky = writer.sky(canvas.theme()),
                               svg = Artwork::colored(writer.write(canvas.artwork()), canvas.theme())](
                                  float scale, SDL_Rect part) {
                           return sky.render(scale, part, *Artwork::render(svg, scale, part));
                       };
                   });
}

} // namespace refract::app
