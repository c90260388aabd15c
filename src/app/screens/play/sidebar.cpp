#include "board/color_marks.hpp"
#include "board/seascape.hpp"
#include "screens/play/parts.hpp"
#include "screens/search_progress.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/names.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app::sidebar {
namespace {

constexpr float goals_heading = 24;
constexpr float tallest_goal = 38;

/// One line of the list of goals.
struct GoalLine {
    /// Paints its sign around a point.
    std::function<void(Canvas&, Point)> paint;
    /// The name of its cell, or a count.
    std::string place;
    Phrase text;
    /// Empty for a line that is only information, such as the keys in hand.
    std::optional<bool> is_met;
    /// What the line says before any light has come. The size of the text is chosen by this.
    Phrase unlit_text = text;
};

std::function<void(Canvas&, Point)> sign(const Sprite& sprite) {
    return [sprite](Canvas& canvas, Point center) { canvas.sprite(sprite, center, 32); };
}

std::vector<GoalLine> list_goals(const PlayScene& scene, const Theme& theme) {
    const State& state = scene.session.game().state();
    const auto [receivers, collector, finishes] = goals_of(state.board);
    std::vector<GoalLine> goals;
    for (const Cell cell : receivers) {
        const Receiver receiver = std::get<Receiver>(state.board[cell].optic);
        const Color light = scene.view.light()[cell];
        goals.push_back({[=](Canvas& canvas, Point center) {
                             paint_receiver(canvas, {receiver.color}, light, center, 42);
                         },
                         name_of(cell), words::describe_receiver(receiver, light),
                         is_satisfied(receiver, light), words::describe_receiver(receiver, Color::None)});
    }
    if (collector) {
        goals.push_back({sign({state.charged ? "collector-charged" : "collector"}), name_of(*collector),
                         state.charged ? tr("collector charged") : tr("light the collector"), state.charged});
    }
    if (!finishes.empty()) {
        goals.push_back({sign({"finish"}), finishes.size() == 1 ? name_of(finishes.front()) : "",
                         tr("end on a finish"), is_on_finish(state)});
    }
    const auto add_keys = [&goals](int count, const Sprite& key, const Phrase& text) {
        if (count > 0) {
            goals.push_back({sign(key), fmt::format("×{}", count), text, std::nullopt});
        }
    };
    add_keys(state.keys[0], {"key-1", theme.gold}, tr("round key in hand"));
    add_keys(state.keys[1], {"key-2", theme.palette.at("glass")}, tr("diamond key in hand"));
    return goals;
}

void goal_line(Page& page, Rect row, const GoalLine& goal, const TextStyle& style) {
    const Theme& theme = page.theme();
    page.paint([paint = goal.paint, center = row.cut_left(30, 10).center()](Canvas& canvas) {
        paint(canvas, center);
    });
    const TextStyle bold = page.style(15, theme.text, true);
    page.label(
        row.cut_left(std::max(page.width(untranslated("H8"), bold), page.width(goal.place, bold)) + 2, 8),
        goal.place, bold);
    if (goal.is_met == true) {
        widgets::icon(page, row.cut_right(22).center(), 22, {"check", theme.text});
    }
    page.caption(row, goal.text, style);
}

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

bool is_warning(const BoardMessage& message) {
    return is_refusal(message) || std::holds_alternative<DeadEnd>(message);
}

} // namespace

void figures(Page& page, Rect& area, const PlaySession& session) {
    const std::optional<int> best = session.best();
    const Theme& theme = page.theme();
    const Rect row = area.cut_top(page.style(type_size::small, {}).line_height() +
                                      page.style(type_size::figure, {}).line_height() + 20,
                                  14);
    const bool is_best_par = best && *best <= session.par();
    widgets::figure(page, row.column(0, 3, widgets::gap), tr("Moves"), std::to_string(session.game().moves()),
                    theme.text);
    widgets::figure(page, row.column(1, 3, widgets::gap), tr("Par"), par_text(session), theme.text);
    widgets::figure(page, row.column(2, 3, widgets::gap), tr_in("fewest moves", "Best"),
                    best ? std::to_string(*best) : "–", is_best_par ? theme.gold : theme.text);
}

