#include "scenery/scenery.hpp"
#include "screens/chapter_map.hpp"
#include "screens/chapter_road.hpp"
#include "screens/level_cards.hpp"
#include "screens/screens.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/publishing.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {
namespace {

constexpr float card_gap = 6;
constexpr float totals_width = 500;
constexpr int levels_per_sheet = 30;

/// The screen that shows the levels of a campaign or a pack as cards, a chapter or a sheet at a time.
class Overview final : public Screen {
public:
    Overview(Navigator& screens, const OverviewUses& uses)
        : Screen(screens), pack_(uses.pack), journey_(uses.journey), campaign_(journey_.campaign()),
          progress_(journey_.progress()), redraw_(uses.redraw), pars_(uses.pars), map_(journey_),
          cards_(campaign_, progress_), was_finished_(finished_chapters()),
          was_complete_(journey_.is_complete()) {
        sheets_ = has_chapters() ? Pagination{1, static_cast<int>(campaign_.chapters.size())}
                                 : Pagination{levels_per_sheet, static_cast<int>(campaign_.puzzles.size())};
        if (pack_) {
            // Every level's par is needed, because the count of wins at par covers all sheets.
            pars_.ask(pack_->puzzles);
            pars_.fill_in(pack_->puzzles);
        }
        turn_to(journey_.next_uncleared(has_chapters() || pack_ ? journey_.last_played().value_or(0) : 0)
                    .value_or(0));
    }

    void on_pars_found() override {
        if (pack_) {
            pars_.fill_in(pack_->puzzles);
        }
    }

    [[nodiscard]] Role role() const override { return Role::Campaign; }
    [[nodiscard]] std::optional<std::string> theme() const override {
        return campaign_.theme_of(has_chapters() ? std::optional{sheets_.first()} : std::nullopt);
    }

    void advance(float seconds) override {
        if (map_.advance(seconds, redraw_.idle())) {
            redraw_.keep_drawing(0);
        }
    }

    /// Lights the lamp of a chapter that has just been finished, and when that screen closes, shows the
    /// ending if it is due. It turns to the level that was played last, or past a newly finished chapter.
    void on_return() override {
        const std::optional<std::size_t> last = journey_.last_played();
        if (!last) {
            return;
        }
        const std::optional<std::size_t> chapter = campaign_.chapter_of(*last);
        const std::vector<bool> before = std::exchange(was_finished_, finished_chapters());
        if (chapter && was_finished_[*chapter] && !before[*chapter]) {
            turn_to(journey_.next_uncleared(*last).value_or(*last));
            screens().light_lamp(campaign_, *chapter);
            is_lighting_lamp_ = true;
            return;
        }
        if (!std::exchange(is_lighting_lamp_, false)) {
            turn_to(*last);
        }
        if (!std::exchange(was_complete_, journey_.is_complete()) && was_complete_) {
            screens().show_ending(campaign_);
        }
    }

    /// Left and Right follow a chapter's road, from one side of it to the other. Undo and Redo have no other
    /// use here, so they cycle through the chapters.
    bool on_action(Action action) override {
        if (has_chapters() && (action == Action::Left || action == Action::Right)) {
            return step_along_road(action == Action::Right);
        }
        const bool turns = has_chapters() && (action == Action::Undo || action == Action::Redo);
        if (turns) {
            sheets_.cycle(action == Action::Redo ? 1 : -1);
            focus().focused = ChapterMap::id_of(sheets_.first());
        }
        return turns;
    }

    [[nodiscard]] const Level* level_in_view() const override {
        const Puzzle* const puzzle = highlighted_puzzle();
        return puzzle != nullptr ? &puzzle->level : nullptr;
    }

    void arrange(const Page& /*blank*/) override {
        const Chapter shown = levels_shown();
        if (pack_ && !has_chapters()) {
            pars_.ask(std::span{pack_->puzzles}.subspan(shown.first, shown.levels));
        }
        cards_.prepare(shown);
    }

