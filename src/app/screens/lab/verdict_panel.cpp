#include "screens/lab/verdict_panel.hpp"

#include "screens/search_progress.hpp"

namespace refract::app {

void compose_verdict(Page& page, Rect box, const LevelDocument& document, bool marks_idle,
                     const VerdictActions& actions) {
    const Verdict verdict = document.verdict().value_or(Verdict{});
    const SearchReport search = document.search().value_or(SearchReport{});
    const bool has_one_solution = verdict.is_unique && !verdict.solution.moves.empty();
    page.keep_clear(box);
    widgets::panel(page, box, page.theme().panel, has_one_solution ? page.theme().gold : page.theme().edge);
    Rect inside = box.inset(14, 8);
    Phrase text = document.verdict() ? words::sentence_for(verdict) : tr("Still searching…");
    if (search.is_long()) {
        text =
            join_sentences({words::sentence_for(search),
                            words::describe_par_bounds(search.progress.lower_bound, search.progress.best)});
        compose_search_bar(page, {inside.x, box.y + 4, inside.w, 3}, search);
    }
    text = join_sentences({text, document.is_truncated() ? tr("Light is cut short.") : ""});
    page.fitted_label(inside.cut_top(28), text, page.bold(18));
    Rect lines = inside.cut_top(48, 6);
    if (document.level().has_tray()) {
        page.fitted_label(lines.cut_top(24), words::describe_tray_verdict(verdict, document.level()),
                          page.plain(15));
    }
    page.caption(lines, words::sentences_for(document.measures(), verdict), page.muted(15));

    const Rect first = inside.cut_left(inside.w * 0.24F, 6);
    // The second button is the widest, because it has the longest captions.
    const Rect second = inside.cut_left(inside.w * 0.35F, 6);
    const auto add_playback = [&](Rect place, const char* id, const Phrase& caption,
                                  const std::vector<Move>& moves) {
        widgets::button(page, place, {id, caption, std::bind_front(actions.watch, caption, moves)},
                        {.enabled = !moves.empty()});
    };
    const Phrase shows = document.level().has_tray() ? tr("Show argument") : tr("Show solution");
    const std::optional<std::vector<Move>>& found = verdict.solution.best_found;
    add_playback(first, "show-solution", found ? tr("Show the best") : shows,
                 found.value_or(verdict.solution.moves));
    if (search.is_long()) {
        widgets::button(page, second, {"stop-searching", tr("Stop searching"), actions.stop_searching});
    } else if (document.verdict() && verdict.solution.status == SolveStatus::Unknown) {
        widgets::button(page, second, {"search-longer", tr("Search longer"), actions.search_longer});
    } else if (verdict.spare_pieces > 0) {
        add_playback(second, "show-the-shortcut", tr("Show shortcut"), verdict.shortcut);
    } else if (const std::optional<std::vector<Board>>& trails = document.measures().false_trails) {
        const bool has_more = std::ssize(*trails) >= most_false_trails_counted;
        widgets::button(
            page, second, {"false-trails", tr("False trails"), actions.show_false_trails},
            {.enabled = !trails->empty(), .detail = std::to_string(trails->size()) + (has_more ? "+" : "")});
    } else {
        add_playback(second, "another-solution", tr("Another solution"),
                     verdict.rival.value_or(std::vector<Move>{}));
    }
    widgets::button(page, inside.column(0, 2, 6),
                    {"suggest-edits", tr("Suggest edits"), actions.suggest_edits},
                    {.enabled = verdict.rival || verdict.spare_pieces > 0});
    widgets::button(page, inside.column(1, 2, 6),
                    {"mark-idle", tr("Unused pieces"), actions.toggle_idle_marks},
                    {.emphasis = widgets::selected_if(marks_idle && !verdict.idle.empty()),
                     .enabled = !verdict.idle.empty(),
                     .detail = verdict.idle.empty() ? "" : std::to_string(verdict.idle.size()),
                     .role = ControlRole::Switch});
}

} // namespace refract::app
