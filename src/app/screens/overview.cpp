#include "scenery/scenery.hpp"
#include "screens/chapter_map.hpp"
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

    /// Undo and Redo have no other use here, so they cycle through the chapters.
    bool on_action(Action action) override {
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
        Rect area = page.content_area(1500, 960);
        Rect top =
            widgets::header(page, area.cut_top(58, has_chapters() ? 0 : 14), words::title_of(campaign_),
                            screens().going_back(), pack_ ? totals_width : 0);
        widgets::button(page, top.cut_right(52, 22).limited(52, 46),
                        {"guide", tr("Guide"), screens().going_to(Destination::Guide)},
                        {.icon = Sprite{"help"}});
        compose_totals(page, top, tally(campaign_, progress_));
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

    void compose_sheet(Page& page, Rect area) const {
        Rect footer = area.cut_bottom(sheets_.sheet_count() > 1 ? 46 : 32, 12);
        widgets::pager(page, footer, sheets_, callback(&sheets_, &Pagination::turn_to));
        compose_footer(page, footer);
        const int columns = page.is_upright() || sheets_.items <= 12 ? 4 : 6;
        const int shown = std::min(sheets_.items, levels_per_sheet);
        compose_cards(page, area, columns, std::max(3, (shown + columns - 1) / columns));
    }

    void compose_chapter(Page& page, Rect area) const {
        compose_footer(page, area.cut_bottom(30, 8));
        const Rect map = area.cut_top(page.is_upright() ? 260 : area.h * 0.31F, 4);
        compose_scene(page, map.bottom() - 96, redraw_.idle().time);
        map_.compose(page, map, sheets_.first(), callback(&sheets_, &Pagination::show_item),
                     screens().sequel_of(campaign_));
        page.set_turn_handler(callback(&sheets_, &Pagination::turn_by));

        const Chapter& chapter = campaign_.chapters[sheets_.first()];
        Rect row = area.cut_top(40, 6);
        const TextStyle bold = page.bold(type_size::figure);
        const Phrase title = words::title_of(chapter, campaign_);
        page.label(row.cut_left(page.width(title, bold), 18), title, bold);
        page.caption(row, words::chapter_status(journey_, sheets_.first()),
                     page.muted(type_size::body, Align::Right));
        const int levels = static_cast<int>(chapter.levels);
        const int rows = page.is_upright() ? 4 : 2;
        compose_cards(page, area, std::max(rows == 2 ? 3 : 2, (levels + rows - 1) / rows), rows);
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
            if (!campaign_.groups.empty() && !has_chapters()) {
                compose_group_title(page, box.cut_top(24, 3), index, slot % columns, columns);
            }
            if (journey_.is_open(index)) {
                cards_.compose(page, box, index, [this, index] { screens().play({&campaign_, index}); });
            } else {

                widgets::icon(page, box.center(), 34, {"padlock", page.theme().muted});
            }
        }
    }

    /// Adds the name and the record of the highlighted level, or the campaign's tagline if no level is
    /// highlighted.
    void compose_footer(Page& page, Rect row) const {
        page.keep_clear(row);
        const Puzzle* const puzzle = highlighted_puzzle();
        const TextStyle plain = page.muted(type_size::body);
        if (puzzle == nullptr) {
            page.label(row, pack_ ? "" : words::level_text(campaign_.tagline), plain);
            return;
        }
        const TextStyle bold = page.bold(type_size::lead);
        const Phrase name = words::title_of(*puzzle);
        page.label(row.cut_left(std::min(page.width(name, bold), row.w / 2), 18), name, bold);
        const Phrase record = words::describe_record(*puzzle, progress_);
        page.fitted_label(row.cut_left(std::min(page.width(record, plain), row.w), 18), record, plain);
        if (const Phrase group = group_title_of(*puzzle); page.width(group, plain) <= row.w) {
            page.label(row, group, page.muted(type_size::body, Align::Right));
        }
    }

    /// In a campaign with chapters, a group says what its levels teach.
    [[nodiscard]] Phrase group_title_of(const Puzzle& puzzle) const {
        const auto index = static_cast<std::size_t>(&puzzle - campaign_.puzzles.data());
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
