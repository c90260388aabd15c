#include "board/looping_board.hpp"
#include "screens/screens.hpp"
#include "ui/widgets.hpp"

#include "refract/io/level_loading.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

/// The level that was open last; or, if that is won and put away, the next one still to clear.
std::optional<Stop> where_to_continue(const std::vector<Campaign>& campaigns, const Progress& progress) {
    for (const Campaign& campaign : campaigns) {
        const auto last = std::ranges::find(campaign.puzzles, progress.last_played, &Puzzle::id);
        if (last != campaign.puzzles.end()) {
            const auto index = static_cast<std::size_t>(last - campaign.puzzles.begin());
            const bool is_under_way = progress.unfinished.contains(last->fingerprint);
            return Stop{&campaign,
                        is_under_way ? index : next_uncleared(campaign, progress, index).value_or(index)};
        }
    }
    return std::nullopt;
}

class Title final : public Screen {
public:
    explicit Title(Context& context)
        : Screen(context), show_(load_level_file(context.resources() / "assets" / "title.json").level) {}

    [[nodiscard]] std::optional<std::string> theme() const override { return std::string{default_theme}; }
    void advance(float seconds) override { show_.advance(seconds, context().ambience()); }

    void compose(Page& page) override {
        Rect area = page.bounds().limited(1320, 800).inset(52, 36);
        Rect column = area.cut_left(372, 36).limited(372, 604);
        page.paint([this, area](Canvas& canvas) {
            show_.paint(canvas, area, context().ambience(), BoardView::Style::Floating);
        });

        widgets::icon(page, column.cut_top(112, 2).center(), column.w, {"logo"});
        page.label(column.cut_top(30, 32), "Bend the light. Mix the color.",
                   page.style(type_size::body, page.theme().muted, false, Align::Center));
        compose_continue(page, column.cut_top(64, 22));
        for (const Campaign& campaign : context().campaigns()) {
            const Tally sum = tally(campaign, context().progress());
            widgets::button(
                page, column.cut_top(56, widgets::gap),
                {.caption = campaign.title,
                 .activate = [this, &campaign] { context().push(make_overview(context(), campaign)); },
                 .detail = fmt::format("{} of {} {}s", sum.cleared, sum.levels, campaign.unit)});
        }
        const Rect modes = column.cut_top(56, 22);
        widgets::button(page, modes.column(0, 3, widgets::gap),
                        {"Endless", [this] { context().push(make_endless(context())); }});
        widgets::button(page, modes.column(1, 3, widgets::gap),
                        {"Daily", [this] { context().push(make_daily(context())); }});
        widgets::button(page, modes.column(2, 3, widgets::gap),
                        {"The Lab", [this] { visit_lab(context()); }});
        const Rect row = column.cut_top(widgets::button_height);
        widgets::button(page, row.column(0, 3, widgets::gap),
                        {"Guide", [this] { context().push(make_guide(context())); }});
        widgets::button(page, row.column(1, 3, widgets::gap),
                        {"Settings", [this] { context().push(make_settings(context())); }});
        widgets::button(page, row.column(2, 3, widgets::gap), {"Quit", [this] { context().quit(); }});
    }

private:
    void compose_continue(Page& page, Rect box) {
        const std::optional<Stop> last = where_to_continue(context().campaigns(), context().progress());
        const Stop stop = last.value_or(Stop{&context().campaigns().front(), 0});
        const auto play = [this, stop] {
            context().push(make_overview(context(), *stop.campaign));
            context().push(make_play(context(), stop));
        };
        widgets::button(page, box,
                        {.caption = last ? "Continue" : "Play",
                         .activate = play,
                         .emphasis = widgets::Emphasis::Primary,
                         .detail = last ? fmt::format("{} {} {}", stop.campaign->title, stop.campaign->unit,
                                                      stop.index + 1)
                                        : "",
                         .id = "Continue"});
    }

    LoopingBoard show_;
};

} // namespace

std::unique_ptr<Screen> make_title(Context& context) {
    return std::make_unique<Title>(context);
}

} // namespace refract::app
