#include "board/mark_painter.hpp"
#include "screens/play/board_marks.hpp"
#include "screens/play/phrases.hpp"
#include "screens/play/sidebar.hpp"
#include "screens/play/toolbar.hpp"
#include "screens/screens.hpp"
#include "sharing.hpp"
#include "ui/widgets.hpp"

#include "refract/core/keywords.hpp"

#include <fmt/format.h>

namespace refract::app {
namespace {

constexpr float sidebar_width = 320;

/// A level from outside the campaigns gets the mood that suits what is in it.
std::string_view theme_for(const Level& level) {
    if (level.character || !cells_of(level.board, Terrain::Collector).empty()) {
        return room_theme;
    }
    return level.drift_period || !level.story.empty() ? story_theme : default_theme;
}

class PlayScreen final : public Screen {
public:
    PlayScreen(Context& context, const Puzzle& puzzle, Venue venue)
        : Screen(context), venue_(std::move(venue)), match_(context, puzzle, venue_.mode), controls_(match_) {
    }

    [[nodiscard]] std::optional<std::string> theme() const override {
        return venue_.theme.value_or(std::string{theme_for(level())});
    }
    [[nodiscard]] const Level* level_in_view() const override { return &level(); }
    [[nodiscard]] KeyMode key_mode() const override {
        return controls_.is_room() ? KeyMode::Walking : KeyMode::Shortcuts;
    }
    [[nodiscard]] std::optional<float> next_alarm() const override { return match_.next_alarm(); }

    void put_away() override { match_.store_journal(); }

    void advance(float seconds) override {
        const bool has_begun = match_.game().can_undo();
        match_.advance(seconds);
        controls_.follow_moves();
        if (has_begun) {
            match_.skip_story();
        }
    }

