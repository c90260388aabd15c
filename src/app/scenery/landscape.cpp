// A landscape is one SVG drawing, which the canvas rasterizes once. The sky, its lights and the sea are made
// here to fit the window. The scene's layers, which are files, are laid over them along the horizon.

#include "scenery/scatter.hpp"
#include "scenery/scenery.hpp"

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
          scale_(std::max(width_ / layer_width, std::min(width_, height_) / 1000)),
          orb_{width_ * scene_.orb_across,
               std::lerp(horizon_, std::min(highest_orb, horizon_ * 0.7F), scene_.orb_height)} {}

    [[nodiscard]] std::string write(Artwork& artwork) {
        add_sky();
        add_stars();
        add_orb();
        add_ground();
        if (is_sea_) {
            add_waves();
        }
        add(R"svg(<g transform="translate({} {}) scale({})">)svg", (width_ - layer_width * scale_) / 2,
            horizon_, scale_);
        for (const std::string& layer : scene_.layers) {
            svg_ += artwork.markup_of(layer);
        }
        svg_ += "</g>";
        // The sky closes over the clouds at the top, where a screen has its heading.
        add_band(-2, std::min(highest_orb + 24, horizon_ * 0.6F), {{0.3F, "sky", 0.85F}, {1, "sky", 0}});
        return svg_;
    }

private:
    /// One color of a gradient. `color` is a name in the theme's palette.
    struct Stop {
        float offset;
        const char* color;
        float opacity = 1;
    };

    template <class... Values>
    void add(fmt::format_string<Values...> pattern, Values&&... values) {
        svg_ += fmt::format(pattern, std::forward<Values>(values)...);
    }

    /// Fills `box` with a gradient. `shape` has the gradient's coordinates. Gradients are slow to rasterize,
    /// so the box should be no larger than it must.
    void add_gradient(const char* element, const std::string& shape, std::initializer_list<Stop> stops,
                      Rect box) {
        add(R"(<defs><{} id="g{}" gradientUnits="userSpaceOnUse" {}>)", element, ++gradients_, shape);
        for (const auto [offset, color, opacity] : stops) {
            add(R"svg(<stop offset="{}" stop-color="var(--{})" stop-opacity="{}"/>)svg", offset, color,
                opacity);
        }
        add(R"svg(</{}></defs><rect x="{}" y="{}" width="{}" height="{}" fill="url(#g{})"/>)svg", element,
            box.x, box.y, box.w, box.h, gradients_);
    }

    void add_band(float top, float bottom, std::initializer_list<Stop> stops) {
        add_gradient("linearGradient", fmt::format(R"(x1="0" y1="{}" x2="0" y2="{}")", top, bottom), stops,
                     {-2, top, width_ + 4, bottom - top});
    }

    void add_path(const std::string& outline, const char* color, float opacity) {
        add(R"svg(<path d="{}" fill="var(--{})" opacity="{}"/>)svg", outline, color, opacity);
    }

    void add_sky() {
        add_band(-2, horizon_ + 2, {{0.05F, "sky"}, {0.62F, "sky-low"}, {1, "horizon"}});
        const bool is_sun = scene_.orb == Orb::Sun;
        const float glow = scale_ * (is_sun ? 420.F : 240.F);
        add_gradient("radialGradient", fmt::format(R"(cx="{}" cy="{}" r="{}")", orb_.x, orb_.y, glow),
                     {{0, is_sun ? "orb" : "horizon", 0.55F}, {0.3F, "horizon", 0.28F}, {1, "horizon", 0}},
                     {orb_.x - glow, -2, 2 * glow, horizon_ + 2});
    }

    void add_stars() {
        Scatter scatter{1};
        const auto count = static_cast<int>(scene_.stars * width_ * horizon_ / 1900);
        for (int star = 0; star < count; ++star) {
            const Point at{scatter(0, width_), scatter(0, horizon_)};
            const float size = scatter();
            // Stars fade into the haze toward the horizon.
            add(R"svg(<circle cx="{:.1f}" cy="{:.1f}" r="{:.2f}" fill="var(--orb)" opacity="{:.2f}"/>)svg",
                at.x, at.y, 0.5F + 0.8F * size * size * size,
                (0.35F + 0.45F * size) * std::sqrt(1 - at.y / horizon_));
        }
    }

    void add_orb() {
        const float radius = scale_ * (scene_.orb == Orb::Sun ? 40.F : 27.F);
        const std::string disk =
            fmt::format("M{0} {1} a{2} {2} 0 0 1 0 {3} ", orb_.x, orb_.y - radius, radius, 2 * radius);
        if (scene_.orb == Orb::Crescent) {
            add_path(disk + fmt::format("a{} {} 0 0 0 0 {}Z", radius * 0.58F, radius, -2 * radius), "orb",
                     0.8F);
        } else if (scene_.orb != Orb::None) {
            add_path(disk + fmt::format("a{0} {0} 0 0 1 0 {1}Z", radius, -2 * radius), "orb", 0.8F);
        }
    }

    void add_ground() {
        const float haze_end = std::lerp(horizon_, height_, 0.3F);
        add_path(fmt::format("M-2 {} H{} V{} H-2Z", haze_end - 2, width_ + 2, height_ + 2), "ground", 1);
        add_band(horizon_, haze_end, {{0, "distance"}, {1, "ground"}});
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
            waves += wave(at, scale_ * scatter(0.5F, 1) * (14 + 52 * nearness));
        }
        add_path(waves, "cloud", 0.13F);
        constexpr int glints = 44;
        for (int glint = 0; glint < glints && scene_.orb != Orb::None; ++glint) {
            const float nearness = static_cast<float>(glint) / glints;
            const float spread = scale_ * (22 + 90 * nearness);
            const Point at{orb_.x + scatter(-spread, spread),
                           horizon_ + 2 + nearness * nearness * depth * 0.45F};
            add_path(wave(at, scale_ * scatter(14, 44)), "orb",
                     (scene_.orb == Orb::Crescent ? 0.25F : 0.6F) * (1 - nearness));
        }
    }

    const Scene& scene_;
    bool is_sea_;
    float width_;
    float height_;
    float horizon_;
    /// Layout units for each unit of a layer.
    float scale_;
    Point orb_;
    std::string svg_;
    int gradients_ = 0;
};

} // namespace

