#include "scenery/scenery.hpp"
#include "screens/screens.hpp"

#include "refract/io/level_loading.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

constexpr int most_posters = 6;
constexpr float poster_gap = 4;
constexpr float poster_margin = 12;

/// The title screen. It offers to play on, shows a poster for each campaign, and leads to everything else.
class Title final : public Screen {
public:
    Title(Navigator& screens, TitleUses uses, std::filesystem::path covers)
        : Screen(screens), uses_(uses), covers_folder_(std::move(covers)) {
        const int count = static_cast<int>(uses_.campaigns.size());
        sheets_ = {std::min(count, most_posters), count};
    }

    [[nodiscard]] std::optional<std::string> theme() const override { return "title"; }

    void advance(float /*seconds*/) override {
        // Packs can be large, so they are read only if Continue has to find the next level of a pack.
        const Progress& progress = uses_.profile.progress;
        if (const std::optional<RecentGame>& game = progress.played_since;
            game && game->in_pack && progress.records.contains(game->fingerprint)) {
            uses_.packs.open();
        }
    }

    void arrange(const Page& /*blank*/) override {
        for (std::size_t index = covers_.size(); has_levels() && index < uses_.campaigns.size(); ++index) {
            const std::filesystem::path file = covers_folder_ / (uses_.campaigns[index].id + ".json");
            covers_.push_back(std::filesystem::exists(file)
                                  ? BoardView::solved(load_level_file(file).level)
                                  : BoardView{uses_.campaigns[index].puzzles.front().level});
        }
    }

    void compose(Page& page) const override {
        Rect area = page.bounds().limited(1320, page.is_upright() ? 1500 : 860).inset(24, 10);
        Rect modes = Rect{area}.cut_top(46);
        const Rect corner = modes.cut_right(3 * 50);
        modes = modes.cut_left(500);
        const Rect posters = area.cut_bottom(page.is_upright() ? 620 : 258, 10);
        page.narrate(untranslated("Refract"));
        if (has_levels()) {
            compose_picture(page, area);
        } else {
            page.set_backdrop(
                [](Canvas& canvas) { canvas.fill(canvas.bounds(), canvas.theme().palette.at("ground")); });
        }
        Rect pager = Rect{area}.cut_bottom(46);
        area.cut_top(30);
        Rect column = area.cut_left(560).limited(420, 290);
        column.cut_top(16);
        const Rect logo = column.cut_top(110, 2);
        if (has_levels()) {
            page.paint([logo](Canvas& canvas) { canvas.wide_art("logo", logo); });
        }
        page.label(column.cut_top(30, 18), tr("Bend the light. Mix the color."),
                   page.plain(18, Align::Center));
        compose_continue(page, column.cut_top(56).limited(372, 56));
        if (has_levels()) {
            compose_posters(page, posters);
            widgets::pager(page, pager, sheets_, callback(&sheets_, &Pagination::turn_to));
        }
        compose_others(page, modes, corner);
    }

private:
    /// This is false during the first frame, which shows only words. All the art comes with the next.
    [[nodiscard]] bool has_levels() const { return !uses_.campaigns.front().puzzles.empty(); }

    /// Adds a lighthouse at the right of `area`, whose light fans out in red, green and blue.
    void compose_picture(Page& page, Rect area) const {
        const float time = uses_.redraw.idle().time;
        const Landmark tower{.foot = {area.right() - 230, area.bottom() - 6},
                             .height = std::min(area.h - 16, 440.F),
                             .lamp = 1,
                             .reach = 0};
        compose_scene(page, tower.foot.y - tower.height * 0.16F, time, area.bottom() + 150);
        const float length = std::min(tower.foot.x - area.x - 490, 700.F);
        page.paint([length, lamp = tower.lamp_center()](Canvas& canvas) {
            canvas.wide_art("spectrum", {lamp.x - length, lamp.y - 0.15F * length, length, 0.3F * length});
        });
        compose_landmark(page, tower, time);
    }

    void compose_others(Page& page, Rect row, Rect corner) const {
        const std::vector<Choice> modes{
            {"endless", tr("Endless"), screens().going_to(Destination::Endless)},
            {"daily", tr("Daily"), screens().going_to(Destination::Daily)},
            {"packs", tr("Packs"), screens().going_to(Destination::MyPacks)},
            {"the-lab", tr("The Lab"), screens().going_to(Destination::MyLevels)}};
        widgets::button_row(page, row, modes, widgets::Quiet);
        // Drawing an icon would make the first frame wait for the SVG reader to load.
        if (!has_levels()) {
            return;
        }
        const auto add_icon = [&](const Choice& choice, const char* icon) {
            widgets::quiet_icon(page, corner.cut_left(widgets::icon_side, 4), choice, {icon});
        };
        add_icon({"guide", tr("Guide"), screens().going_to(Destination::Guide)}, "help");
        add_icon({"settings", tr("Settings"), screens().going_to(Destination::Settings)}, "settings");
        add_icon({"quit", tr("Quit"), [this] { screens().quit(); }}, "power");
    }

