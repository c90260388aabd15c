#include "screens/chapter_map.hpp"

#include "board/seascape.hpp"
#include "ui/widgets.hpp"

#include "refract/words/names.hpp"

namespace refract::app {
namespace {

constexpr float lighting_seconds = 1.6F;
/// How far out to sea each lighthouse stands, from 0 for the nearest to 1 for the farthest.
constexpr std::array distances{0.F, 0.55F, 0.2F, 0.8F, 0.35F, 1.F, 0.1F, 0.65F, 0.25F, 0.9F, 0.45F, 0.05F};

/// Adds the way on to the campaign that follows, as a ship beyond the last lighthouse.
void compose_ship(Page& page, Rect box, const Choice& sail_on) {
    page.add({sail_on.id, sail_on.caption, box, sail_on.act});
    const bool is_hot = page.focus().active() == sail_on.id;
    Rect plot = box.inset(4);
    const TextStyle style =
        page.style(type_size::small, is_hot ? page.theme().text : page.theme().muted, true, Align::Center);
    const Rect caption = plot.cut_bottom(2 * style.line_height() + 4);
    page.paint([=](Canvas& canvas) {
        const Theme& theme = canvas.theme();
        if (is_hot) {
            canvas.outline(box, 9, 2, theme.text);
        }
        const float side = std::min(plot.w, plot.h) * 0.7F;
        canvas.sprite({"ship", theme.gold, theme.muted}, {plot.center().x, plot.bottom() - side * 0.7F},
                      side);
    });
    page.caption(caption, sail_on.caption, style);
}

} // namespace

ChapterMap::ChapterMap(const CampaignProgress& journey)
    : journey_(journey), lamps_(mapped(journey.campaign().chapters, [&journey](const Chapter& chapter) {
          return journey.is_finished(chapter) ? 1.F : 0.F;
      })) {}

bool ChapterMap::advance(float seconds, const IdleAnimation& idle) {
    time_ = idle.time;
    const std::vector<float> before = lamps_;
    for (std::size_t chapter = 0; chapter < lamps_.size(); ++chapter) {
        const float grown =
            idle.reduced_motion ? 1 : std::min(1.F, lamps_[chapter] + seconds / lighting_seconds);
        lamps_[chapter] = journey_.is_finished(journey_.campaign().chapters[chapter]) ? grown : 0;
    }
    return lamps_ != before;
}

void ChapterMap::paint_chapter(Canvas& canvas, Rect plot, std::size_t chapter) const {
    const Theme& theme = canvas.theme();
    const float far = distances.at(chapter % distances.size());
    const float side = std::min(plot.w * 1.3F, plot.h * 0.72F) * (1 - 0.2F * far);
    const Point center{plot.center().x, plot.bottom() - side / 2 - far * plot.h * 0.26F};
    const bool is_open = journey_.count_to_open(chapter) == 0;
    paint_lighthouse(canvas, {center, side, lamps_[chapter], is_open},
                     time_ + 1.9F * static_cast<float>(chapter));
    if (!is_open) {
        canvas.sprite({"padlock", theme.muted}, center + Point{0, side * 0.3F}, side * 0.24F);
    }
}

void ChapterMap::compose(Page& page, Rect area, std::size_t chosen,
                         const std::function<void(std::size_t)>& choose,
                         const std::optional<Choice>& sail_on) const {
    const Theme& theme = page.theme();
    page.paint([area, time = time_](Canvas& canvas) { paint_sea(canvas, area, time); });
    const std::vector<Chapter>& chapters = journey_.campaign().chapters;
    if (sail_on) {
        compose_ship(page, area.cut_right(1.5F * area.w / static_cast<float>(chapters.size() + 1)).inset(6),
                     *sail_on);
    }
    for (std::size_t index = 0; index < chapters.size(); ++index) {
        const Rect box =
            area.inset(8, 6).column(static_cast<int>(index), static_cast<int>(chapters.size()), 2);
        const std::string id = id_of(index);
        page.add({id, words::title_of(chapters[index], journey_.campaign()), box,
                  [choose, index] { choose(index); }, ControlRole::Option, "", index == chosen});
        const bool is_hot = page.focus().active() == id;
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
            paint_chapter(canvas, plot, index);
        });
        widgets::bar(page, progress, 1, theme.ink);
        widgets::bar(page, progress, share, theme.gold);
        page.fitted_label(number, std::to_string(index + 1), style);
    }
}

} // namespace refract::app
