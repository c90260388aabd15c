#include "screens/fanfare_clock.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

/// The screen that follows the last level of a campaign or a pack. The lamps of all its chapters light up in
/// a row, over its closing text and the player's totals.
class EndingScreen final : public Screen {
public:
    EndingScreen(Navigator& screens, EndingUses uses)
        : Screen(screens), uses_(std::move(uses)), fanfare_(uses_.audio, uses_.redraw, uses_.tune) {}

    [[nodiscard]] std::optional<std::string> theme() const override {
        return uses_.campaign.theme_of(uses_.campaign.chapter_of(uses_.campaign.puzzles.size() - 1));
    }

    void advance(float seconds) override { fanfare_.advance(seconds); }

    void compose(Page& page) const override {
        const Tally sum = tally(uses_.campaign, uses_.progress);
        Rect area = page.bounds().limited(1400, page.is_upright() ? 1100 : 800).inset(24, 20);
        const Rect buttons = area.cut_bottom(widgets::button_height, 10).limited(780, widgets::button_height);
        Rect text = area.cut_bottom(uses_.sequel == nullptr ? 200 : 166, 26);
        text = text.limited(900, text.h);
        compose_lamps(page, area);

        page.label(text.cut_top(26), tr("{campaign} complete", words::title_of(uses_.campaign)),
                   page.style(type_size::body, page.theme().gold, true, Align::Center));
        page.label(text.cut_top(58, 6),
                   sum.at_par == sum.levels ? tr("Not one move wasted") : tr("All the light is home"),
                   page.bold(44, Align::Center));
        if (uses_.sequel == nullptr) {
            page.caption(text.cut_bottom(38),
                         tr("Every level is cleared. Endless and Daily have more, and the Lab is yours."),
                         page.muted(type_size::body, Align::Center));
        }
        compose_totals_at_left(page, area.cut_top(56), sum);
        compose_closing_text(page, text);

        const std::vector<Choice> choices{
            uses_.onward,
            {"all-levels", words::all_levels(uses_.campaign), screens().going_back()},
            {"title-screen", tr("Title screen"), [this] { screens().go_home(); }}};
        for (int index = 0; const Choice& choice : choices) {
            widgets::button(
                page,
                buttons.column(std::array{1, 0, 2}.at(static_cast<std::size_t>(index)), 3, widgets::gap),
                choice, {.emphasis = index == 0 ? widgets::Outlined : widgets::Quiet});
            ++index;
        }
    }

private:
    /// Adds each chapter's landmark, from the first and farthest at the left to the last and nearest.
    void compose_lamps(Page& page, Rect area) const {
        const float time = uses_.redraw.idle().time;
        const float horizon = area.bottom() - area.h * 0.24F;
        compose_scene(page, horizon, time, area.bottom() + 20);
        if (page.theme().floor != FloorStyle::Island && !page.theme().is_high_contrast) {
            compose_valley(page, horizon - 20, area.bottom() + 10);
        }
        const std::size_t count = std::max<std::size_t>(1, uses_.campaign.chapters.size());
        const auto nearness = [count](std::size_t index) {
            return std::pow(static_cast<float>(index + 1) / static_cast<float>(count), 1.8F);
        };
        const auto size = [&](std::size_t index) { return 0.26F + 0.74F * nearness(index); };
        float left = 0;
        for (std::size_t index = 0; index < count; ++index) {
            left += size(index);
        }
        // Each landmark gets a part of the width in proportion to its size.
        const float pitch = std::min(area.w / left, area.h * 1.1F);
        left = area.center().x - pitch * left / 2;
        for (std::size_t index = 0; index < count; ++index) {
            const float start =
                FanfareClock::climax * static_cast<float>(index + 1) / static_cast<float>(count);
            const Landmark landmark{.foot = {left + pitch * size(index) / 2,
                                             std::lerp(horizon + 14, area.bottom(), nearness(index))},
                                    .height = area.h * size(index),
                                    .lamp = fanfare_.share(start, 0.4F)};
            left += pitch * size(index);
            const auto chapter = uses_.campaign.chapters.empty() ? std::nullopt : std::optional{index};
            compose_landmark(page, landmark, time + static_cast<float>(index),
                             uses_.campaign.theme_of(chapter));
        }
    }

    /// Darkens the land from `top` to `bottom`, and hides it below. The crags rise out of that darkness.
    static void compose_valley(Page& page, float top, float bottom) {

        const Rgba ground = page.theme().palette.at("ground");
        page.paint([=](Canvas& canvas) {
            const Rect all = canvas.bounds();
            canvas.fill(Rect{0, bottom, all.w, all.h}, ground);
            canvas.drawing("valley", {0, top, all.w, bottom - top + 1}, [&] {
                return fmt::format(
                    R"svg(<linearGradient id="dark" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{0}">)svg"
                    R"svg(<stop offset="0" stop-color="{2}" stop-opacity="0"/><stop offset="1" stop-color="{2}"/>)svg"
                    R"svg(</linearGradient><rect width="{1}" height="{1}" fill="url(#dark)"/>)svg",
                    bottom - top, all.w + 2, ground.hex());
            });
        });
    }

    static void compose_totals_at_left(Page& page, Rect row, const Tally& sum) {
        // Laying them out on a copy of the page first tells how wide they are.
        Page trial = page;
        const float spare = compose_totals(trial, row, sum).w + 24;
        compose_totals(page, row.cut_left(row.w - spare + 1), sum);
    }

    void compose_closing_text(Page& page, Rect box) const {
        const Campaign& campaign = uses_.campaign;
        const TextStyle style = page.plain(18, Align::Center);
        if (campaign.ending.empty()) {
            page.paragraph(
                box,
                join_sentences(
                    {tr("You have cleared every level of this pack."),
                     campaign.author.empty() ? "" : tr("It was made by {author}.", campaign.author)}),
                style);
        } else if (campaign.is_pack()) {
            compose_excerpt(page, box, screens(), words::title_of(campaign), campaign.ending, style);
        } else {
            page.paragraph(box, words::level_text(campaign.ending), style);
        }
    }

    EndingUses uses_;
    FanfareClock fanfare_;
};

} // namespace

ScreenPtr make_ending(Navigator& screens, EndingUses uses) {
    return std::make_unique<EndingScreen>(screens, std::move(uses));
}

} // namespace refract::app
