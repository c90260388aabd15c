#include "screens/play/board_marks.hpp"
#include "screens/play/phrases.hpp"
#include "screens/play/sidebar.hpp"
#include "screens/play/toolbar.hpp"
#include "screens/screens.hpp"
#include "ui/widgets.hpp"

#include "refract/core/names.hpp"

#include <fmt/core.h>

namespace refract::app {
namespace {

constexpr float sidebar_width = 320;
/// Room for the coordinates, above and to the left of the board.
constexpr float coordinate_room = 28;

/// A level from outside the campaigns gets the mood that suits what is in it.
std::string theme_for(const Level& level) {
    if (level.character || !cells_of(level.board, Terrain::Collector).empty()) {
        return "dungeon";
    }
    return level.drift_period || !level.story.empty() ? "terminal" : std::string{default_theme};
}

class PlayScreen final : public Screen {
public:
    PlayScreen(Context& context, const Puzzle& puzzle, std::optional<Stop> stop, Match::Mode mode)
        : Screen(context), stop_(stop), match_(context, puzzle, mode), controls_(match_),
          was_complete_(is_campaign_complete()) {}

    [[nodiscard]] std::optional<std::string> theme() const override {
        return stop_ ? stop_->campaign->theme : theme_for(level());
    }
    [[nodiscard]] KeyMode key_mode() const override {
        return controls_.is_room() ? KeyMode::Walking : KeyMode::Shortcuts;
    }
    [[nodiscard]] std::optional<float> next_alarm() const override { return match_.next_alarm(); }

    void advance(float seconds) override {
        const bool has_begun = match_.game().can_undo();
        match_.advance(seconds);
        controls_.follow_moves();
        if (has_begun) {
            match_.skip_story();
        }
    }

    bool on_action(Action action) override {
        if (is_watching()) {
            return false;
        }
        switch (action) {
        case Action::Undo: match_.undo(); return true;
        case Action::Redo: match_.redo(); return true;
        case Action::Restart: match_.restart(); return true;
        case Action::Hint: match_.ask_for_hint(); return true;
        case Action::Wait: match_.play(Wait{}); return true;
        case Action::Menu: open_menu(); return true;
        default: break;
        }
        if (!match_.win()) {
            const bool is_handled = controls_.on_action(action);
            // A direction still held from the winning step must not wander through the win panel.
            if (match_.win()) {
                context().input().let_go();
            }
            return is_handled;
        }
        return false;
    }

    bool on_pointer(const Pointer& pointer) override {
        if (!is_watching() && !match_.win()) {
            controls_.on_pointer(pointer, layout_, context().input().device());
        }
        return false;
    }

    void compose(Page& page) override {
        Rect area = page.bounds().limited(page.bounds().h * 1.85F, page.bounds().w * 0.9F).inset(20, 14);
        const float side_width = area.w > 1100 ? sidebar_width : sidebar_width - 24;
        const Rect side = area.cut_right(side_width, area.w > 1100 ? 34 : 20).inset(0, 6);
        compose_stage(page, area);
        compose_side(page, side);
    }

private:
    [[nodiscard]] const Level& level() const { return match_.game().level(); }
    [[nodiscard]] bool is_watching() const { return match_.mode() == Match::Mode::Watch; }
    [[nodiscard]] bool is_campaign_complete() const {
        return stop_ && !next_uncleared(*stop_->campaign, context().progress(), 0);
    }

    void compose_stage(Page& page, Rect area) {
        const TextStyle note = page.style(15, page.theme().muted, false, Align::Center);
        area.cut_left(coordinate_room);
        area.cut_top(coordinate_room);
        if (match_.terminal().has_story() || level().drift_period) {
            const Rect box = area.cut_bottom(match_.terminal().height(page, area.w), 2);
            match_.terminal().compose(page, box);
            page.add({.id = "Skip story",
                      .box = box,
                      .activate = [this] { match_.skip_story(); },
                      .focusable = false});
        }
        const Rect tools = controls_.is_room() ? area.cut_bottom(46, 2) : Rect{};
        const Rect notes = area.cut_bottom(
            std::max(34.F, (area.w > 860 && note.size < 16 ? 1 : 2) * note.line_height() + 4), 2);
        layout_ = BoardLayout::fit(area, level().size(), page.pixels_per_unit());
        compose_board(page, layout_, match_, controls_, context());
        if (is_watching() || match_.win()) {
            return;
        }
        const std::string text = describe_attention();
        page.paragraph(notes.limited(notes.w, page.height(text, notes.w, note)), text, note);
        if (controls_.is_room()) {
            compose_toolbar(page, tools.limited(820, tools.h), match_, controls_);
        }
    }

    [[nodiscard]] std::string describe_attention() const {
        const std::optional<Cell> cell = inspected_cell(controls_, context().input().device());
        const std::string what = cell ? phrase_cell(match_.game(), *cell) : "";
        if (!cell || what.empty()) {
            return phrase_basics(controls_.is_room(), context().input());
        }
        const std::string how =
            controls_.is_room() ? "" : phrase_handling(match_.game().state().board[*cell], context().input());
        return fmt::format("{} · {} {}", name_of(*cell), what, how);
    }

    void compose_side(Page& page, Rect area) {
        compose_heading(page, area);
        sidebar::figures(page, area, match_, context().progress().best(match_.puzzle()));
        if (is_watching()) {
            compose_watching(page, area);
        } else if (match_.win()) {
            compose_win(page, area);
        } else {
            compose_tools(page, area);
        }
    }