    void compose(Page& page) const override {
        Rect area = page.content_area(1500, 960).inset(-12, -10);
        compose_header(page, area.cut_top(widgets::two_line_title_height(page), has_chapters() ? 0 : 14));
        if (const Phrase about =
                join_sentences({campaign_.author.empty() ? "" : tr("By {author}.", campaign_.author),
                                words::sentence_for(campaign_.edition), campaign_.tagline});
            pack_ && !about.empty()) {
            const TextStyle style = page.muted(15);
            compose_excerpt(
                page, area.cut_top(std::min(page.height(about, area.w, style), 2 * style.line_height()), 12),
                screens(), words::title_of(campaign_), page.say(about), style);
        }
        if (has_chapters()) {
            compose_chapter(page, area);
        } else {
            compose_sheet(page, area);
        }
    }

private:
    void compose_header(Page& page, Rect row) const {
        widgets::quiet_icon(page, row.cut_left(widgets::icon_side, 10),
                            {"back", tr("Back"), screens().going_back()}, widgets::back_arrow);
        widgets::quiet_icon(page, row.cut_right(widgets::icon_side, 14),
                            {"guide", tr("Guide"), screens().going_to(Destination::Guide)}, {"help"});
        const Phrase campaign = words::title_of(campaign_);
        widgets::two_line_title(page, row.cut_left(row.w - totals_width), has_chapters() ? campaign : "",
                                has_chapters() ? words::title_of(levels_shown(), campaign_) : campaign);
        Tally sum = tally(campaign_, progress_);
        // The total of moves says nothing new while every win is at par.
        sum.best_moves = sum.best_moves == sum.par_moves ? 0 : sum.best_moves;
        compose_totals(page, row, sum);
    }

    /// The level whose card is hovered or focused, or null. A card's id is the text of its level's id.
    [[nodiscard]] const Puzzle* highlighted_puzzle() const {
        const auto found =
            std::ranges::find(campaign_.puzzles, parse_puzzle_id(focus().highlighted()), &Puzzle::id);
        return found == campaign_.puzzles.end() ? nullptr : &*found;
    }
    [[nodiscard]] std::vector<bool> finished_chapters() const {
        return mapped(campaign_.chapters,
                      [this](const Chapter& chapter) { return journey_.is_finished(chapter); });
    }

    [[nodiscard]] bool has_chapters() const { return !campaign_.chapters.empty(); }

    /// Returns the chapter that is shown. Without chapters, it returns the sheet as a chapter with no title.
    [[nodiscard]] Chapter levels_shown() const {
        return has_chapters() ? campaign_.chapters[sheets_.first()]
                              : Chapter{.title = "",
                                        .first = sheets_.first(),
                                        .levels = sheets_.end() - sheets_.first()};
    }

    /// Turns to the chapter or sheet that has the level with this index, and focuses the level's card.
    void turn_to(std::size_t level) {
        focus().focused = id_text(campaign_.puzzles.at(level).id);
        sheets_.show_item(campaign_.chapter_of(level).value_or(level));
    }

    /// Moves the focus to the level before or after the focused one. Returns false if the chapter has none
    /// that is open.
    bool step_along_road(bool is_forward) {
        const Chapter shown = levels_shown();
        for (std::size_t index = shown.first; index + 1 < shown.first + shown.levels; ++index) {
            const auto [from, to] = is_forward ? std::pair{index, index + 1} : std::pair{index + 1, index};
            if (focus().focused == id_text(campaign_.puzzles[from].id) && journey_.is_open(to)) {
                focus().focused = id_text(campaign_.puzzles[to].id);
                return true;
            }
        }
        return false;
    }

    void compose_sheet(Page& page, Rect area) const {
        Rect footer = area.cut_bottom(sheets_.sheet_count() > 1 ? 46 : 32, 12);
        widgets::pager(page, footer, sheets_, callback(&sheets_, &Pagination::turn_to));
        compose_footer(page, footer);
        const int columns = page.is_upright() || sheets_.items <= 12 ? 4 : 6;
        const int shown = std::min(sheets_.items, levels_per_sheet);
        compose_cards(page, area, columns, std::max(3, (shown + columns - 1) / columns));
    }

