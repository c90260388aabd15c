#include "board/looping_board.hpp"
#include "screens/screens.hpp"

#include "refract/words/sentences.hpp"

namespace refract::app {
namespace {

/// The title screen, with the main menu, a board that plays itself, and the player's overall progress.
class Title final : public Screen {
public:
    Title(Navigator& screens, TitleUses uses, const Level& demo) : Screen(screens), uses_(uses), demo_(demo) {
        const int count = static_cast<int>(uses_.campaigns.size());
        sheets_ = {count > campaign_rows() ? campaign_rows() - 1 : campaign_rows(), count};
    }

    [[nodiscard]] std::optional<std::string> theme() const override { return std::string{default_theme}; }
    void advance(float seconds) override {
        demo_.advance(seconds, uses_.redraw.idle());
        // Packs can be large, so they are read only if Continue has to find the next level of a pack.
        const Progress& progress = uses_.profile.progress;
        if (const std::optional<RecentGame>& game = progress.played_since;
            game && game->in_pack && progress.records.contains(game->fingerprint)) {
            uses_.packs.open();
        }
    }

    void compose(Page& page) const override {
        const float height = 412 + 64 * static_cast<float>(campaign_rows());
        Rect area = page.bounds().limited(1320, page.is_upright() ? 1500 : 800).inset(52, 36);
        Rect column = page.is_upright() ? area.cut_top(height, 24).limited(520, height)
                                        : area.cut_left(372, 36).limited(372, height);
        const Rect progress = area.cut_bottom(44, 8).limited(520, 44);
        const Point logo = column.cut_top(112, 2).center();
        if (has_levels()) {
            compose_progress(page, progress);
            page.paint([this, area](Canvas& canvas) {
                demo_.paint(canvas, area, uses_.redraw.idle(), BoardView::Style::Floating);
            });
            widgets::icon(page, logo, 372, {"logo"});
        }
        page.label(column.cut_top(30, 32), tr("Bend the light. Mix the color."),
                   page.muted(type_size::body, Align::Center));
        compose_continue(page, column.cut_top(64, 22));
        compose_campaigns(page, column.cut_top(column.h - 158, widgets::gap));
        const Rect modes = column.cut_top(56, 22);
        std::vector<Choice> choices{{"endless", tr("Endless"), screens().going_to(Destination::Endless)},
                                    {"daily", tr("Daily"), screens().going_to(Destination::Daily)},
                                    {"the-lab", tr("The Lab"), screens().going_to(Destination::MyLevels)}};
        if (!uses_.packs.is_empty()) {
            choices.insert(choices.end() - 1,
                           {"packs", tr("Packs"), screens().going_to(Destination::MyPacks)});
        }
        widgets::button_row(page, modes, choices);
        widgets::button_row(page, column.cut_top(widgets::button_height),
                            {{"guide", tr("Guide"), screens().going_to(Destination::Guide)},
                             {"settings", tr("Settings"), screens().going_to(Destination::Settings)},
                             {"quit", tr("Quit"), [this] { screens().quit(); }}});
    }

private:
    /// This is false during the first frame, which shows the menu alone. The art and the counts fade in after
    /// it.
    [[nodiscard]] bool has_levels() const { return !uses_.campaigns.front().puzzles.empty(); }
    /// The campaigns get at most five rows. If there are more campaigns, the last row holds a pager.
    [[nodiscard]] int campaign_rows() const { return std::min(5, static_cast<int>(uses_.campaigns.size())); }

    void compose_campaigns(Page& page, Rect area) const {
        const int rows = campaign_rows();
        for (std::size_t index = sheets_.first(); index < sheets_.end(); ++index) {
            const Campaign& campaign = uses_.campaigns[index];
            const Phrase cleared =
                has_levels() ? words::cleared_count(campaign, tally(campaign, uses_.profile.progress)) : "";
            widgets::button(page, area.row(sheets_.slot_of(index), rows, widgets::gap),
                            {"campaign " + campaign.id, words::title_of(campaign),
                             [this, &campaign] { screens().open(campaign); }},
                            {.detail = cleared});
        }
        Rect last = area.row(rows - 1, rows, widgets::gap).limited(widgets::pager_width, area.h);
        widgets::pager(page, last, sheets_, callback(&sheets_, &Pagination::turn_to));
    }

