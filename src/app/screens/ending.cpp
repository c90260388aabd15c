#include "screens/screens.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

class EndingScreen final : public Screen {
public:
    EndingScreen(Navigator& screens, EndingUses uses, const Level& show)
        : Screen(screens), uses_(std::move(uses)), show_(BoardView::solved(show)) {
        show_.relight(trace_beams(show, show_.board()));
        show_.celebrate();
    }

    [[nodiscard]] std::optional<std::string> theme() const override { return uses_.campaign.theme; }
    void advance(float seconds) override { show_.advance(seconds, uses_.pacer.idle()); }

    void compose(Page& page) const override {
        const Theme& theme = page.theme();
        const Tally sum = tally(uses_.campaign, uses_.progress);
        Rect area = page.bounds().limited(900, 720).inset(0, 26);
        page.paint([this, stage = area.cut_top(220, 10)](Canvas& canvas) {
            show_.paint(canvas, BoardLayout::fit(stage, show_.board().size(), canvas.pixels_per_unit()),
                        uses_.pacer.idle(), {BoardView::Style::Floating});
        });
        widgets::eyebrow(page, area.cut_top(24), tr("{campaign} complete", words::title_of(uses_.campaign)),
                         Align::Center);
        page.label(area.cut_top(58, 4),
                   sum.at_par == sum.levels ? tr("Not one move wasted") : tr("All the light is home"),
                   page.bold(40, Align::Center));

        const Rect buttons = area.cut_bottom(widgets::button_height, 10).limited(720, widgets::button_height);
        page.caption(area.cut_bottom(42, 4),
                     uses_.sequel != nullptr
                         ? in_turn({tr("Next: {campaign}.", words::title_of(*uses_.sequel)),
                                    words::level_text(uses_.sequel->tagline)})
                         : tr("Every level is cleared. Endless and Daily have more, and the Lab is yours."),
                     page.plain(type_size::body, Align::Center));
        const Rect figures = area.cut_bottom(86, 12).limited(520, 86);
        compose_last_words(page, area.inset(70, 0));
        widgets::figure(page, figures.column(0, 3, widgets::gap), tr("At par"),
                        fmt::format("{} / {}", sum.at_par, sum.levels), theme.gold);
        widgets::figure(page, figures.column(1, 3, widgets::gap), tr("Best moves"),
                        std::to_string(sum.best_moves), theme.text);
        widgets::figure(page, figures.column(2, 3, widgets::gap), tr("Par"), std::to_string(sum.par_moves),
                        theme.text);
        const std::vector<Choice> choices{
            uses_.way_on,
            {"all-levels", words::all_levels(uses_.campaign), screens().going_back()},
            {"title-screen", tr("Title screen"), [this] { screens().go_home(); }}};
        for (int index = 0; const Choice& choice : choices) {
            widgets::button(page, buttons.column(index, 3, widgets::gap), choice,
                            {.emphasis = index == 0 ? widgets::Primary : widgets::Normal});
            ++index;
        }
    }

private:
    void compose_last_words(Page& page, Rect box) const {
        const Campaign& campaign = uses_.campaign;
        const TextStyle style = page.muted(type_size::body, Align::Center);
        if (campaign.ending.empty()) {
            page.paragraph(
                box,
                in_turn({tr("You have cleared every level of this pack."),
                         campaign.author.empty() ? "" : tr("It was made by {author}.", campaign.author)}),
                style);
        } else if (campaign.is_pack()) {
            compose_excerpt(page, box, screens(), words::title_of(campaign), campaign.ending, style);
        } else {
            page.paragraph(box, words::level_text(campaign.ending), style);
        }
    }

    EndingUses uses_;
    BoardView show_;
};

} // namespace

ScreenPtr make_ending(Navigator& screens, EndingUses uses, const Level& show) {
    return std::make_unique<EndingScreen>(screens, std::move(uses), show);
}

} // namespace refract::app
