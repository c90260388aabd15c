#include "screens/play/parts.hpp"

#include "refract/core/goals.hpp"
#include "refract/words/labels.hpp"
#include "refract/words/names.hpp"

namespace refract::app {
namespace {

Phrase par_text(const PlaySession& session) {
    if (!session.shortest()) {
        return untranslated("…");
    }
    if (const auto& found = session.shortest()->best_found) {
        return fmt::format("≤{}", cost(*found));
    }
    return session.shortest()->status == SolveStatus::Unsolvable ? tr_in("par", "none")
                                                                 : words::par_text(session.par());
}

void compose_counters(Page& page, Rect& row, const PlaySession& session) {
    if (const std::optional<int> best = session.best()) {
        widgets::counter(
            page, row, session.game().level().is_build ? tr("Your best") : tr_in("fewest moves", "Best"),
            std::to_string(*best),
            *best <= session.mark_to_beat() ? std::optional{widgets::win_mark(page.theme(), true)}
                                            : std::nullopt);
    }
    const bool is_build = session.game().level().is_build;
    widgets::counter(page, row, is_build ? tr("Best known") : tr("Par"),
                     is_build ? words::par_text(session.mark_to_beat()) : par_text(session));
    widgets::counter(page, row, is_build ? tr("Pieces") : tr("Moves"),
                     std::to_string(session.game().moves()));
}

} // namespace

void compose_header(Page& page, Rect row, const PlayScene& scene, const SideUses& side) {
    const PlaySession& session = scene.session;
    const auto icon_button = [&page](Rect box, const Choice& choice, Action key, const Sprite& icon) {
        widgets::quiet_icon(page, box, choice, icon, {.shortcut = key, .focusable = false});
    };
    if (session.mode() == PlayMode::Trial) {
        widgets::button(page, row.cut_left(150, 14).limited(150, 46),
                        {"back", tr_in("back to designing", "Design"), side.screens.going_back()},
                        {.shortcut = Action::TestRun, .focusable = false});
    } else {
        icon_button(row.cut_left(widgets::icon_side, 10), {"back", tr("Back"), side.screens.going_back()},
                    Action::Back, widgets::back_arrow);
    }
    if (session.mode() != PlayMode::Watch) {
        icon_button(row.cut_right(widgets::icon_side, 2), side.open_menu, Action::Menu, {"menu"});
    }
    if (const Rect box = row.cut_right(widgets::icon_side, 14); scene.tutor.shows(PlayTool::Guide)) {
        icon_button(box, {"guide", tr("Guide"), side.screens.going_to(Destination::Guide)}, Action::Guide,
                    {"help"});
        compose_newness(page, box.limited(box.w, box.w), PlayTool::Guide, scene);
    }
    if (session.puzzle().counts_moves()) {
        compose_counters(page, row, session);
    }
    if (const std::vector<CaseLight>& cases = scene.view.cases(); cases.size() > 1) {
        widgets::counter(page, row, tr("Cases"),
                         fmt::format("{} / {}", std::ranges::count_if(cases, is_met), cases.size()));
    } else if (scene.has_tray()) {
        const Board& board = session.game().state().board;
        const std::vector<Cell> receivers = cells_holding<Receiver>(board);
        const auto met = std::ranges::count_if(receivers, [&](Cell cell) {
            return is_satisfied(*board[cell].get<Receiver>(), scene.view.light()[cell]);
        });
        widgets::counter(page, row, tr("Receivers"), fmt::format("{} / {}", met, receivers.size()));
    }
    widgets::two_line_title(page, row, side.options.heading, words::title_of(session.puzzle()));
}

} // namespace refract::app