void search(Page& page, Rect& area, const PlaySession& session, const Choice& choice) {
    const std::optional<SearchReport> running = session.search();
    const Solution known = session.shortest().value_or(Solution{});
    const SearchProgress found =
        running ? running->progress
                : SearchProgress{.lower_bound = known.lower_bound, .best = known.best_cost()};
    const TextStyle style = page.style(type_size::small, page.theme().muted);
    Rect row = area.cut_top(2 * style.line_height() + 10, 12);
    widgets::button(page, row.cut_right(running ? 76 : 124, 10),
                    {choice.id, running ? tr("Stop") : choice.caption, choice.act}, {.focusable = false});
    const Rect track = row.cut_bottom(5, 4);
    if (running) {
        compose_search_bar(page, track, *running);
    }
    page.fitted_label(row.cut_top(style.line_height()),
                      running ? words::sentence_for(*running) : tr("The search has ended."), style);
    page.fitted_label(row, session.par() ? "" : words::describe_par_bounds(found.lower_bound, found.best),
                      style);
}

Rect drift_clock(Page& page, Rect& area, const PlayScene& scene) {
    const PlaySession& session = scene.session;
    const Theme& theme = page.theme();
    Rect row = area.cut_top(widgets::button_height, 14);
    const Rect button = row.cut_right(112, 12);
    const auto period = session.game().level().drift_period.value_or(Game::Duration{1});
    const auto left = session.game().until_drift().value_or(period);
    const Rect track = row.cut_bottom(8, 2).inset(0, 1);
    const float share =
        scene.is_drift_timed ? static_cast<float>(left.count()) / static_cast<float>(period.count()) : 0;
    const Rgba color = drift_warning(session) > 0 ? theme.gold : theme.accent;
    page.paint([=](Canvas& canvas) {
        canvas.rounded(track, 3, canvas.theme().edge);
        canvas.rounded({track.x, track.y, track.w * share, track.h}, 3, color);
    });
    Phrase text = tr("Drift on Wait");
    if (scene.is_drift_timed) {
        text = session.countdown()
                   ? tr("Drift in {seconds} s", std::chrono::ceil<std::chrono::seconds>(left).count())
                   : (scene.view.console().is_read() ? tr("Drift paused") : tr("The clock waits"));
    }
    page.fitted_label(row, text, page.style(type_size::body, color, true));
    return button;
}

void message(Page& page, Rect& area, const PlayScene& scene) {
    const PlaySession& session = scene.session;
    const Theme& theme = page.theme();
    Phrase text = scene.playback || scene.is_noting() ? "" : words::level_text(session.game().level().lesson);
    Rgba edge = theme.accent;
    if (const auto& message = session.message()) {
        const Milestone* const goal = scene.playback ? scene.playback->goal() : nullptr;
        const auto* const step = session.message_as<Instruction>();
        // A press of a plate is its own goal, which need not be said twice.
        const bool says_itself = step != nullptr && std::holds_alternative<Press>(step->moves.back());
        text = join_sentences(
            {goal != nullptr && !says_itself ? words::sentences_for(*goal, session.game()) : "",
             words::sentences_for(*message, session.game())});
        edge = is_warning(*message) ? theme.warning : theme.gold;
    } else if (session.game().beams().light.truncated()) {
        text = tr("There is more light than the board can trace, so some beams are cut short.");
        edge = theme.warning;
    } else if (Phrase tip = scene.is_in_play() ? tip_for(scene) : ""; !tip.empty()) {
        text = std::move(tip);
    }
    if (text.empty()) {
        return;
    }
    TextStyle style = page.style(15, theme.text);
    while (style.size > 13 && page.height(text, area.w - 32, style) > area.h - 24) {
        style.size -= 1;
    }
    const float height = std::min({page.height(text, area.w - 32, style), 12 * style.line_height(),
                                   std::max(area.h - 24, style.line_height())});
    const Rect box = area.cut_bottom(height + 24, 12);
    widgets::panel(page, box, theme.button, edge);
    page.paragraph(box.inset(16, 12), text, style);
    if (session.is_helping() && !scene.playback) {
        page.add({.id = "dismiss-hint",
                  .name = tr("Close"),
                  .box = box,
                  .activate = std::bind_front(scene.send, Command::Back),
                  .focusable = false});
        widgets::icon(page, {box.right() - 5, box.y + 5}, 18, {"remove", edge});
    }
}

