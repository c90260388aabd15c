#include "screens/chapter_map.hpp"

#include "ui/widgets.hpp"

namespace refract::app {
namespace {

constexpr float kindling_seconds = 1.6F;
/// The share of the map that is sky.
constexpr float sky = 0.4F;
/// How far out each lighthouse stands, from 0 for the nearest.
constexpr std::array remoteness{0.F, 0.55F, 0.2F, 0.8F, 0.35F, 1.F, 0.1F, 0.65F, 0.25F, 0.9F, 0.45F, 0.05F};

float scatter(int index, float step) {
    const float value = static_cast<float>(index + 1) * step;
    return value - std::floor(value);
}

void paint_sea(Canvas& canvas, Rect area, float time) {
    const Theme& theme = canvas.theme();
    canvas.rounded(area, widgets::corner, theme.ink);
    for (int star = 0; star < 46; ++star) {
        const Point at{area.x + 10 + (area.w - 20) * scatter(star, 0.618F),
                       area.y + 8 + (area.h * sky - 16) * scatter(star * star, 0.377F)};
        canvas.glow(at, 2.5F + 2 * scatter(star, 0.29F), theme.text.faded(0.8F));
    }
    Rect water = area;
    water.cut_top(area.h * sky);
    canvas.rounded(water, widgets::corner, theme.palette.at("water"));
    canvas.fill(Rect{water}.cut_top(widgets::corner), theme.palette.at("water"));
    canvas.fill(Rect{water}.cut_top(1.5F), theme.palette.at("foam").faded(0.35F));
    for (int wave = 0; wave < 30; ++wave) {
        const float depth = scatter(wave, 0.41F);
        const Point at{water.x + 40 + (water.w - 80) * scatter(wave, 0.618F) +
                           3 * std::sin(time + static_cast<float>(wave)),
                       water.y + 10 + (water.h - 24) * depth};
        canvas.sprite({"ripple"}, at, depth > 0.5F ? 48 : 32);
    }
    canvas.outline(area, widgets::corner, 1.2F, theme.edge);
}

} // namespace

ChapterMap::ChapterMap(const Journey& journey)
    : journey_(journey), lamps_(mapped(journey.campaign().chapters, [&journey](const Chapter& chapter) {
          return journey.is_finished(chapter) ? 1.F : 0.F;
      })) {}

bool ChapterMap::advance(float seconds, const IdleAnimation& idle) {
    time_ = idle.time;
    const std::vector<float> before = lamps_;
    for (std::size_t chapter = 0; chapter < lamps_.size(); ++chapter) {
        const float grown =
            idle.reduced_motion ? 1 : std::min(1.F, lamps_[chapter] + seconds / kindling_seconds);
        lamps_[chapter] = journey_.is_finished(journey_.campaign().chapters[chapter]) ? grown : 0;
    }
    return lamps_ != before;
}

void ChapterMap::paint_lighthouse(Canvas& canvas, Rect plot, std::size_t chapter) const {
    const Theme& theme = canvas.theme();
    const float far = remoteness.at(chapter % remoteness.size());
    const float side = std::min(plot.w * 1.3F, plot.h * 0.72F) * (1 - 0.2F * far);
    const Point center{plot.center().x, plot.bottom() - side / 2 - far * plot.h * 0.26F};
    const Point lamp = center - Point{0, side * 0.31F};
    const float lit = lamps_[chapter];
    const bool is_open = journey_.count_to_open(chapter) == 0;
    if (lit > 0) {
        const float sweep = 0.8F + 0.2F * std::sin(time_ * 0.9F + static_cast<float>(chapter) * 1.7F);
        canvas.sprite({"lamp-beams", theme.gold}, lamp, side * 1.5F, {.opacity = lit * sweep});
        canvas.glow(center + Point{0, side * 0.45F}, side * 0.45F, theme.gold.faded(0.22F * lit));
    }
    canvas.sprite({"lighthouse", lit > 0 ? theme.gold : theme.ink, is_open ? theme.text : theme.edge}, center,
                  side);
    // It flares as it catches.
    canvas.glow(lamp, side * (0.4F + 1.6F * lit * (1 - lit)), theme.gold.faded(0.9F * lit));
    if (!is_open) {
        canvas.sprite({"padlock", theme.muted}, center + Point{0, side * 0.3F}, side * 0.24F);
    }
}

void ChapterMap::compose(Page& page, Rect area, std::size_t chosen,
                         const std::function<void(std::size_t)>& choose) const {
    const Theme& theme = page.theme();
    page.paint([area, time = time_](Canvas& canvas) { paint_sea(canvas, area, time); });
    const std::vector<Chapter>& chapters = journey_.campaign().chapters;
    for (std::size_t index = 0; index < chapters.size(); ++index) {
        const Rect box =
            area.inset(8, 6).column(static_cast<int>(index), static_cast<int>(chapters.size()), 2);
        const std::string id = id_of(index);
        page.add({id, box, [choose, index] { choose(index); }});
        const FocusState& focus = page.focus();
        const bool is_hot = (focus.shows_focus ? focus.focused : focus.hovered) == id;
        Rect plot = box.inset(0, 4);
        const Rect progress = plot.cut_bottom(5, 3).inset(box.w * 0.16F, 0);
        const TextStyle style =
            page.style(type_size::small, index == chosen ? theme.text : theme.muted, true, Align::Center);
        const Rect number = plot.cut_bottom(style.line_height());
        const float share = static_cast<float>(journey_.count_cleared(chapters[index])) /
                            static_cast<float>(chapters[index].levels);
        page.paint([=, this](Canvas& canvas) {
            const Theme& colors = canvas.theme();
            if (index == chosen || is_hot) {
                canvas.rounded(box, 9, colors.accent.faded(0.1F));
                canvas.outline(box, 9, is_hot ? 2 : 1.2F, is_hot ? colors.text : colors.accent);
            }
            paint_lighthouse(canvas, plot, index);
            canvas.rounded(progress, 2.5F, colors.ink);
            canvas.rounded({progress.x, progress.y, progress.w * share, progress.h}, 2.5F, colors.gold);
        });
        page.fitted_label(number, std::to_string(index + 1), style);
    }
}

} // namespace refract::app
