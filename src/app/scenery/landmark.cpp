#include "scenery/scenery.hpp"

namespace refract::app {
namespace {

void paint_own_tower(Canvas& canvas, const Landmark& landmark, float time) {
    const Theme& theme = canvas.theme();
    const auto [foot, height, lit, shade, reach, has_lit_windows] = landmark;
    const Point lamp = landmark.lamp_center();
    // A lighthouse sends out beams. A lamp on land only glows.
    if (lit > 0 && theme.floor == FloorStyle::Island) {
        canvas.wide_art("lamp-beams", Rect::around(lamp, 2 * reach * height, 0.36F * reach * height),
                        lit * (0.85F + 0.15F * std::sin(time * 0.9F)));
    }
    const Point center = foot - Point{0, height / 2};
    if (lit < 1) {
        canvas.sprite({.name = theme.scene.landmark, .tint = theme.palette.at("land"), .shade = shade},
                      center, height);
    }
    if (lit < 1 && has_lit_windows) {
        // Every landmark has its lamp in its top quarter.
        canvas.clipped(Rect::around(center, height).cut_bottom(0.74F * height), [&, side = height] {
            canvas.sprite({theme.scene.landmark, theme.gold}, center, side);
        });
    }
    if (lit > 0) {
        canvas.sprite({theme.scene.landmark, theme.gold}, center, height, {lit});
        canvas.glow(lamp, height * 0.36F, theme.gold.faded(0.62F * lit));
        canvas.glow(lamp, height * 0.08F, pure_white.faded(lit));
    }
}

} // namespace

void paint_tower(Canvas& canvas, const Landmark& landmark, float time, const std::string& theme) {
    if (theme.empty()) {
        paint_own_tower(canvas, landmark, time);
    } else {
        canvas.in_theme(theme, [&] { paint_own_tower(canvas, landmark, time); });
    }
}

void paint_landmark(Canvas& canvas, const Landmark& landmark, float time, const std::string& theme) {
    const float height = landmark.height;
    const bool is_sea = canvas.theme().floor == FloorStyle::Island;
    if (const bool has_scenery = !canvas.theme().is_high_contrast; has_scenery && !is_sea) {
        canvas.wide_art(canvas.theme().floor == FloorStyle::Plates ? "bastion" : "crag",
                        Rect::around(landmark.foot + Point{0, 0.33F * height}, height));
    } else if (has_scenery && landmark.lamp > 0) {
        canvas.wide_art("reflection",
                        Rect::around(landmark.foot + Point{0, 0.03F * height}, height, 0.12F * height),
                        landmark.lamp);
    }
    paint_tower(canvas, landmark, time, theme);
}

} // namespace refract::app