    void compose_continue(Page& page, Rect box) const {
        const Progress& progress = uses_.profile.progress;
        const bool is_new = !progress.last_played && !progress.played_since;
        Choice choice{"continue", is_new ? tr("Play") : tr("Continue")};
        Phrase detail;
        if (has_levels()) {
            const auto target =
                where_to_continue(uses_.campaigns, progress, uses_.profile.preferences, last_pack());
            if (const auto* const level = std::get_if<CampaignPosition>(&target)) {
                detail = is_new ? "" : words::name_for(*level);
                choice.act = [this, position = *level] {
                    screens().open(*position.campaign);
                    screens().play(position);
                };
            } else if (const auto* const game = std::get_if<RecentGame>(&target)) {
                detail = words::name_for(*game);
                choice = {"continue", tr("Continue"), [this, last = *game] { screens().resume(last); }};
            } else {
                detail = tr("Endless");
                choice = {"continue", tr("Play"), screens().going_to(Destination::Endless)};
            }
        }
        widgets::button(page, box, choice, {.emphasis = widgets::Primary, .detail = detail});
    }

    /// Returns the pack in which the last game was played, or null if there is none or it has not been read.
    [[nodiscard]] const Campaign* last_pack() const {
        const std::optional<RecentGame>& game = uses_.profile.progress.played_since;
        const auto id = uses_.packs.first_where([&game](const Campaign& pack) {
            return game && game->in_pack && game->in_pack->pack == pack.id;
        });
        return id ? uses_.packs.find(*id) : nullptr;
    }

    /// Adds the totals over all campaigns, and a bar whose gold part stands for the levels won at par.
    void compose_progress(Page& page, Rect area) const {
        const Theme& theme = page.theme();
        page.keep_clear(area);
        const Tally sum = tally(uses_.campaigns, uses_.profile.progress);
        const Rect track = area.cut_bottom(8, 6);
        const auto levels = static_cast<float>(sum.levels);
        widgets::bar(page, track, 1, theme.edge);
        widgets::bar(page, track, static_cast<float>(sum.cleared) / levels, theme.accent);
        widgets::bar(page, track, static_cast<float>(sum.at_par) / levels, theme.gold);
        const std::array marks{widgets::win_mark(theme, false), widgets::win_mark(theme, true),
                               widgets::unaided_mark(theme)};
        const std::array texts{tr("{cleared} of {total} cleared", sum.cleared, sum.levels),
                               tr_n(sum.at_par, "{count} at par", "{count} at par"),
                               tr_n(sum.unaided, "{count} unaided", "{count} unaided")};
        constexpr float mark_room = 24;
        const float room = area.w - 3 * mark_room;
        const TextStyle style =
            page.fitted(join_sentences({texts[0], texts[1], texts[2]}), room - 16, page.muted(15));
        const float spare =
            room - page.width(texts[0], style) - page.width(texts[1], style) - page.width(texts[2], style);
        for (std::size_t index = 0; index < texts.size(); ++index) {
            widgets::icon(page, area.cut_left(20, mark_room - 20).center(), 18, marks.at(index));
            page.label(area.cut_left(page.width(texts.at(index), style), spare / 2), texts.at(index), style);
        }
    }

    TitleUses uses_;
    Pagination sheets_;
    LoopingBoard demo_;
};

} // namespace

ScreenPtr make_title(Navigator& screens, TitleUses uses, const Level& demo) {
    return std::make_unique<Title>(screens, uses, demo);
}

} // namespace refract::app
