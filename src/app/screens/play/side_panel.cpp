#include "screens/play/parts.hpp"
#include "sharing.hpp"

namespace refract::app {
namespace {

constexpr float tool_height = 46;

/// The work of one call to `compose_side`.
class SidePanel {
public:
    SidePanel(Page& page, const PlayScene& scene, const SideUses& side)
        : page_(page), scene_(scene), side_(side), session_(scene.session) {}

    void compose(Rect area) {
        if (page_.is_upright()) {
            second_column_ = area.cut_right(area.w / 2 - 14, 28);
        }
        compose_heading(area);
        sidebar::figures(page_, area, session_);
        if (scene_.playback) {
            compose_watching(area, *scene_.playback);
        } else if (session_.win()) {
            compose_win(area);
        } else {
            compose_tools(area);
        }
    }

private:
    [[nodiscard]] const Level& level() const { return session_.game().level(); }

    void command_button(Rect box, const char* id, const Phrase& caption, Command command, bool enabled = true,
                        widgets::Emphasis emphasis = widgets::Normal) {
        widgets::button(page_, box, scene_.sending(id, caption, command),
                        {.shortcut = scene_.shortcut(command),
                         .emphasis = emphasis,
                         .enabled = enabled,
                         .focusable = false});
    }

    /// The Hint button's caption warns when the next hint gives much away, or acts.
    [[nodiscard]] Phrase hint_caption() const {
        if (const auto* const dead_end = session_.message_as<DeadEnd>()) {
            return dead_end->undos == 0 ? tr("Start over") : tr("Undo {moves}", dead_end->undos);
        }
        if (session_.is_offering()) {
            return tr("Do it");
        }
        const NextHint next = session_.hints().next();

        // The captions below follow on from the hint on show, and make no sense without one.
        if (next == NextHint::Other || !session_.message()) {
            return tr("Hint");
        }
        if (next == NextHint::Reason) {
            const bool asks_why = session_.message_as<CellHint>() != nullptr ||
                                  session_.message_as<PlacementCheck>() != nullptr;
            return asks_why ? tr("Why?") : tr("Go on");
        }
        return next == NextHint::TheMove ? tr("The move") : tr("How?");
    }

    void compose_heading(Rect& area) {
        Rect row = area.cut_top(40, 8);
        if (session_.mode() != PlayMode::Watch) {
            widgets::button(page_, row.cut_right(44, 6), side_.open_menu,
                            {.focusable = false, .icon = Sprite{"menu"}});
        }
        widgets::button(page_, row.cut_right(44, 6),
                        {"guide", tr("Guide"), side_.screens.going_to(Destination::Guide)},
                        {.focusable = false, .icon = Sprite{"help"}});
        const bool is_trial = session_.mode() == PlayMode::Trial;
        // The key is shown only while it would leave the level, and not first close or let go of something.
        const auto way_back = scene_.intent_of(Command::Back) ? std::nullopt : std::optional{Action::Back};
        widgets::button(page_, row.cut_left(is_trial ? 136 : 118),
                        {"back", is_trial ? tr_in("back to designing", "Design") : tr("Back"),
                         side_.screens.going_back()},
                        {.shortcut = is_trial ? Action::TestRun : way_back, .focusable = false});

        widgets::eyebrow(page_, area.cut_top(24), side_.options.heading);
        const TextStyle heading = page_.style(type_size::heading, page_.theme().text, true);
        page_.fitted_label(area.cut_top(heading.line_height(), 8), words::title_of(session_.puzzle()),
                           heading);
    }

    void compose_note_buttons(Rect row) {
        const Notebook& notebook = session_.notebook();
        const bool is_kept = notebook.is_at_checkpoint();
        command_button(row.column(0, 3, 6), "notes", tr("Notes"), Command::OpenOrCloseNotes, true,
                       widgets::selected_if(scene_.is_noting()));
        command_button(row.column(1, 3, 6), "keep",
                       is_kept ? tr_in("checkpoint", "Kept") : tr_in("checkpoint", "Keep"),
                       Command::ToggleCheckpoint, true, widgets::selected_if(is_kept));
        command_button(row.column(2, 3, 6), "return", tr_in("checkpoint", "Return"),
                       Command::ReturnToCheckpoint, notebook.can_return());
    }