void goals(Page& page, Rect area, const PlayScene& scene) {
    constexpr float least_row = 29;
    const std::vector<GoalLine> goals = list_goals(scene, page.theme());
    if (goals.empty() || area.h < goals_heading) {
        return;
    }
    const auto count = [&goals](bool is_met) {
        return std::ranges::count(goals, std::optional{is_met}, &GoalLine::is_met);
    };
    const bool has_only_receivers =
        goals.size() == cells_holding<Receiver>(scene.session.game().state().board).size();
    widgets::eyebrow(
        page, area.cut_top(goals_heading - 2),
        (has_only_receivers ? tr("Receivers · {met} of {total}") : tr("Goals · {met} of {total}"))
            .with("met", count(true))
            .with("total", count(true) + count(false)));
    if (const float pitch = area.h / static_cast<float>(goals.size()); pitch >= least_row) {
        // All lines have one size, which stays the same whatever the light does.
        TextStyle style = page.style(15, page.theme().muted);
        for (const GoalLine& goal : goals) {
            style = page.fitted(goal.unlit_text, area.w - 80, style);
        }
        for (const GoalLine& goal : goals) {
            goal_line(page, area.cut_top(std::min(pitch, tallest_goal)), goal, style);
        }
        return;
    }
    area.cut_top(std::clamp(area.h - least_row, 0.F, 6.F));
    Rect row{};
    for (const GoalLine& goal : goals) {
        if (row.w < least_row && area.h < least_row) {
            return;
        }
        if (row.w < least_row) {
            row = area.cut_top(least_row, 4);
        }
        page.paint([paint = goal.paint, center = row.cut_left(least_row, 8).center()](Canvas& canvas) {
            paint(canvas, center);
        });
    }
}

void scenery(Page& page, Rect area, const PlayScene& scene) {
    const std::vector<GoalLine> goals = list_goals(scene, page.theme());
    const auto count = static_cast<float>(goals.size());
    area.cut_top(goals_heading + 2 + tallest_goal * count + 12);
    if (page.theme().floor != FloorStyle::Slabs || area.h < 96) {
        return;
    }
    const auto met = static_cast<float>(std::ranges::count(goals, std::optional{true}, &GoalLine::is_met));
    page.paint([box = area.cut_bottom(std::min(area.h, 168.F)), lamp = (1 + 2 * met) / (1 + 2 * count),
                time = scene.idle.time](Canvas& canvas) {
        paint_sea(canvas, box, time);
        const float side = 8 * std::floor(box.h / 10);
        paint_lighthouse(canvas, {{box.x + box.w * 0.62F, box.center().y + 2}, side, lamp}, time);
    });
}

void win_card(Page& page, Rect area, const PlaySession& session) {
    const Theme& theme = page.theme();
    const int moves = session.game().moves();
    const bool is_par = moves <= session.par();
    const PlaySession::Win win = session.win().value_or(PlaySession::Win{});
    const std::string& idea = session.game().level().hint;
    const Phrase detail =
        idea.empty() || !is_par ? words::describe_win(moves, session.par()) : words::level_text(idea);
    widgets::panel(page, area, theme.panel, is_par ? theme.gold : theme.accent);
    const TextStyle heading = page.style(type_size::figure, theme.text, true, Align::Center);
    const TextStyle body = page.style(type_size::body, theme.muted, false, Align::Center);
    const TextStyle news = page.style(type_size::body, theme.gold, true, Align::Center);
    const float other_height = heading.line_height() + news.line_height() * (win.is_unaided ? 2.F : 1.F) + 10;
    const float detail_height = std::min(page.height(detail, area.w - 32, body), area.h - 20 - other_height);
    const float text_height = other_height + detail_height;
    Rect inside = area.inset(16, 10).limited(area.w, text_height + 110);
    const Rect medal = inside.cut_top(inside.h - text_height);
    if (medal.h > 20) {
        page.paint([medal, is_par](Canvas& canvas) {
            const Rgba color = is_par ? canvas.theme().gold : canvas.theme().accent;
            canvas.glow(medal.center(), medal.h * 0.8F, color.faded(0.5F));
            canvas.sprite({is_par ? "star" : "check", color}, medal.center(), medal.h * 0.72F);
        });
    }
    page.label(inside.cut_top(heading.line_height(), 4), is_par ? tr("Solved at par") : tr("Solved"),
               heading);
    page.paragraph(inside.cut_top(detail_height, 6), detail, body);
    if (win.is_unaided) {
        const Rect row = inside.cut_bottom(news.line_height());
        page.label(row, tr("Unaided"), page.style(type_size::body, theme.text, true, Align::Center));
        widgets::icon(page, row.center() - Point{page.width(tr("Unaided"), news) / 2 + 16, 0}, 20,
                      widgets::unaided_mark(theme));
    }
    if (win.is_record) {
        page.label(inside, win.old_best ? tr("New record (was {moves})", *win.old_best) : tr("New record"),
                   news);
    } else if (win.old_best) {
        page.label(inside, tr("Your best is {moves}", *win.old_best), body);
    }
}

} // namespace refract::app::sidebar
