#include "screens/screens.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

/// The screen that follows the last level of a campaign or a pack, with its closing text and the player's
/// totals.
class EndingScreen final : public Screen {
public:
    EndingScreen(Navigator& screens, EndingUses uses, const Level& demo)
        : Screen(screens), uses_(std::move(uses)), demo_(BoardView::solved(demo)) {
        demo_.relight(trace_beams(demo, demo_.board()));
        demo_.celebrate();
    }

    [[nodiscard]] std::optional<std::string> theme() const override { return uses_.campaign.theme; }
    void advance(float seconds) override { demo_.advance(seconds, uses_.redraw.idle()); }

    void compose(Page& page) const override {
        const Theme& theme = page.theme();
        const Tally sum = tally(uses_.campaign, uses_.progress);
        Rect area = page.bounds().limited(900, 720).inset(0, 26);
        page.paint([this, stage = area.cut_top(220, 10)](Canvas& canvas) {
            demo_.paint(canvas, BoardLayout::fit(stage, demo_.board().size(), canvas.pixels_per_unit()),
                        uses_.redraw.idle(), {BoardView::Style::Floating});
        });
        widgets::eyebrow(page, area.cut_top(24), tr("{campaign} complete", words::title_of(uses_.campaign)),
                         Align::Center);
        page.label(area.cut_top(58, 4),
                   sum.at_par == sum.levels ? tr("Not one move wasted") : tr("All the light is home"),
                   page.bold(40, Align::Center));

        const Rect buttons = area.cut_bottom(widgets::button_height, 10).limited(720, widgets::button_height);
        page.caption(area.cut_bottom(42, 4),
                     uses_.sequel != nullptr
                         ? join_sentences({tr("Next: {campaign}.", words::title_of(*uses_.sequel)),
                                           words::level_text(uses_.sequel->tagline)})
                         : tr("Every level is cleared. Endless and Daily have more, and the Lab is yours."),
                     page.plain(type_size::body, Align::Center));
        const Rect figures = area.cut_bottom(86, 12).limited(520, 86);
        compose_closing_text(page, area.inset(70, 0));
        widgets::figure(page, figures.column(0, 3, widgets::gap), tr("At par"),
                        fmt::format("{} / {}", sum.at_par, sum.levels), theme.gold);
        widgets::figure(page, figures.column(1, 3, widgets::gap), tr("Best moves"),
                        std::to_string(sum.best_moves), theme.text);
        widgets::figure(page, figures.column(2, 3, widgets::gap), tr("Par"), std::to_string(sum.par_moves),
                        theme.text);
        const std::vector<Choice> choices{
            uses_.onward,
            {"all-levels", words::all_levels(uses_.campaign), screens().going_back()},
            {"title-screen", tr("Title screen"), [this] { screens().go_home(); }}};
        for (int index = 0; const Choice& choice : choices) {
            widgets::button(page, buttons.column(index, 3, widgets::gap), choice,
                            {.emphasis = index == 0 ? widgets::Primary : widgets::Normal});
            ++index;
        }
    }

private:
    void compose_closing_text(Page& page, Rect box) const {
        const Campaign& campaign = uses_.campaign;
        const TextStyle style = page.muted(type_size::body, Align::Center);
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
    BoardView demo_;
};

} // namespace

ScreenPtr make_ending(Navigator& screens, EndingUses uses, const Level& demo) {
    return std::make_unique<EndingScreen>(screens, std::move(uses), demo);
}

} // namespace refract::app
