#include "screens/lab/verdict_panel.hpp"

#include "screens/search_progress.hpp"

#include "refract/words/labels.hpp"

namespace refract::app {

void compose_verdict(Page& page, Rect box, const Editing& editing, bool marks_idle,
                     const VerdictActions& actions) {
    const Theme& theme = page.theme();
    const Verdict verdict = editing.verdict().value_or(Verdict{});
    const Phrase on_tray = words::sentences_on_tray(verdict, editing.level());
    page.keep_clear(box);
    widgets::panel(page, box, theme.panel,
                   verdict.is_unique && !verdict.solution.moves.empty() ? theme.gold : theme.edge);
    Rect inside = box.inset(14, 8);
    const SearchReport search = editing.search().value_or(SearchReport{});
    Phrase text = editing.verdict() ? words::sentence_for(verdict) : tr("Still searching…");
    if (search.is_long()) {
        text = in_turn({words::sentence_for(search),
                        words::sentence_on_par(search.progress.lower_bound, search.progress.best)});
        compose_search_bar(page, {inside.x, box.y + 4, inside.w, 3}, search);
    }
    text = in_turn({text, editing.is_truncated() ? tr("Light is cut short.") : ""});
    page.fitted_label(inside.cut_top(28), text, page.style(18, theme.text, true));
    if (editing.level().has_tray()) {
        page.fitted_label(inside.cut_top(24), on_tray, page.style(15, theme.text));
    }
    page.fitted_label(inside.cut_top(24, 6), words::sentences_for(editing.measures(), verdict),
                      page.style(15, theme.muted));
    // The second button has the longest captions.
    const Rect first = inside.cut_left(inside.w * 0.24F, 6);
    const Rect second = inside.cut_left(inside.w * 0.38F, 6);
    const auto show = [&](Rect place, const char* id, const Phrase& caption, const std::vector<Move>& moves) {
        widgets::button(page, place,
                        {id, caption, [watch = actions.watch, caption, moves] { watch(caption, moves); }},
                        {.enabled = !moves.empty()});
    };
    const std::optional<std::vector<Move>>& found = verdict.solution.best_found;
    show(first, "show-solution", found ? tr("Show the best") : tr("Show solution"),
         found.value_or(verdict.solution.moves));
    if (search.is_long()) {
        widgets::button(page, second, {"stop-searching", tr("Stop searching"), actions.stop_searching});
    } else if (editing.verdict() && verdict.solution.status == SolveStatus::Unknown) {
        widgets::button(page, second, {"search-longer", tr("Search longer"), actions.search_longer});
    } else if (verdict.spare_pieces > 0) {
        show(second, "show-the-shortcut", tr("Show shortcut"), verdict.shortcut);
    } else {
        show(second, "another-solution", tr("Another solution"), verdict.rival.value_or(std::vector<Move>{}));
    }
    widgets::button(page, inside.column(0, 2, 6),
                    {"suggest-edits", tr("Suggest edits"), actions.suggest_edits},
                    {.enabled = verdict.rival.has_value()});
    widgets::button(page, inside.column(1, 2, 6), {"mark-idle", tr("Mark idle"), actions.toggle_idle_marks},
                    {.emphasis = widgets::selected_if(marks_idle),
                     .detail = std::to_string(verdict.idle.size()),
                     .role = ControlRole::Switch});
}

} // namespace refract::app