    void compose_heading(Page& page, Rect& area) {
        Rect row = area.cut_top(40, 8);
        const auto add_icon = [&](const char* caption, const char* art, std::function<void()> act) {
            widgets::button(
                page, row.cut_right(44, 6),
                {.caption = caption, .activate = std::move(act), .focusable = false, .icon = Sprite{art}});
        };
        if (!is_watching()) {
            add_icon("Menu", "menu", [this] { open_menu(); });
        }
        add_icon("Guide", "help", [this] { context().push(make_guide(context())); });
        widgets::button(page, row.cut_left(118),
                        {.caption = "Back",
                         .activate = [this] { context().pop(); },
                         .shortcut = Action::Back,
                         .focusable = false});

        std::string place = level().author.empty() ? "Custom level" : "By " + level().author;
        if (stop_) {
            place = fmt::format("{} · {} {} of {}", stop_->campaign->title, stop_->campaign->unit,
                                stop_->index + 1, stop_->campaign->puzzles.size());
        }
        widgets::eyebrow(page, area.cut_top(24), place);
        const std::string name = level().name.empty() ? "Untitled" : level().name;
        const TextStyle heading = page.style(type_size::heading, page.theme().text, true);
        page.label(area.cut_top(heading.line_height(), 8), name, page.fitted(name, area.w, heading));
    }

    void action_button(Page& page, Rect box, const char* caption, Action action, bool enabled) {
        widgets::button(page, box,
                        {.caption = caption,
                         .activate = [this, action] { on_action(action); },
                         .shortcut = action,
                         .enabled = enabled,
                         .focusable = false});
    }

    void compose_tools(Page& page, Rect area) {
        const Game& game = match_.game();
        if (level().drift_period) {
            action_button(page, sidebar::drift_clock(page, area, match_, context().preferences().drift_timer),
                          "Wait", Action::Wait, true);
        }
        const Rect lower = area.cut_bottom(widgets::button_height, widgets::gap);
        const Rect upper = area.cut_bottom(widgets::button_height, 14);
        action_button(page, upper.column(0, 2, widgets::gap), "Undo", Action::Undo, game.can_undo());
        action_button(page, upper.column(1, 2, widgets::gap), "Redo", Action::Redo, game.can_redo());
        action_button(page, lower.column(0, 2, widgets::gap), "Hint", Action::Hint, true);
        action_button(page, lower.column(1, 2, widgets::gap), "Restart", Action::Restart, game.can_restart());
        sidebar::message(page, area, match_);
        sidebar::goals(page, area, match_);
    }

    void compose_win(Page& page, Rect area) {
        const Rect lower = area.cut_bottom(widgets::button_height, widgets::gap);
        widgets::button(
            page, area.cut_bottom(58, 14),
            {stop_ ? "Next" : "Done", [this] { go_on(); }, Action::Primary, widgets::Emphasis::Primary});
        widgets::button(page, lower.column(0, 2, widgets::gap),
                        {"Retry", [this] { retry(); }, Action::Restart});
        widgets::button(page, lower.column(1, 2, widgets::gap),
                        {.caption = "Undo",
                         .activate = [this] { take_back_win(); },
                         .shortcut = Action::Undo,
                         .enabled = match_.game().can_undo(),
                         .id = "Undo the win"});
        sidebar::verdict(page, area, match_);
    }

    void compose_watching(Page& page, Rect area) {
        widgets::button(
            page, area.cut_bottom(58, 14),
            {"Try it yourself", [this] { context().pop(); }, Action::Primary, widgets::Emphasis::Primary});
        const TextStyle style = page.style(type_size::body, page.theme().gold);
        const std::string text = match_.win() ? "That is one way to make par. Watching sets no record."
                                              : "Playing the solution. Your own game is kept as it was.";
        page.paragraph(area.cut_bottom(page.height(text, area.w, style), 12), text, style);
        sidebar::goals(page, area, match_);
    }

    void retry() {
        attention().focused.clear();
        match_.restart();
    }

    void take_back_win() {
        attention().focused.clear();
        match_.undo();
    }

    /// To the next level; from the last, to one still to clear; and to the ending when none is left.
    void go_on() {
        context().pop();
        if (!stop_) {
            return;
        }
        const Campaign& campaign = *stop_->campaign;
        const bool is_last = stop_->index + 1 == campaign.puzzles.size();
        if (is_campaign_complete() && (is_last || !was_complete_)) {
            context().push(make_ending(context(), campaign));
            return;
        }
        const Stop next{&campaign, is_last ? next_uncleared(campaign, context().progress(), 0).value_or(0)
                                           : stop_->index + 1};
        context().push(make_play(context(), next.puzzle(), next));
    }

    void watch_solution() {
        if (!match_.par() || match_.par()->status != SolveStatus::Solved) {
            match_.refuse(match_.par() ? "no solution to this level is known"
                                       : "the search for a solution is still running");
            return;
        }
        Puzzle solved = match_.puzzle();
        solved.level.solution = match_.par()->moves;
        context().push(std::make_unique<PlayScreen>(context(), solved, stop_, Match::Mode::Watch));
    }

    void open_menu() {
        match_.catch_up();
        context().push(make_dialog(context(), "Paused", "",
                                   {{"Resume", [] {}},
                                    {"Restart", [this] { match_.restart(); }},
                                    {"Watch the solution", [this] { watch_solution(); }},
                                    {"Guide", [this] { context().push(make_guide(context())); }},
                                    {"Settings", [this] { context().push(make_settings(context())); }},
                                    {"Leave", [this] { context().pop(); }}}));
    }

    std::optional<Stop> stop_;
    Match match_;
    BoardControls controls_;
    bool was_complete_;
    /// Where the board was last composed, which is where the pointer finds it.
    BoardLayout layout_;
};

} // namespace

std::unique_ptr<Screen> make_play(Context& context, const Puzzle& puzzle, std::optional<Stop> stop) {
    return std::make_unique<PlayScreen>(context, puzzle, stop, Match::Mode::Play);
}

} // namespace refract::app
