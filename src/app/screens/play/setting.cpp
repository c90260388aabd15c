#include "screens/play/setting.hpp"

namespace refract::app {

void Setting::arrange(const Page& blank, const Areas& areas, const Stage& stage, const Level& level) {
    constexpr float shortest_landmark = 150;
    const bool is_sea = stage.horizon().has_value();
    horizon_ = stage.horizon().value_or(blank.is_upright() ? areas.stage.y + 250 : blank.bounds().h * 0.52F);
    landmark_.reset();
    if (blank.is_upright()) {
        // On land, no landmark has room between an upright page's board and its buttons.
        if (const float foot = horizon_ + 24; is_sea) {
            landmark_ = {.foot = {areas.stage.right() - 130, foot}, .height = foot - areas.stage.y};
        }
        return;
    }
    // A table of cases takes the top of the side column, so the landmark then stands across from it.
    const Rect margin =
        level.count_cases() > 1 ? Rect{areas.header.x, 0, stage.left_edge() - areas.header.x, 0} : areas.side;
    const float foot = std::max(horizon_ + (is_sea ? 40.F : 20.F), areas.side.y + 300);
    if (const float height = std::min(foot - areas.side.y - 8, margin.w * 1.3F); height > shortest_landmark) {
        landmark_ = {.foot = {margin.center().x, foot}, .height = height};
    }
}

void Setting::compose(Page& page, const PlayScene& scene, std::optional<bool> is_lamp_lit) const {
    compose_scene(page, horizon_, scene.idle.time);
    if (!landmark_) {
        return;
    }
    // A solved board lights the landmark's walls and windows, even while its lamp is out.
    const bool is_won = scene.session.win().has_value();
    Landmark landmark = *landmark_;
    landmark.shade = is_won ? 0 : landmark.shade;
    landmark.has_lit_windows = is_won;
    landmark.lamp = is_lamp_lit.value_or(is_won) ? 1 : 0;
    compose_landmark(page, landmark, scene.idle.time);
}

} // namespace refract::app