    void compose_tools(Rect area) {
        const Game& game = session_.game();
        const Notebook& notebook = session_.notebook();
        const bool is_noting = scene_.is_noting();
        if (is_noting) {
            sidebar::note_palette(page_, area, scene_);
        } else if (side_.searching) {
            sidebar::search(page_, area, session_, *side_.searching);
        }
        if (level().drift_period && !is_noting) {
            command_button(sidebar::drift_clock(page_, area, scene_), "wait", tr("Wait"), Command::Wait);
        }
        const Rect lower = area.cut_bottom(tool_height, 6);
        const Rect upper = area.cut_bottom(tool_height, 6);
        compose_note_buttons(area.cut_bottom(tool_height, 12));
        command_button(upper.column(0, 2, 6), "undo", tr("Undo"),
                       is_noting ? Command::UndoNote : Command::Undo,
                       is_noting ? notebook.can_undo() : game.can_undo());
        command_button(upper.column(1, 2, 6), "redo", tr("Redo"),
                       is_noting ? Command::RedoNote : Command::Redo,
                       is_noting ? notebook.can_redo() : game.can_redo());
        command_button(lower.column(0, 2, 6), "hint", hint_caption(), Command::Hint);
        if (is_noting) {
            command_button(lower.column(1, 2, 6), "clear-notes", tr_in("erase", "Clear"), Command::ClearNotes,
                           notebook.markup() != Markup{});
        } else {
            command_button(lower.column(1, 2, 6), "restart", tr("Restart"), Command::Restart,
                           game.can_restart());
        }

        area = second_column_.value_or(area);
        sidebar::message(page_, area, scene_);
        if (scene_.has_tray()) {
            sidebar::scenery(page_, area, scene_);
        }
        sidebar::goals(page_, area, scene_);
    }

    void compose_win(Rect area) {
        const PlayOptions& options = side_.options;
        const Rect lower = area.cut_bottom(widgets::button_height, widgets::gap);
        const Rect extra = options.extra ? area.cut_bottom(widgets::button_height, widgets::gap) : Rect{};
        // A player who won by trial may want to know how reasoning would have got there.
        const Rect reasons =
            scene_.has_tray() ? area.cut_bottom(widgets::button_height, widgets::gap) : Rect{};
        const auto go_on = [&screens = side_.screens, &options] {
            screens.back();
            options.onward.act();
        };
        widgets::button(page_, area.cut_bottom(58, 14), {options.onward.id, options.onward.caption, go_on},
                        {Action::Primary, widgets::Primary});
        if (options.extra) {
            widgets::button(page_, extra, *options.extra);
        }
        if (scene_.has_tray()) {
            widgets::button(page_, reasons, side_.watch_reasoning);
        }
        widgets::button(page_, lower.column(0, 2, widgets::gap),
                        scene_.sending("retry", tr("Retry"), Command::Restart),
                        {scene_.shortcut(Command::Restart)});
        widgets::button(page_, lower.column(1, 2, widgets::gap),
                        scene_.sending("undo-the-win", tr("Undo"), Command::Undo),
                        {.shortcut = scene_.shortcut(Command::Undo), .enabled = session_.game().can_undo()});
        sidebar::win_card(page_, second_column_.value_or(area), session_);
    }

    void compose_watching(Rect area, const Playback& playback) {
        widgets::button(page_, area.cut_bottom(tool_height, 6),
                        {"stop-watching", tr("Stop watching"), side_.screens.going_back()},
                        {.shortcut = Action::Back, .focusable = false});
        const Rect row = area.cut_bottom(widgets::button_height, 4);
        const auto add = [&](int column, const Choice& choice, const Sprite& icon, bool enabled) {
            widgets::button(page_, row.column(column, 3, 6), choice,
                            {.emphasis = column == 1 ? widgets::Primary : widgets::Normal,
                             .enabled = enabled,
                             .focusable = false,
                             .icon = icon});
        };
        add(0, scene_.sending("step-back", tr("Step back"), Command::StepBack),
            {.name = "step", .degrees = 180}, playback.count_shown() > 0);
        add(1, scene_.sending("pause", tr("Pause or play"), Command::PauseOrPlay),
            {playback.is_paused() || playback.is_over() ? "play" : "pause"}, true);
        add(2, scene_.sending("step-on", tr("Step on"), Command::StepOn), {"step"},
            playback.count_shown() < playback.count_steps());
        const TextStyle style = page_.style(type_size::small, page_.theme().muted, false, Align::Center);
        page_.label(area.cut_bottom(style.line_height() + 6, 4),
                    playback.count_shown() == 0
                        ? tr("Nothing of yours is changed.")
                        : tr("Step {number} of {total}", playback.count_shown(), playback.count_steps()),
                    style);
        area = second_column_.value_or(area);
        sidebar::message(page_, area, scene_);
        sidebar::goals(page_, area, scene_);
    }

    Page& page_;
    const PlayScene& scene_;
    const SideUses& side_;
    const PlaySession& session_;
    /// On an upright page, what is only read has a column of its own, beside the buttons.
    std::optional<Rect> second_column_;
};

} // namespace

void compose_side(Page& page, Rect area, const PlayScene& scene, const SideUses& side) {
    SidePanel{page, scene, side}.compose(area);
}

} // namespace refract::app
