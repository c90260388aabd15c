#include "board/color_marks.hpp"
#include "screens/play/parts.hpp"
#include "screens/search_progress.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/names.hpp"
#include "refract/words/sentences.hpp"

namespace refract::app::sidebar {
namespace {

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
};

std::function<void(Canvas&, Point)> sign(const Sprite& sprite) {
    return [sprite](Canvas& canvas, Point center) { canvas.sprite(sprite, center, 32); };
}

std::vector<GoalLine> list_goals(const PlayScene& scene, const Theme& theme) {
    const State& state = scene.session.game().state();
    const auto [receivers, collector, finishes] = goals_of(state.board);
    std::vector<GoalLine> goals;
    for (const Cell cell : receivers) {
        const Receiver receiver = std::get<Receiver>(scene.session.game().shown_light().board[cell].optic);
        const Color light = scene.view.light()[cell];
        // The board shows plainly enough that a receiver is unlit, or satisfied.
        if (light != Color::None && !is_satisfied(receiver, light)) {
            const auto paint = [=](Canvas& canvas, Point center) {
                paint_receiver(canvas, {receiver.color}, Color::None, center, 38);
            };
            goals.push_back({paint, name_of(cell), words::describe_receiver(receiver, light), false});
        }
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

bool is_warning(const BoardMessage& message) {
    return is_refusal(message) || std::holds_alternative<DeadEnd>(message);
}

} // namespace

Rect text_card(Page& page, Rect& area, const Phrase& text, std::optional<Rgba> edge) {
    constexpr Point padding{14, 11};
    const float width = area.w - 2 * padding.x;
    const float room = area.h - 2 * padding.y;
    TextStyle style = page.plain(type_size::body);
    while (style.size > type_size::small && page.height(text, width, style) > room) {
        style.size = std::max(type_size::small, style.size - 1);
    }
    const float height = std::min(page.height(text, width, style), std::max(room, style.line_height()));
    const Rect box = area.cut_bottom(height + 2 * padding.y, 8);
    widgets::card(page, box, edge);
    page.paragraph(box.inset(padding.x, padding.y), text, style);
    return box;
}

void search(Page& page, Rect& area, const PlaySession& session, const Choice& choice) {
    const std::optional<SearchReport> running = session.search();
    const Solution known = session.shortest().value_or(Solution{});
    const SearchProgress found =
        running ? running->progress
                : SearchProgress{.lower_bound = known.lower_bound, .best = known.best_cost()};
    const TextStyle style = page.style(type_size::small, page.theme().muted);
    Rect row = area.cut_bottom(2 * style.line_height() + 62, 10);
    widgets::card(page, row);
    row = row.inset(8, 6);
    widgets::button(page, row.cut_bottom(38, 2),
                    {choice.id, running ? tr("Stop") : choice.caption, choice.act},
                    {.shortcut = Action::Menu, .focusable = false});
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
    Rect row = area.cut_bottom(widgets::button_height, 10);
    const Rect button = row.cut_right(112, 12);
    const auto period = session.game().level().drift_period.value_or(Game::Duration{1});
    const auto left = session.game().until_drift().value_or(period);
    const Rect track = row.cut_bottom(8, 2).inset(0, 1);
    const float share = scene.preferences.drift_timer
                            ? static_cast<float>(left.count()) / static_cast<float>(period.count())
                            : 0;
    const Rgba color = drift_warning(session) > 0 ? theme.gold : theme.accent;
    page.paint([=](Canvas& canvas) {
        canvas.rounded(track, 3, canvas.theme().edge);
        canvas.rounded({track.x, track.y, track.w * share, track.h}, 3, color);
    });
    Phrase text = tr("Drift by turns");
    if (session.countdown()) {
        text = tr("Drift in {seconds} s", std::chrono::ceil<std::chrono::seconds>(left).count());
    } else if (scene.preferences.drift_timer) {
        text = scene.view.console().has_started() ? tr("Clock paused") : tr("Move to start the clock");
    }
    page.caption(row, text, page.style(type_size::body, color, true));
    return button;
}

void message(Page& page, Rect& area, const PlayScene& scene) {
    const PlaySession& session = scene.session;
    const Theme& theme = page.theme();
    Phrase text = scene.playback || scene.is_noting() ? "" : words::level_text(session.game().level().lesson);
    std::optional<Rgba> edge;
    if (const auto& message = session.message()) {
        const Milestone* const goal = scene.playback ? scene.playback->goal() : nullptr;
        const auto* const step = session.message_as<Instruction>();
        // A press of a plate is its own goal, which need not be said twice.
        const bool says_itself = step != nullptr && std::holds_alternative<Press>(step->moves.back());
        text = join_sentences(
            {goal != nullptr && !says_itself ? words::sentences_for(*goal, session.game()) : "",
             words::sentences_for(*message, session.game())});
        edge = is_warning(*message) ? theme.warning : theme.gold;
    } else if (const std::vector<Cell>& loop = scene.view.flicker().shutters; !loop.empty()) {
        text = words::sentence_for(scene.view.flicker());
        edge = theme.warning;
    } else if (session.game().beams().light.truncated()) {
        text = tr("There is more light than the board can trace, so some beams are cut short.");
        edge = theme.warning;
    } else if (Phrase tip = scene.is_in_play() ? tip_for(scene) : ""; !tip.empty()) {
        text = std::move(tip);
    }
    if (text.empty()) {
        return;
    }
    const Rect box = text_card(page, area, text, edge);
    if (session.is_helping() && !scene.playback) {
        page.add({.id = "dismiss-hint",
                  .name = tr("Close"),
                  .box = box,
                  .activate = std::bind_front(scene.send, Command::Back),
                  .focusable = false,
                  .key = Action::Back});
        widgets::icon(page, {box.right() - 5, box.y + 5}, 18, {"remove", theme.gold});
    }
}

void goals(Page& page, Rect area, const PlayScene& scene) {
    constexpr float least_row = 36;
    const std::vector<GoalLine> goals = list_goals(scene, page.theme());
    if (goals.empty()) {
        return;
    }
    area = area.cut_bottom(std::min(area.h, tallest_goal * static_cast<float>(goals.size())));
    if (const float pitch = area.h / static_cast<float>(goals.size()); pitch >= least_row) {
        for (const GoalLine& goal : goals) {
            goal_line(page, area.cut_top(pitch), goal, page.muted(15));
        }
        return;
    }

    Rect row{};
    for (const GoalLine& goal : goals) {
        if (row.w < least_row && area.h < least_row) {
            return;
        }
        if (row.w < least_row) {
            row = area.cut_bottom(least_row, 4);
        }
        page.paint([paint = goal.paint, center = row.cut_left(least_row, 8).center()](Canvas& canvas) {
            paint(canvas, center);
        });
    }
}

void win_card(Page& page, Rect area, const PlaySession& session) {
    const Theme& theme = page.theme();
    const int moves = session.game().moves();
    const bool counts_moves = session.puzzle().counts_moves();
    const bool is_build = session.game().level().is_build;
    const bool is_par = moves <= session.mark_to_beat();
    const PlaySession::Win win = session.win().value_or(PlaySession::Win{});
    const std::optional<KeyIdea> key = is_par && !is_build ? session.idea() : std::nullopt;
    Phrase detail = counts_moves ? words::describe_win(moves, session.par()) : "";
    if (is_build) {
        detail = words::describe_build(moves, session.mark_to_beat());
    } else if (key) {
        detail = words::sentence_for(*key, session.game().level());
    }

    // Each thing that was earned has a line, with its mark.
    std::vector<std::pair<Sprite, Phrase>> lines;
    if (key && key->idea) {
        lines.emplace_back(Sprite{"idea", theme.gold}, tr("Idea: {idea}", words::label(*key->idea)));
    }
    if (win.is_unaided) {
        lines.emplace_back(widgets::unaided_mark(theme), tr("Unaided"));
    }
    if (counts_moves && win.is_record) {
        lines.emplace_back(Sprite{"flag", theme.gold},
                           win.old_best ? tr("New record (was {moves})", *win.old_best) : tr("New record"));
    } else if (counts_moves && win.old_best) {
        lines.emplace_back(Sprite{"flag", theme.muted}, tr("Your best is {moves}", *win.old_best));
    }

    const TextStyle heading = page.bold(22);
    const TextStyle body = page.plain(type_size::body);
    const TextStyle quiet = page.muted(15);
    const float line_height = body.line_height() + 4;
    const float wanted = 24 + heading.line_height() + page.height(detail, area.w - 28, quiet) + 4 +
                         line_height * static_cast<float>(lines.size());
    const Rect box = area.cut_bottom(std::min(area.h, wanted));
    widgets::card(page, box, session.has_beaten_mark() ? std::optional{theme.gold} : std::nullopt);
    Rect inside = box.inset(14, 10);
    Rect top = inside.cut_top(heading.line_height(), 4);
    widgets::icon(page, top.cut_left(28, 8).center(), 28, widgets::win_mark(theme, counts_moves && is_par));
    const Phrase solved = counts_moves && is_par && !is_build ? tr("Solved at par") : tr("Solved");
    page.label(top, session.has_beaten_mark() ? tr("You beat it!") : solved, heading);
    Rect marks = inside.cut_bottom(line_height * static_cast<float>(lines.size()), 4);
    page.paragraph(inside, detail, quiet);
    for (const auto& [mark, text] : lines) {
        Rect row = marks.cut_top(line_height);
        widgets::icon(page, row.cut_left(28, 8).center(), 20, mark);
        page.label(row, text, body);
    }
}

} // namespace refract::app::sidebar
