#include "scenery/scatter.hpp"
#include "screens/fanfare_clock.hpp"

#include "refract/words/sentences.hpp"

#include <numbers>

namespace refract::app {
namespace {

/// The screen on which a finished chapter's lamp is lit. Red, green and blue light run in from the window's
/// edges and meet in the lamp, which then burns by itself.
class ChapterEnd final : public Screen {
public:
    ChapterEnd(Navigator& screens, ChapterEndUses uses)
        : Screen(screens), uses_(std::move(uses)), campaign_(uses_.journey.campaign()),
          fanfare_(uses_.audio, uses_.redraw, uses_.tune) {}

    [[nodiscard]] std::optional<std::string> theme() const override {
        return campaign_.theme_of(uses_.chapter);
    }

    void advance(float seconds) override { fanfare_.advance(seconds); }

    void compose(Page& page) const override {
        const float time = uses_.redraw.idle().time;
        Rect area = page.bounds().limited(840, page.is_upright() ? 1200 : 800).inset(0, 28);
        const Rect buttons = area.cut_bottom(widgets::button_height, 10);
        Rect words = area.cut_bottom(136, 36);
        const float lit = fanfare_.share(FanfareClock::climax, 0.5F);
        const Landmark landmark{
            .foot = {area.center().x, area.bottom()}, .height = area.h, .lamp = lit, .reach = 1.3F};
        compose_scene(page,
                      landmark.foot.y -
                          landmark.height * (page.theme().floor == FloorStyle::Island ? 0.24F : 0.42F),
                      time, words.y);
        compose_landmark(page, landmark, time);
        page.paint([this, lamp = landmark.lamp_center()](Canvas& canvas) { paint_kindling(canvas, lamp); });

        const Chapter& chapter = campaign_.chapters[uses_.chapter];
        page.label(words.cut_top(30),
                   tr("Chapter {number} of {total} is lit", uses_.chapter + 1, campaign_.chapters.size()),
                   fanfare_.fading_in(page.style(type_size::body, page.theme().gold, true, Align::Center)));
        page.label(words.cut_top(60), words::title_of(chapter, campaign_),
                   fanfare_.fading_in(page.bold(44, Align::Center)));
        page.paragraph(words, words::level_text(chapter.ending),
                       fanfare_.fading_in(page.plain(18, Align::Center)));
        compose_buttons(page, buttons);
    }

private:
    void compose_buttons(Page& page, Rect row) const {
        if (uses_.fork) {
            row = row.limited(640, row.h);
            widgets::button(page, row.column(0, 2, widgets::gap), *uses_.fork,
                            {.emphasis = widgets::Primary});
            widgets::button(
                page, row.column(1, 2, widgets::gap),
                {"continue", tr("Stay in {campaign}", words::title_of(campaign_)), screens().going_back()});
            return;
        }
        const bool is_over = fanfare_.is_past_climax();
        widgets::button(page, row.limited(200, row.h),
                        {"continue", is_over ? tr("Continue") : tr("Skip"), screens().going_back()},
                        {.emphasis = is_over ? widgets::Outlined : widgets::Quiet});
    }

    /// Paints the three beams, and the flare and the sparks when they meet.
    void paint_kindling(Canvas& canvas, Point lamp) const {
        const Rect all = canvas.bounds();
        const float strength = 1 - fanfare_.share(FanfareClock::climax + 0.2F, 0.9F);
        const std::array sources{Point{all.x, lamp.y}, Point{lamp.x, all.y}, Point{all.right(), lamp.y}};
        for (std::size_t index = 0; index < sources.size() && strength > 0; ++index) {
            const float start = 0.3F + 0.4F * static_cast<float>(index);
            const Point source = sources.at(index);
            const Point head = source + (lamp - source) * fanfare_.share(start, FanfareClock::climax - start);
            const Rgba color = canvas.theme().light(primaries.at(index)).faded(strength);
            if ((head - source).length() > 2) {
                canvas.beam(source, head, 64, color);
                canvas.glow(head, 44, color);
            }
        }
        if (const float burst = fanfare_.share(FanfareClock::climax, 2.4F); burst > 0 && burst < 1) {
            const float left = 1 - burst;
            canvas.glow(lamp, 300, canvas.theme().gold.faded(std::min(8 * burst, left * left)));
            Scatter scatter{5};
            for (int spark = 0; spark < 56; ++spark) {
                const float angle = scatter(0, 2 * std::numbers::pi_v<float>);
                const Point way =
                    Point{std::cos(angle), std::sin(angle)} * (scatter(60, 300) * (1 - left * left * left));
                canvas.sprite({"sparkle", canvas.theme().gold}, lamp + way + Point{0, 50 * burst * burst},
                              spark % 3 == 0 ? 16 : 9, {2 * left});
            }
        }
    }

    ChapterEndUses uses_;
    const Campaign& campaign_;
    FanfareClock fanfare_;
};

} // namespace

ScreenPtr make_chapter_end(Navigator& screens, ChapterEndUses uses) {
    return std::make_unique<ChapterEnd>(screens, std::move(uses));
}

} // namespace refract::app
