#include "scenery/scenery.hpp"
#include "screens/screens.hpp"

#include "refract/io/level_loading.hpp"
#include "refract/words/sentences.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

constexpr int most_posters = 6;
constexpr float poster_gap = 12;
constexpr float poster_margin = 10;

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
        Rect area = page.bounds().limited(1320, page.is_upright() ? 1500 : 860).inset(32, 14);
        const Rect others = area.cut_bottom(page.is_upright() ? 108 : 42, widgets::gap);
        const Rect posters = area.cut_bottom(page.is_upright() ? 700 : 262, poster_gap);
        page.narrate(untranslated("Refract"));
        if (has_levels()) {
            compose_picture(page, area);
        }
        Rect pager = Rect{area}.cut_bottom(46);
        Rect column = area.cut_left(420).limited(372, 280);
        const Point logo = column.cut_top(112, 2).center();
        if (has_levels()) {
            widgets::icon(page, logo, 372, {"logo"});
        }
        page.label(column.cut_top(30, 22), tr("Bend the light. Mix the color."),
                   page.plain(18, Align::Center));
        compose_continue(page, column.cut_top(60));
        if (has_levels()) {
            compose_posters(page, posters);
            widgets::pager(page, pager, sheets_, callback(&sheets_, &Pagination::turn_to));
        }
        compose_others(page, others);
    }

private:
    /// This is false during the first frame, which shows the menu alone. The art and the posters fade in
    /// after it.
    [[nodiscard]] bool has_levels() const { return !uses_.campaigns.front().puzzles.empty(); }

    /// Adds a lighthouse at the right of `area`, whose light fans out in red, green and blue.
    void compose_picture(Page& page, Rect area) const {
        const float time = uses_.redraw.idle().time;
        const Landmark tower{.foot = {area.right() - 150, area.bottom() - 6},
                             .height = std::min(area.h - 6, 440.F),
                             .lamp = 1,
                             .reach = 0};
        compose_scene(page, tower.foot.y - tower.height * 0.2F, time);
        const float length = std::min(tower.foot.x - area.x - 380, 700.F);
        page.paint([length, lamp = tower.lamp_center()](Canvas& canvas) {
            canvas.wide_art("spectrum", {lamp.x - length, lamp.y - 0.15F * length, length, 0.3F * length});
        });
        compose_landmark(page, tower, time);
    }

    void compose_others(Page& page, Rect area) const {
        const std::vector<Choice> modes{
            {"endless", tr("Endless"), screens().going_to(Destination::Endless)},
            {"daily", tr("Daily"), screens().going_to(Destination::Daily)},
            {"packs", tr("Packs"), screens().going_to(Destination::MyPacks)},
            {"the-lab", tr("The Lab"), screens().going_to(Destination::MyLevels)}};
        const std::vector<Choice> rest{
            {"guide", tr("Guide"), screens().going_to(Destination::Guide)},
            {"settings", tr("Settings"), screens().going_to(Destination::Settings)},
            {"quit", tr("Quit"), [this] { screens().quit(); }}};
        widgets::button_row(
            page, page.is_upright() ? area.cut_top(50, widgets::gap) : area.cut_left(area.w * 0.58F, 24),
            modes, widgets::Quiet);
        widgets::button_row(page, area, rest, widgets::Quiet);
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

    void compose_poster(Page& page, Rect box, std::size_t index, float line_height) const {
        const Campaign& campaign = uses_.campaigns[index];
        const Tally sum = tally(campaign, uses_.profile.progress);
        const Phrase cleared = words::cleared_count(campaign, sum);
        widgets::surface(page,
                         {"campaign " + campaign.id, words::title_of(campaign), box,
                          [this, &campaign] { screens().open(campaign); }, ControlRole::ListItem, cleared});
        Rect inside = box.inset(poster_margin);
        const TextStyle small = page.muted(type_size::small);
        const bool fits = std::ranges::all_of(uses_.campaigns, [&](const Campaign& each) {
            return page.width(words::cleared_count(each, tally(each, uses_.profile.progress)), small) <=
                   inside.w;
        });
        // Until something is cleared there is nothing to count, and the pictures have the room.
        if (!uses_.profile.progress.records.empty()) {
            page.label(
                inside.cut_bottom(small.line_height(), 4),
                fits ? cleared : untranslated(fmt::format("{} / {}", sum.cleared, sum.levels)),
                page.style(type_size::small, sum.cleared > 0 ? page.theme().gold : page.theme().muted));
        }
        page.paragraph(inside.cut_bottom(line_height), words::level_text(campaign.tagline), small);
        const TextStyle name = page.bold(type_size::lead);
        page.fitted_label(inside.cut_bottom(name.line_height(), 6), words::title_of(campaign), name);
        page.paint(
            [&campaign, &cover = covers_[index], inside, is_lit = sum.cleared == sum.levels](Canvas& canvas) {
                canvas.in_theme(campaign.theme, [&] { paint_cover(canvas, inside, cover, is_lit); });
            });
    }

    /// Paints a small board in the canvas's scene.
    static void paint_cover(Canvas& canvas, Rect box, const BoardView& cover, bool is_lit) {
        canvas.clipped(box, [&] {
            const float horizon = box.y + box.h * 0.36F;
            paint_landscape(canvas, {box, horizon});
            paint_landmark(
                canvas,
                {{box.right() - box.w * 0.2F, horizon + box.h * 0.1F}, box.h * 0.44F, is_lit ? 1.F : 0.F}, 0);
            cover.paint_thumbnail(canvas, box.cut_bottom(box.h * 0.6F).inset(box.w * 0.08F, 4));
        });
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
