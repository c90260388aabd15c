#pragma once

#include "ui/page.hpp"

/// Draws the canvas's theme as a place: its landscape, its weather and its landmark. Each `time` is that of
/// `IdleAnimation`, so everything here stands still with reduced motion, and when the player is away.
namespace refract::app {

/// The part of the screen that a scene fills, and the y coordinate of its horizon.
struct Vista {
    Rect box;
    float horizon = 0;
    /// The y coordinate at which text begins, if any lies over the ground. The sea is dark from there down.
    std::optional<float> text_top{};

    [[nodiscard]] Rect sky() const { return {box.x, box.y, box.w, horizon - box.y}; }
    [[nodiscard]] Rect ground() const { return {box.x, horizon, box.w, box.bottom() - horizon}; }
};

/// Where and how to draw a scene's landmark, such as a lighthouse. Every landmark carries a lamp.
struct Landmark {
    /// The middle of its base.
    Point foot;
    float height = 0;
    /// The brightness of the lamp, from 0 to 1.
    float lamp = 0;
    /// How dark its walls are while the lamp is out, in percent.
    int shade = 30;
    /// How far the lamp's beams reach to either side, as a multiple of `height`. Only a landmark in an island
    /// theme has beams.
    float reach = 0.75F;
    /// Whether its windows shine while the lamp is out.
    bool has_lit_windows = false;

    [[nodiscard]] Point lamp_center() const { return foot - Point{0, height * 0.81F}; }
};

/// Fills the vista with all that stands still in the scene. In high contrast that is plain background.
void paint_landscape(Canvas& canvas, Vista vista);
/// Draws what moves in the scene, such as rain or gulls. In high contrast there is nothing.
void paint_weather(Canvas& canvas, Vista vista, float time);

/// Draws the landmark of the named theme, with nothing under it.
void paint_tower(Canvas& canvas, const Landmark& landmark, float time, const std::string& theme);
/// Draws the landmark of the named theme, or of the canvas's own. If the canvas's scene is on land, the
/// landmark stands on a crag.
void paint_landmark(Canvas& canvas, const Landmark& landmark, float time, const std::string& theme = "");

/// Puts the landscape and its weather behind the whole page.
inline void compose_scene(Page& page, float horizon, float time,
                          std::optional<float> text_top = std::nullopt) {
    page.set_backdrop([vista = Vista{page.bounds(), horizon, text_top}, time](Canvas& canvas) {
        paint_landscape(canvas, vista);
        paint_weather(canvas, vista, time);
    });
}

/// Puts the landscape behind a page that is full of text, dimmed until that text can be read anywhere on it.
inline void compose_dim_scene(Page& page) {
    page.set_backdrop([box = page.bounds()](Canvas& canvas) {
        // Islands must lie below the horizon, and terraces stand against the sky.
        paint_landscape(canvas, {box, box.h * (canvas.theme().floor == FloorStyle::Island ? 0.13F : 0.52F)});
        canvas.fill(box, canvas.theme().background.faded(0.74F));
    });
}

inline void compose_landmark(Page& page, const Landmark& landmark, float time,
                             const std::string& theme = "") {
    page.paint([=](Canvas& canvas) { paint_landmark(canvas, landmark, time, theme); });
}

} // namespace refract::app