void paint_landscape(Canvas& canvas, Vista vista) {
    if (canvas.theme().is_high_contrast) {
        canvas.fill(vista.box, canvas.theme().background);
        return;
    }
    canvas.drawing(fmt::format("landscape {}", vista.sky().h), vista.box, Canvas::Coverage::Opaque, [&] {
        return LandscapeWriter{canvas.theme(), vista}.write(canvas.artwork());
    });
}

void paint_landmark(Canvas& canvas, const Landmark& landmark, float time) {
    const Theme& theme = canvas.theme();
    const auto [foot, height, lit, shade, reach] = landmark;
    const Point lamp = landmark.lamp_center();
    // A lighthouse sends out beams. A lamp on land only glows.
    if (lit > 0 && theme.floor == FloorStyle::Island) {
        canvas.wide_art("lamp-beams", Rect::around(lamp, 2 * reach * height, 0.36F * reach * height),
                        lit * (0.85F + 0.15F * std::sin(time * 0.9F)));
    }
    const Point center = foot - Point{0, height / 2};
    if (lit < 1) {
        canvas.sprite({.name = theme.scene.landmark, .tint = theme.ink, .shade = shade}, center, height);
    }
    if (lit > 0) {
        canvas.sprite({theme.scene.landmark, theme.gold}, center, height, {lit});
        canvas.glow(lamp, height * 0.36F, theme.gold.faded(0.62F * lit));
        canvas.glow(lamp, height * 0.08F, pure_white.faded(lit));
    }
}

} // namespace refract::app
