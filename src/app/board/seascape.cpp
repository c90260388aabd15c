#include "board/seascape.hpp"

#include "ui/widgets.hpp"

namespace refract::app {
namespace {

/// The fraction of the picture's height that is sky.
constexpr float sky = 0.4F;

/// Returns a fixed pseudo-random number from 0 to 1 for `index`. Each `step` gives a different sequence.
float scatter(int index, float step) {
    const float value = static_cast<float>(index + 1) * step;
    return value - std::floor(value);
}

} // namespace

void paint_sea(Canvas& canvas, Rect area, float time) {
    const Theme& theme = canvas.theme();
    canvas.rounded(area, widgets::corner, theme.ink);
    for (int star = 0; star < static_cast<int>(area.w / 24); ++star) {
        const Point at{area.x + 10 + (area.w - 20) * scatter(star, 0.618F),
                       area.y + 8 + (area.h * sky - 16) * scatter(star * star, 0.377F)};
        canvas.glow(at, 2.5F + 2 * scatter(star, 0.29F), theme.text.faded(0.8F));
    }
    Rect water = area;
    water.cut_top(area.h * sky);
    canvas.rounded(water, widgets::corner, theme.palette.at("water"));
    canvas.fill(Rect{water}.cut_top(widgets::corner), theme.palette.at("water"));
    canvas.fill(Rect{water}.cut_top(1.5F), theme.palette.at("foam").faded(0.35F));
    for (int wave = 0; wave < static_cast<int>(area.w / 40); ++wave) {
        const float depth = scatter(wave, 0.41F);
        const Point at{water.x + 40 + (water.w - 80) * scatter(wave, 0.618F) +
                           3 * std::sin(time + static_cast<float>(wave)),
                       water.y + 10 + (water.h - 24) * depth};
        canvas.sprite({"ripple"}, at, depth > 0.5F ? 48 : 32);
    }
    canvas.outline(area, widgets::corner, 1.2F, theme.edge);
}

void paint_lighthouse(Canvas& canvas, const Lighthouse& lighthouse, float time) {
    const Theme& theme = canvas.theme();
    const auto [center, side, lit, is_unlocked] = lighthouse;
    const Point lamp = center - Point{0, side * 0.31F};
    if (lit > 0) {
        canvas.sprite({"lamp-beams", theme.gold}, lamp, side * 1.5F,
                      {.opacity = lit * (0.8F + 0.2F * std::sin(time * 0.9F))});
        canvas.glow(center + Point{0, side * 0.45F}, side * 0.45F, theme.gold.faded(0.22F * lit));
    }
    canvas.sprite({theme.landmark, lit > 0 ? theme.gold : theme.ink, is_unlocked ? theme.muted : theme.edge},
                  center, side);
    // The glow is largest when the lamp is half lit, so it flares as it lights up.
    canvas.glow(lamp, side * (0.4F + lit * (1 - lit)), theme.gold.faded(0.9F * lit));
}

} // namespace refract::app