    bool on_action(Action action) override {
        if (action == Action::TestRun && venue_.mode == PlayMode::Trial) {
            context().pop();
        }
        if (is_watching()) {
            return false;
        }
        switch (action) {
        case Action::Undo: match_.undo(); return true;
        case Action::Redo: match_.redo(); return true;
        case Action::Restart: match_.restart(); return true;
        case Action::Hint: can_explain() ? match_.explain_hint() : match_.ask_for_hint(); return true;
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
    [[nodiscard]] bool is_watching() const { return venue_.mode == PlayMode::Watch; }
    [[nodiscard]] bool can_explain() const { return venue_.explains && match_.can_explain(); }

    /// Under the board or beside it, whichever leaves the board larger.
    void compose_terminal(Page& page, Rect& area) {
        const auto cell_size = [&](Rect rest) {
            return BoardLayout::fit(rest.inset(16, 38), level().size(), page.pixels_per_unit()).cell;
        };
        Rect beside = area;
        const Rect column = beside.cut_left(250, 12);
        Rect box = area.cut_bottom(
            Terminal::height_for(page, match_.terminal().count_lines(page, area.w, 5) + 1), 2);
        if (cell_size(beside) > cell_size(area)) {
            area = beside;
            box = column.limited(
                column.w, Terminal::height_for(page, match_.terminal().count_lines(page, column.w, 20) + 3));
        }
        match_.terminal().compose(page, box);
        page.add({.id = "Skip story",
                  .box = box,
                  .activate = [this] { match_.skip_story(); },
                  .focusable = false});
    }

    void compose_stage(Page& page, Rect area) {
        const TextStyle note = page.style(15, page.theme().muted, false, Align::Center);
        if (match_.terminal().has_story() || level().drift_period) {
            compose_terminal(page, area);
        }
        area.cut_left(coordinate_room);
        area.cut_top(coordinate_room);
        const Rect tools = controls_.is_room() ? area.cut_bottom(46, 6) : Rect{};
        const Rect notes = area.cut_bottom(
            std::max(34.F, (area.w > 860 && note.size < 16 ? 1.F : 2.F) * note.line_height() + 4), 2);
        layout_ = BoardLayout::fit(area, level().size(), page.pixels_per_unit());
        compose_board(page, layout_, match_, controls_, context());
        if (is_watching() || match_.win()) {
            return;
        }
        const std::string text = describe_attention();
        page.paragraph(notes.limited(notes.w, page.height(text, notes.w, note)), text, note);
        if (controls_.is_room()) {
            compose_toolbar(page, tools, match_, controls_);
        }
    }

    [[nodiscard]] std::string describe_attention() const {
        const std::optional<Cell> cell = inspected_cell(controls_, context().input().device());
        const std::string what = cell ? phrase_cell(match_.game(), *cell) : "";
        if (!cell || what.empty()) {
            return phrase_basics(match_.game().state(), context().input());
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
        const bool is_trial = venue_.mode == PlayMode::Trial;
        // With something selected, the key lets go of that first.
        const auto way_back = controls_.selected() && level().character && !match_.win()
                                  ? std::nullopt
                                  : std::optional{Action::Back};
        widgets::button(page, row.cut_left(is_trial ? 136 : 118),
                        {.caption = is_trial ? "Design" : "Back",
                         .activate = [this] { context().pop(); },
                         .shortcut = is_trial ? Action::TestRun : way_back,
                         .focusable = false});

        widgets::eyebrow(page, area.cut_top(24), venue_.place);
        const std::string name = shown_name(level());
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
        action_button(page, lower.column(0, 2, widgets::gap), can_explain() ? "Why?" : "Hint", Action::Hint,
                      true);
        action_button(page, lower.column(1, 2, widgets::gap), "Restart", Action::Restart, game.can_restart());
        sidebar::message(page, area, match_);
        sidebar::goals(page, area, match_);
    }

    void compose_win(Page& page, Rect area) {
        const Rect lower = area.cut_bottom(widgets::button_height, widgets::gap);
        const Rect extra = venue_.extra ? area.cut_bottom(widgets::button_height, widgets::gap) : Rect{};
        const auto go_on = [this] {
            context().pop();
            venue_.onward.act();
        };
        widgets::button(page, area.cut_bottom(58, 14),
                        {venue_.onward.caption, go_on, Action::Primary, widgets::Emphasis::Primary});
        if (venue_.extra) {
            widgets::button(page, extra, {venue_.extra->caption, venue_.extra->act});
        }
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
            {"Stop watching", [this] { context().pop(); }, Action::Primary, widgets::Emphasis::Primary});
        const TextStyle style = page.style(type_size::body, page.theme().gold);
        const std::string text = match_.win() ? "That is one way to make par. Watching sets no record."
                                              : "Playing the solution. Nothing of yours is changed.";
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

    void watch_solution() {
        if (!match_.par() || match_.par()->status != SolveStatus::Solved) {
            match_.refuse(match_.par() ? "no solution to this level is known"
                                       : "the search for a solution is still running");
            return;
        }
        Puzzle solved = match_.puzzle();
        solved.level.solution = match_.par()->moves;
        context().push(make_play(context(), solved, {venue_.place, venue_.theme, PlayMode::Watch}));
    }

    void open_menu() {
        match_.catch_up();
        context().push(
            make_dialog(context(), "Paused", "",
                        {{"Resume", [] {}},
                         {"Restart", [this] { match_.restart(); }},
                         {"Watch the solution", [this] { watch_solution(); }},
                         {"Copy share code", [this] { copy_code(context(), level()); }},
                         {"Paste a code", [this] { import_clipboard(context()); }},
                         {"Guide", [this] { context().push(make_guide(context())); }},
                         {"Settings", [this] { context().push(make_settings(context())); }},
                         {"Edit a copy in the Lab", [this] { edit_as_new(context(), as_copy(level())); }},
                         {"Leave", [this] { context().pop(); }}}));
    }

    Venue venue_;
    Match match_;
    BoardControls controls_;
    /// Where the board was last composed, which is where the pointer finds it.
    BoardLayout layout_;
};

} // namespace

std::unique_ptr<Screen> make_play(Context& context, const Puzzle& puzzle, Venue venue) {
    return std::make_unique<PlayScreen>(context, puzzle, std::move(venue));
}

} // namespace refract::app
