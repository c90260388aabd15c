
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
    Sprite sign;
    Phrase text;
    bool is_met = false;
    /// How many keys are in hand, on a line for keys.
    int count = 0;
};

std::vector<GoalLine> list_goals(const State& state, const Theme& theme) {
    const auto [receivers, collector, finishes] = goals_of(state.board);
    std::vector<GoalLine> goals;
    // With only one thing to do, the board shows it plainly enough.
    if (collector && !finishes.empty()) {
        goals.push_back({{state.charged ? "collector-charged" : "collector"},
                         state.charged ? tr("collector charged") : tr("light the collector"),
                         state.charged});
    }
    if (!finishes.empty()) {
        goals.push_back({{"finish"}, tr("end on a finish"), is_on_finish(state)});
    }
    const auto add_keys = [&goals](int count, const Sprite& key, const Phrase& text) {
        if (count > 0) {
            goals.push_back({key, text, false, count});
        }
    };
    add_keys(state.keys[0], {"key-1", theme.gold}, tr("round key in hand"));
    add_keys(state.keys[1], {"key-2", theme.palette.at("glass")}, tr("diamond key in hand"));
    return goals;
}

void goal_line(Page& page, Rect row, const GoalLine& goal, const TextStyle& style) {
    const Theme& theme = page.theme();
    widgets::icon(page, row.cut_left(30, 10).center(), 32, goal.sign);
    if (goal.is_met) {
        widgets::icon(page, row.cut_right(22).center(), 22, {"check", theme.text});
    } else if (goal.count > 1) {
        page.label(row.cut_right(40), fmt::format("×{}", goal.count), page.bold(15, Align::Right));
    }
    page.caption(row, goal.text, style);
}

bool is_warning(const BoardMessage& message) {
    return is_refusal(message) || std::holds_alternative<DeadEnd>(message);
}

/// Says that the light never settles or could not all be traced. Empty if all is well.
Phrase warning_about_light(const PlayScene& scene) {
    if (!scene.view.flicker().shutters.empty()) {
        return words::sentence_for(scene.view.flicker());
    }
    return scene.session.game().beams().light.truncated()
               ? tr("There is more light than the board can trace, so some beams are cut short.")
               : "";
}

/// The idea behind a level is told only to a player who has found its best solution.
std::optional<KeyIdea> idea_of_win(const PlaySession& session) {
    return session.game().moves() <= session.mark_to_beat() && !session.game().level().is_build
               ? session.idea()
               : std::nullopt;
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
    widgets::card(page, row);
    const Rect button = row.cut_right(112, 10).inset(4);
    row = row.inset(0, 4);
    row.cut_left(14);
    const auto period = session.game().level().drift_period.value_or(Game::Duration{1});
    const auto left = session.game().until_drift().value_or(period);
    const Rect track = row.cut_bottom(8).cut_top(4);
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
        text = tr("Clock stopped");
    }
    page.caption(row, text, page.style(type_size::small, color, true));
    return button;
}

Phrase message_text(const PlayScene& scene) {
    const PlaySession& session = scene.session;
    if (const auto& message = session.message()) {
        const Milestone* const goal = scene.playback ? scene.playback->goal() : nullptr;
        const auto* const step = session.message_as<Instruction>();
        // A press of a plate is its own goal, which need not be said twice.
        const bool says_itself = step != nullptr && std::holds_alternative<Press>(step->moves.back());
        return join_sentences(
            {goal != nullptr && !says_itself ? words::sentences_for(*goal, session.game()) : "",
             words::sentences_for(*message, session.game())});
    }
    if (Phrase warning = warning_about_light(scene); !warning.empty()) {
        return warning;
    }
    if (Phrase tip = scene.is_in_play() ? tip_for(scene) : ""; !tip.empty()) {
        return tip;
    }
    return scene.playback || scene.is_noting() || scene.is_under_way()
               ? ""
               : words::level_text(session.game().level().lesson);
}

void message(Page& page, Rect& area, const PlayScene& scene) {
    const PlaySession& session = scene.session;
    const Theme& theme = page.theme();
    const Phrase text = message_text(scene);
    if (text.empty()) {
        return;
    }
    std::optional<Rgba> edge;
    if (const auto& message = session.message()) {
        edge = is_warning(*message) ? theme.warning : theme.gold;
    } else if (!warning_about_light(scene).empty()) {
        edge = theme.warning;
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
    const std::vector<GoalLine> goals = list_goals(scene.session.game().state(), page.theme());
    if (goals.empty() || area.h < least_row + 8) {
        return;
    }
    area = area.cut_bottom(std::min(area.h, tallest_goal * static_cast<float>(goals.size()) + 8));
    widgets::card(page, area);
    area = area.inset(12, 4);
    if (const float pitch = area.h / static_cast<float>(goals.size()); pitch >= least_row) {
        for (const GoalLine& goal : goals) {
            goal_line(page, area.cut_top(pitch), goal, page.muted(15));
        }
        return;
    }

    for (const GoalLine& goal : goals) {
        widgets::icon(page, area.cut_left(least_row, 8).center(), 32, goal.sign);
    }
}

Phrase win_sentence(const PlaySession& session) {
    const Game& game = session.game();
    if (game.level().is_build) {
        return words::describe_build(game.moves(), session.mark_to_beat());
    }
    if (const std::optional<KeyIdea> key = idea_of_win(session)) {
        return words::sentence_for(*key, game.level());
    }
    return session.puzzle().counts_moves() ? words::describe_win(game.moves(), session.par()) : "";
}

void win_card(Page& page, Rect area, const PlaySession& session) {
    const Theme& theme = page.theme();
    const int moves = session.game().moves();
    const bool counts_moves = session.puzzle().counts_moves();
    const bool is_build = session.game().level().is_build;
    const bool is_par = moves <= session.mark_to_beat();
    const PlaySession::Win win = session.win().value_or(PlaySession::Win{});
    const std::optional<KeyIdea> key = idea_of_win(session);
    const Phrase detail = win_sentence(session);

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
    const float wanted = 24 + heading.line_height() + page.height(detail, area.w - 28, quiet) + 10 +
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