    void compose_chapter(Page& page, Rect area) const {
        const Rect map = area.cut_bottom(ChapterMap::height, 6);
        const Rect footer = area.cut_bottom(32, 10);

        const bool is_sea = page.theme().floor == FloorStyle::Island;
        const float sky = page.is_upright() ? 330 : (is_sea ? 92.F : 8.F);
        const float horizon = is_sea || page.is_upright() ? area.y + sky : area.y + area.h * 0.6F;
        compose_scene(page, horizon, redraw_.idle().time, footer.y - 40);

        // The chapter's landmark stands at the road's end, or above it on an upright page. A narrow page
        // gives all its width to the levels.
        const bool has_landmark = page.is_upright() || area.w > 1100;
        Rect status = Rect{area}.cut_top(38);
        if (page.is_upright()) {
            compose_goal(page, area.cut_top(sky), sky);
            status = area.cut_top(50);
        } else if (has_landmark) {
            Rect column = area.cut_right(area.w * 0.2F, 8);
            const float height = std::min(column.w * 1.2F, column.h * 0.72F);
            compose_goal(page, column.cut_top(is_sea ? height : height + 50), height);
            status = column.cut_bottom(110).inset(20, 0);
        }
        area.cut_top(page.is_upright() ? 0 : std::max(sky, has_landmark ? 0 : status.h));
        compose_road(page, area);
        compose_status(page, status);
        compose_footer(page, footer);
        map_.compose(page, map, sheets_.first(), callback(&sheets_, &Pagination::show_item),
                     screens().sequel_of(campaign_));
        page.set_turn_handler(callback(&sheets_, &Pagination::turn_by));
    }

    /// Adds the chapter's landmark, standing on the bottom of `box`.
    void compose_goal(Page& page, Rect box, float height) const {
        compose_landmark(page,
                         {.foot = {box.center().x, box.bottom()},
                          .height = height,
                          .lamp = journey_.is_finished(levels_shown()) ? 1.F : 0.F},
                         redraw_.idle().time);
    }

    /// Says what it takes to open the chapter or to light its lamp.
    void compose_status(Page& page, Rect box) const {
        const Phrase status = words::chapter_status(journey_, sheets_.first());
        const TextStyle style = page.plain(type_size::small, Align::Center);
        if (!status.empty()) {
            const float width = std::min(box.w - 16, page.width(status, style) + 4);
            const Rect text = box.limited(width, page.height(status, width, style));
            widgets::card(page, text.inset(-10, -6));
            page.paragraph(text, status, style);
        }
    }

    /// Adds the chapter's levels like the stops along a road, on one side of it and on the other by turns. On
    /// an upright page the road runs downward.
    void compose_road(Page& page, Rect area) const {
        const Chapter shown = levels_shown();
        const int count = static_cast<int>(shown.levels);
        const auto place_of = [&page](int stop) {
            return stop % 2 == 0 || page.is_upright() ? LevelCards::TagPlace::Below
                                                      : LevelCards::TagPlace::Above;
        };
        const auto box_of = [&](int stop) { return box_along_road(area, stop, count, page.is_upright()); };
        const auto index_of = [&shown](int stop) { return shown.first + static_cast<std::size_t>(stop); };
        for (int stop = 0; stop + 1 < count; ++stop) {
            compose_way(page, LevelCards::tag_center(box_of(stop), place_of(stop)),
                        LevelCards::tag_center(box_of(stop + 1), place_of(stop + 1)),
                        progress_.best(campaign_.puzzles[index_of(stop)]) ? 1 : 0);
        }
        for (int stop = 0; stop < count; ++stop) {
            compose_card(page, box_of(stop), place_of(stop), index_of(stop));
        }
    }

    void compose_card(Page& page, Rect box, LevelCards::TagPlace place, std::size_t index) const {
        if (journey_.is_open(index)) {
            cards_.compose(page, box, place, index, [this, index] { screens().play({&campaign_, index}); });
        } else {
            widgets::icon(page, LevelCards::tag_center(box, place), 34, {"padlock", page.theme().muted});
        }
    }

