#include "screens/chapter_road.hpp"

#include <cmath>
#include <numbers>

namespace refract::app {

Rect box_along_road(Rect area, int stop, int count, bool runs_downward) {
    const auto steps = static_cast<float>(std::max(count, 5) + 1);
    const auto start_of = [&](int index) {
        return (static_cast<float>(index) + (steps - static_cast<float>(count + 1)) / 2) / steps;
    };
    if (runs_downward) {
        const Rect side = area.column(stop % 2, 2, 0);
        return Rect{side.x, side.y + side.h * start_of(stop), side.w, 2 * side.h / steps}.inset(0, 9);
    }
    // How far the road strays up or down from the middle.
    constexpr float winding = 34;
    // The road winds, and climbs toward its end. A box below it keeps clear of the two above.
    const auto dip_at = [&](int index) {
        return winding * (0.6F * std::sin(start_of(index) * 8.5F + 2.6F) + 0.4F - start_of(index));
    };
    const float dip = stop % 2 == 0 ? dip_at(stop) : std::max(dip_at(stop - 1), dip_at(stop + 1));
    const Rect side = area.inset(0, winding).row(stop % 2, 2, 0);
    return Rect{side.x + side.w * start_of(stop), side.y + dip, 2 * side.w / steps, side.h}.inset(
        side.w / steps / 14, 0);
}

void compose_way(Page& page, Point from, Point to, float lit) {
    page.paint([=](Canvas& canvas) {
        const int dots = static_cast<int>((to - from).length() / 8);
        for (int dot = 1; dot < dots; ++dot) {
            const float share = static_cast<float>(dot) / static_cast<float>(dots);
            // The way leaves and arrives level, and climbs in between.
            const float climb = (1 - std::cos(share * std::numbers::pi_v<float>)) / 2;
            const Point at{std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, climb)};
            if (share < lit) {
                canvas.pool(at, 10, canvas.theme().gold.faded(0.25F));
            }
            canvas.rounded(Rect::around(at, 7), 4, canvas.theme().ink.faded(0.35F));
            canvas.rounded(Rect::around(at, 4), 2,
                           share < lit ? canvas.theme().gold : canvas.theme().muted.faded(0.7F));
        }
    });
}

} // namespace refract::app
