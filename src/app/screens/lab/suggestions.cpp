#include "board/mark_painter.hpp"
#include "screens/lab/level_document.hpp"
#include "screens/search_progress.hpp"

namespace refract::app {
namespace {

constexpr std::size_t most_solutions_offered = 12;

/// A level's solutions, and the edits that would leave only the first of them.
struct Advice {
    std::vector<std::vector<Move>> solutions;
    std::vector<Suggestion> suggestions;
};

/// Searches for edits that keep the first of `solutions` and rule out all others. If none is given, it first
/// lists those that the player may want to keep.
Advice advise(const Level& level, const Verdict& verdict, std::vector<std::vector<Move>> solutions,
              SearchLimits limits) {
    if (solutions.empty()) {
        solutions = wins_to_keep(level, verdict, most_solutions_offered, limits);
    }
    std::vector<Suggestion> suggestions = suggest_edits(level, solutions.front(), limits);
    return {std::move(solutions), std::move(suggestions)};
}

/// The screen that shows the solution to keep, and a preview of each edit that would rule out the other
/// solutions.
class Suggestions final : public Screen {
public:
    Suggestions(Navigator& screens, LabUses uses, LevelDocument& document)
        : Screen(screens, "suggestion 1"), uses_(uses), document_(document), level_(document.level()),
          verdict_(document.verdict().value_or(Verdict{})) {
        start();
    }

    [[nodiscard]] std::optional<float> next_alarm() const override {
        return search_redraw_alarm(search_.report(), uses_.redraw);
    }

    void on_storage_change() override {
        if (document_.level() != level_ && !screens().has_changes()) {
            screens().back();
        }
    }

    void advance(float /*seconds*/) override {
        if (std::optional<Advice> found = search_.take()) {
            if (!found->solutions.empty()) {
                advice_.solutions = std::move(found->solutions);
            }
            show_kept();
            advice_.suggestions = std::move(found->suggestions);
            previews_ = mapped(advice_.suggestions,
                               [](const Suggestion& one) { return BoardView::solved(one.level); });
            if (focus().focused != "keep-another") {
                focus().focused = "suggestion 1";
            }
            uses_.redraw.keep_drawing(0);
        }
    }

    void compose(Page& page) const override {
        Rect area = page.content_area(1400, 900);
        widgets::header(page, area.cut_top(58, 14), tr("Suggested edits"), screens().going_back());
        Rect side = area.cut_left(250, 20);
        widgets::eyebrow(page, side.cut_top(24, 4), tr("The solution to keep"));
        compose_thumbnail(page, side.cut_top(210, 10), *kept_);
        widgets::button(page, side.cut_top(46, 14),
                        {"keep-another", tr("Keep another"), callback(this, &Suggestions::keep_next)},
                        {.enabled = advice_.solutions.size() > 1});
        page.paragraph(
            side,
            tr("Each edit makes this the only best solution. Choose one to apply it. You can undo that."),
            page.muted(15));

        if (previews_.empty()) {
            widgets::placeholder(page, area, 480,
                                 search_ ? tr("Searching…")
                                         : tr("No small edit was found that leaves only this solution."));
        }
        if (const SearchReport report = search_.report().value_or(SearchReport{}); report.is_long()) {
            compose_search_bar(page, area.cut_top(4), report);
        }
        for (std::size_t index = 0; index < previews_.size(); ++index) {
            compose_suggestion(page, area.part(static_cast<int>(index), previews_.size() > 4 ? 3 : 2, 2, 10),
                               index);
        }
    }

private:
    void show_kept() {
        Level solved = level_;
        solved.solution = advice_.solutions.empty() ? std::vector<Move>{} : advice_.solutions.front();
        kept_ = BoardView::solved(solved);
    }

    void start() {
        show_kept();
        previews_.clear();
        search_ =
            start_search(uses_.tasks, Priority::Awaited,
                         [level = level_, verdict = verdict_, solutions = advice_.solutions](
                             SearchLimits limits) { return advise(level, verdict, solutions, limits); });
    }

    void keep_next() {
        std::ranges::rotate(advice_.solutions, advice_.solutions.begin() + 1);
        start();
    }

    void compose_suggestion(Page& page, Rect box, std::size_t index) const {
        const Suggestion& suggestion = advice_.suggestions[index];
        const auto take = [this, &suggestion] {
            document_.step_to(suggestion.level);
            uses_.audio.play(Effect::Hint);
            screens().back();
        };
        const Phrase text = words::sentences_for(suggestion);
        widgets::surface(page,
                         {fmt::format("suggestion {}", index + 1), text, box, take, ControlRole::ListItem});
        Rect inside = box.inset(10);
        const TextStyle style = page.plain(15, Align::Center);
        page.paragraph(inside.cut_bottom(std::clamp(page.height(text, inside.w, style),
                                                    2 * style.line_height(), 5 * style.line_height()),
                                         6),
                       text, style);
        page.paint([&suggestion, &view = previews_[index], inside](Canvas& canvas) {
            const Level& level = suggestion.level;
            const BoardLayout layout = view.paint_thumbnail(canvas, inside);
            for (const SuggestedChange& change : suggestion.changes) {
                if (change.kind != SuggestedChange::Kind::TrimTray) {
                    MarkPainter{canvas, layout, level, level.board}.frame(change.cell, canvas.theme().gold,
                                                                          0.8F);
                }
            }
        });
    }

    LabUses uses_;
    LevelDocument& document_;
    Level level_;
    Verdict verdict_;
    Advice advice_;
    std::optional<BoardView> kept_;
    std::vector<BoardView> previews_;
    SearchTask<Advice> search_;
};

} // namespace

ScreenPtr make_suggestions(Navigator& screens, LabUses uses, LevelDocument& document) {
    return std::make_unique<Suggestions>(screens, uses, document);
}

} // namespace refract::app