    /// A group is a titled run of levels. This adds the group's title over the card at `index`, if that card
    /// is the first of its group or of its row. The title spans the group's cards in that row.
    void compose_group_title(Page& page, Rect strip, std::size_t index, int column, int columns) const {
        const auto group = std::ranges::upper_bound(campaign_.groups, index, {}, &Chapter::first) - 1;
        if (index == group->first || column == 0) {
            const std::size_t cards =
                std::min(group->first + group->levels - index, static_cast<std::size_t>(columns - column));
            strip.w += (strip.w + card_gap) * static_cast<float>(cards - 1);
            page.fill(strip.cut_bottom(1.5F, 1), page.theme().edge);
            widgets::eyebrow(page, strip.inset(4, 0), words::title_of(*group, campaign_));
        }
    }

    void compose_cards(Page& page, Rect area, int columns, int rows) const {
        const Chapter shown = levels_shown();

        for (std::size_t index = shown.first; index < shown.first + shown.levels; ++index) {
            const auto slot = static_cast<int>(index - shown.first);
            Rect box = area.part(slot, columns, rows, card_gap);
            if (!campaign_.groups.empty()) {
                compose_group_title(page, box.cut_top(24, 3), index, slot % columns, columns);
            }
            compose_card(page, box, LevelCards::TagPlace::Below, index);
        }
    }

    /// Adds the name and the record of the highlighted level, if there is one.
    void compose_footer(Page& page, Rect row) const {
        page.keep_clear(row);
        const Puzzle* const puzzle = highlighted_puzzle();
        const TextStyle plain = page.muted(type_size::body);

        if (puzzle == nullptr) {
            return;
        }
        const TextStyle bold = page.bold(type_size::lead);
        const Phrase name = words::title_of(*puzzle);
        const auto index = static_cast<std::size_t>(puzzle - campaign_.puzzles.data());
        const std::optional<Idea> idea = cards_.idea_of(index);
        const float name_width = std::min(page.width(name, bold), row.w / 2);
        Phrase record = words::describe_record(*puzzle, progress_);
        // The idea that a win took says more than the topic does.
        if (idea) {
            record = join_sentences({record, tr("Idea: {idea}", words::label(*idea))});
        } else if (const Phrase topic = group_title_of(index); !topic.empty()) {
            const Phrase both = join_sentences({record, tr("Topic: {topic}", topic)});
            record = name_width + 18 + page.width(both, plain) <= row.w ? both : record;
        }
        row = row.limited(name_width + 18 + page.width(record, plain), row.h);
        widgets::card(page, row.inset(-12, 0));
        page.label(row.cut_left(name_width, 18), name, bold);
        page.fitted_label(row, record, plain);
    }

    /// In a campaign with chapters, a group says what its levels teach.
    [[nodiscard]] Phrase group_title_of(std::size_t index) const {
        const auto after = std::ranges::upper_bound(campaign_.groups, index, {}, &Chapter::first);
        return has_chapters() && !campaign_.groups.empty() ? words::title_of(*(after - 1), campaign_) : "";
    }

    std::shared_ptr<Campaign> pack_;
    CampaignProgress journey_;
    const Campaign& campaign_;
    const Progress& progress_;
    RedrawScheduler& redraw_;
    ParCache& pars_;
    ChapterMap map_;
    LevelCards cards_;
    /// Which chapters, and whether the whole campaign, had been finished when this screen was last on top.
    std::vector<bool> was_finished_;
    bool was_complete_;
    bool is_lighting_lamp_ = false;
    /// The items are the chapters, one to a sheet, or the levels if the campaign has no chapters.
    Pagination sheets_;
};

} // namespace

Rect compose_totals(Page& page, Rect row, const Tally& sum) {
    const Theme& theme = page.theme();
    widgets::counter(page, row, tr("Unaided"), std::to_string(sum.unaided), widgets::unaided_mark(theme));
    if (sum.with_par > 0) {
        widgets::counter(page, row, tr("At par"), std::to_string(sum.at_par), widgets::win_mark(theme, true));
    }
    widgets::counter(page, row, tr("Cleared"), fmt::format("{} / {}", sum.cleared, sum.levels),
                     widgets::win_mark(theme, false));
    if (sum.best_moves > 0) {
        widgets::counter(page, row, tr("Total of best moves"),
                         tr("{moves} (par {par})", sum.best_moves, sum.par_moves));
    }
    return row;
}

ScreenPtr make_overview(Navigator& screens, const OverviewUses& uses) {
    return std::make_unique<Overview>(screens, uses);
}

} // namespace refract::app
