#include "screens/chapter_map.hpp"
#include "screens/screens.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app {
namespace {

constexpr float card_gap = 10;
constexpr float totals_width = 500;
constexpr int levels_per_sheet = 30;

/// The screen that shows the levels of a campaign or a pack as cards, a chapter or a sheet at a time.
class Overview final : public Screen {
public:
    Overview(Navigator& screens, const OverviewUses& uses)
        : Screen(screens), pack_(uses.pack), journey_(uses.journey), campaign_(journey_.campaign()),
          progress_(journey_.progress()), redraw_(uses.redraw), pars_(uses.pars), map_(journey_) {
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
    [[nodiscard]] std::optional<std::string> theme() const override { return campaign_.theme; }

    void advance(float seconds) override {
        if (map_.advance(seconds, redraw_.idle())) {
            redraw_.keep_drawing(0);
        }
    }

    /// Turns to the level that was played last, or to the next unsolved one if its chapter has just been
    /// finished.
    void on_return() override {
        if (const std::optional<std::size_t> last = journey_.last_played()) {
            const auto chapter = campaign_.chapter_of(*last);
            const bool moves_on = chapter && map_.is_about_to_light(*chapter);
            turn_to(moves_on ? journey_.next_uncleared(*last).value_or(*last) : *last);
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
        for (std::size_t index = shown.first; index < shown.first + shown.levels; ++index) {
            if (const ThumbnailKey key = thumbnail_key(index);
                journey_.is_open(index) && !thumbnails_.contains(key)) {
                const Level& level = campaign_.puzzles[index].level;
                thumbnails_.emplace(key, key.second ? BoardView::solved(level) : BoardView{level});
            }
        }
    }

    void compose(Page& page) const override {
        Rect area = page.content_area(1500, 960);
        compose_totals(page, widgets::header(page, area.cut_top(58, 14), words::title_of(campaign_),
                                             screens().going_back(), pack_ ? totals_width : 0));
        if (const Phrase about = join_sentences(
                {campaign_.author.empty() ? "" : tr("By {author}.", campaign_.author), campaign_.tagline});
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
    /// A level's index, and whether its thumbnail shows the level solved.
    using ThumbnailKey = std::pair<std::size_t, bool>;

    [[nodiscard]] ThumbnailKey thumbnail_key(std::size_t index) const {
        const Puzzle& puzzle = campaign_.puzzles[index];
        return {index, progress_.best(puzzle) && puzzle.par()};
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
        widgets::pager(page, footer, sheets_, callback(this, [](Overview& self, int sheet) {
                           self.sheets_.turn_to(sheet);
                           self.thumbnails_.clear();
                       }));
        compose_footer(page, footer);
        const int columns = page.is_upright() || sheets_.items <= 12 ? 4 : 6;
        const int shown = std::min(sheets_.items, levels_per_sheet);
        compose_cards(page, area, columns, std::max(3, (shown + columns - 1) / columns));
    }

    void compose_chapter(Page& page, Rect area) const {
        compose_footer(page, area.cut_bottom(32, 12));
        map_.compose(page, area.cut_top(area.h * (page.is_upright() ? 0.17F : 0.34F), 8), sheets_.first(),
                     callback(&sheets_, &Pagination::show_item), screens().sailing_on_from(campaign_));
        page.set_turn_handler(callback(&sheets_, &Pagination::turn_by));
        const Chapter& chapter = campaign_.chapters[sheets_.first()];
        Rect row = area.cut_top(40, 6);
        const TextStyle bold = page.bold(type_size::lead);
        const Phrase title = words::title_of(chapter, campaign_);
        page.label(row.cut_left(page.width(title, bold), 18), title, bold);
        page.fitted_label(row, words::chapter_status(journey_, sheets_.first()), page.muted(type_size::body));
        const int across =
            std::max(4, static_cast<int>(std::ceil(std::sqrt(2.F * static_cast<float>(chapter.levels)))));
        const int columns = page.is_upright() ? across / 2 : across;
        compose_cards(page, area, columns,
                      std::max(2, (static_cast<int>(chapter.levels) + columns - 1) / columns));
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
        const bool has_groups = !campaign_.groups.empty();
        const Rect above = has_groups && has_chapters() ? area.cut_top(24, 6) : Rect{};
        for (std::size_t index = shown.first; index < shown.first + shown.levels; ++index) {
            const auto slot = static_cast<int>(index - shown.first);
            Rect box = area.part(slot, columns, rows, card_gap);
            if (has_groups && !has_chapters()) {
                compose_group_title(page, box.cut_top(21, 4), index, slot % columns, columns);
            } else if (has_groups && slot == 0) {
                compose_group_title(page, {box.x, above.y, box.w, above.h}, index, 0, columns);
            }
            if (journey_.is_open(index)) {
                compose_card(page, box, {&campaign_, index});
            } else {
                widgets::panel(page, box, page.theme().panel);
                widgets::icon(page, box.center(), 34, {"padlock", page.theme().muted});
            }
        }
    }

    void compose_totals(Page& page, Rect row) const {
        const Theme& theme = page.theme();
        const Tally sum = tally(campaign_, progress_);
        widgets::button(page, row.cut_right(46, 22).limited(46, 46),
                        {"guide", tr("Guide"), screens().going_to(Destination::Guide)},
                        {.icon = Sprite{"help"}});
        const auto add = [&](const Phrase& caption, const Phrase& value, std::optional<Sprite> mark) {
            const TextStyle small = page.muted(type_size::small, Align::Right);
            const TextStyle large = page.bold(type_size::lead, Align::Right);
            const float value_width = page.width(value, large);
            const float width = std::max(page.width(caption, small), value_width + (mark ? 28.F : 0.F));
            // A total is left out if the campaign's title has left no room for it.
            if (width > row.w + 12) {
                return;
            }
            Rect box =
                row.cut_right(width, 24).limited(row.w + 1000, small.line_height() + large.line_height());
            page.label(box.cut_top(small.line_height()), caption, small);
            page.label(box, value, large);
            if (mark) {
                widgets::icon(page, {box.right() - value_width - 16, box.center().y}, 20, *mark);
            }
        };
        add(tr("Total of best moves"), tr("{moves} (par {par})", sum.best_moves, sum.par_moves),
            std::nullopt);
        if (row.w > 400) {
            add(tr("Unaided"), std::to_string(sum.unaided), widgets::unaided_mark(theme));
        }
        add(tr("At par"), std::to_string(sum.at_par), widgets::win_mark(theme, true));
        add(tr("Cleared"), fmt::format("{} / {}", sum.cleared, sum.levels), widgets::win_mark(theme, false));
    }

    /// Adds the name and the record of the highlighted level, or the campaign's tagline if no level is
    /// highlighted.
    void compose_footer(Page& page, Rect row) const {
        const Puzzle* const puzzle = highlighted_puzzle();
        const TextStyle plain = page.muted(type_size::body);
        if (puzzle == nullptr) {
            page.label(row, pack_ ? "" : words::level_text(campaign_.tagline), plain);
            return;
        }
        const TextStyle bold = page.bold(type_size::lead);
        const Phrase name = words::title_of(*puzzle);
        page.label(row.cut_left(std::min(page.width(name, bold), row.w / 2), 18), name, bold);
        page.fitted_label(row, words::describe_record(*puzzle, progress_), plain);
    }

    void compose_card(Page& page, Rect box, CampaignPosition position) const {
        const Theme& theme = page.theme();
        const Puzzle& puzzle = position.puzzle();
        widgets::surface(page, {id_text(puzzle.id), words::title_of(puzzle), box,
                                [this, position] { screens().play(position); }, ControlRole::ListItem});

        const TextStyle bold = page.bold(type_size::body);
        Rect picture = box.inset(7);
        Rect number;
        Rect score;
        Point mark;
        bool has_room_for_mark = true;
        // The number and the score go beside the picture on a wide card, and under it on any other.
        if (picture.w - 56 > (picture.h - bold.line_height()) * 4 / 3 + 12) {
            Rect side = picture.cut_right(54, 4).inset(0, 2);
            number = side.cut_top(bold.line_height());
            score = side.cut_bottom(bold.line_height());
            has_room_for_mark = side.h >= 14;
            mark = has_room_for_mark ? side.center() : Point{picture.right() - 6, picture.y + 6};
        } else {
            Rect strip = picture.cut_bottom(bold.line_height() - 2, 3).inset(3, -1);
            number = strip.cut_left(32);
            mark = strip.cut_right(20, 2).center();
            score = strip;
        }
        const Align align = number.x == score.x ? Align::Center : Align::Right;
        const std::optional<int> best = progress_.best(puzzle);
        compose_thumbnail(page, picture, thumbnails_.at(thumbnail_key(position.index)), best ? 0 : 0.65F);
        if (progress_.is_unaided(puzzle)) {
            widgets::icon(page, {box.x + 13, box.y + 13}, 16, widgets::unaided_mark(theme));
        }
        page.fitted_label(
            number, fmt::format("{:02}", position.index + 1),
            page.style(type_size::body, theme.text, true, align == Align::Center ? align : Align::Left));

        const std::string par = words::par_text(puzzle.par());
        page.fitted_label(score, best ? fmt::format("{}/{}", *best, par) : tr("par {par}", par),
                          page.style(type_size::small, best ? theme.text : theme.muted, false, align));
        if (best) {
            widgets::icon(page, mark, 20, widgets::win_mark(theme, *best <= puzzle.par()));
        } else if (has_room_for_mark) {
            widgets::icon(page, mark, 20, {"star-empty", theme.edge.toward(theme.muted, 0.4F)});
        }
    }

    std::shared_ptr<Campaign> pack_;
    CampaignProgress journey_;
    const Campaign& campaign_;
    const Progress& progress_;
    RedrawScheduler& redraw_;
    ParCache& pars_;
    ChapterMap map_;
    /// The items are the chapters, one to a sheet, or the levels if the campaign has no chapters.
    Pagination sheets_;
    std::map<ThumbnailKey, BoardView> thumbnails_;
};

} // namespace

ScreenPtr make_overview(Navigator& screens, const OverviewUses& uses) {
    return std::make_unique<Overview>(screens, uses);
}

} // namespace refract::app