    void compose_posters(Page& page, Rect area) const {
        const int rows = page.is_upright() ? 2 : 1;
        const int columns = (sheets_.per_sheet + rows - 1) / rows;
        // Every poster leaves as much room for its line as the longest needs, so that the pictures line up.
        const float width = area.part(0, columns, rows, poster_gap).w - 2 * poster_margin;
        float line_height = 0;
        for (const Campaign& campaign : uses_.campaigns) {
            line_height = std::max(line_height, page.height(words::level_text(campaign.tagline), width,
                                                            page.muted(type_size::small)));
        }
        for (std::size_t index = sheets_.first(); index < sheets_.end(); ++index) {
            compose_poster(page, area.part(sheets_.slot_of(index), columns, rows, poster_gap), index,
                           std::min(line_height, 120.F));
        }
    }

    /// Whether every poster has room to give its count in words.
    [[nodiscard]] bool counts_fit(const Page& page, float width) const {
        return std::ranges::all_of(uses_.campaigns, [&](const Campaign& each) {
            return page.width(words::cleared_count(each, tally(each, uses_.profile.progress)),
                              page.muted(type_size::small)) <= width;
        });
    }

    void compose_poster(Page& page, Rect box, std::size_t index, float line_height) const {
        const Campaign& campaign = uses_.campaigns[index];
        const Tally sum = tally(campaign, uses_.profile.progress);
        const Phrase cleared = words::cleared_count(campaign, sum);
        widgets::surface(page,
                         {"campaign " + campaign.id, words::title_of(campaign), box,
                          [this, &campaign] { screens().open(campaign); }, ControlRole::ListItem, cleared},
                         widgets::Quiet);
        Rect inside = box.inset(poster_margin, 10);
        const TextStyle small = page.muted(type_size::small, Align::Center);
        // Until something is cleared there is nothing to count, and the pictures have the room.
        if (!uses_.profile.progress.records.empty()) {
            page.label(inside.cut_bottom(small.line_height()),
                       counts_fit(page, inside.w)
                           ? cleared
                           : untranslated(fmt::format("{} / {}", sum.cleared, sum.levels)),
                       page.style(type_size::small, sum.cleared > 0 ? page.theme().gold : page.theme().muted,
                                  false, Align::Center));
        }
        const Rect line = inside.cut_bottom(line_height);
        const TextStyle name = page.bold(type_size::lead, Align::Center);
        const Rect heading = inside.cut_bottom(name.line_height(), 20);
        page.paint([&campaign, &cover = covers_[index],
                    picture = inside.cut_bottom(std::min(inside.h, inside.w * 0.72F))](Canvas& canvas) {
            canvas.in_theme(campaign.theme, [&] {
                cover.paint_thumbnail(canvas, picture.inset(8, 0), BoardView::Style::Miniature);
            });
        });
        page.fitted_label(heading, words::title_of(campaign), name);
        page.paragraph(line, words::level_text(campaign.tagline), small);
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
        widgets::button(page, is_new ? box.limited(240, box.h) : box, choice,
                        {.emphasis = widgets::Primary, .detail = detail});
    }

    /// Returns the pack in which the last game was played, or null if there is none or it has not been read.
    [[nodiscard]] const Campaign* last_pack() const {
        const std::optional<RecentGame>& game = uses_.profile.progress.played_since;
        const auto id = uses_.packs.first_where([&game](const Campaign& pack) {
            return game && game->in_pack && game->in_pack->pack == pack.id;
        });
        return id ? uses_.packs.find(*id) : nullptr;
    }

    TitleUses uses_;
    std::filesystem::path covers_folder_;
    /// The board on each campaign's poster. There are none until the levels have been read.
    std::vector<BoardView> covers_;
    Pagination sheets_;
};

} // namespace

ScreenPtr make_title(Navigator& screens, TitleUses uses, std::filesystem::path covers) {
    return std::make_unique<Title>(screens, uses, std::move(covers));
}

} // namespace refract::app
