#include "screens/play/parts.hpp"
#include "sharing.hpp"

namespace refract::app {
namespace {

constexpr float tool_height = 46;

class SidePanel {
public:
    SidePanel(Page& page, const BoardScene& scene, const SideScene& side)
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

    [[nodiscard]] Choice acting(const char* id, const Phrase& caption, Action action) const {
        return {id, caption, [act = side_.act, action] { act(action); }};
    }

    void action_button(Rect box, const char* id, const Phrase& caption, Action action, bool enabled) {
        widgets::button(page_, box, acting(id, caption, action),
                        {.shortcut = action, .enabled = enabled, .focusable = false});
    }

    /// It says when the next hint gives much away, or acts.
    [[nodiscard]] Phrase hint_caption() const {
        if (const auto* const lost = session_.message_as<DeadEnd>()) {
            return lost->undos == 0 ? tr("Start over") : tr("Undo {moves}", lost->undos);
        }
        if (session_.is_offering()) {
            return tr("Do it");
        }
        if (session_.ladder()) {
            const std::array captions{tr("Hint"), tr("Hint"), tr("The idea"), tr("A piece")};
            return captions.at(
                static_cast<std::size_t>(session_.ladder()->next_rung(session_.game().state().board)));
        }
        if (!session_.tutor().has_begun() || !session_.message()) {
            return tr("Hint");
        }
        return std::visit(Overloaded{[this](const Deduction&) {
                                         return session_.message_as<CellHint>() != nullptr ? tr("Why?")
                                                                                           : tr("Go on");
                                     },
                                     [](const Instruction&) { return tr("The move"); },
                                     [](const auto& /*other*/) { return tr("How?"); }},
                          session_.tutor().upcoming());
    }

    void compose_heading(Rect& area) {
        Rect row = area.cut_top(40, 8);
        if (session_.mode() != PlayMode::Watch) {
            widgets::button(page_, row.cut_right(44, 6), acting("menu", tr("Menu"), Action::Menu),
                            {.focusable = false, .icon = Sprite{"menu"}});
        }
        widgets::button(page_, row.cut_right(44, 6),
                        {"guide", tr("Guide"), side_.screens.going_to(Destination::Guide)},
                        {.focusable = false, .icon = Sprite{"help"}});
        const bool is_trial = session_.mode() == PlayMode::Trial;
        // With something selected or held, the key lets go of that first.
        const bool has_hold = (scene_.controls.selected() && level().character) || scene_.is_holding() ||
                              scene_.notes.is_open() || (session_.is_helping() && !scene_.playback);
        const auto way_back = has_hold && !session_.win() ? std::nullopt : std::optional{Action::Back};
        widgets::button(page_, row.cut_left(is_trial ? 136 : 118),
                        {"back", is_trial ? tr_in("back to designing", "Design") : tr("Back"),
                         side_.screens.going_back()},
                        {.shortcut = is_trial ? Action::TestRun : way_back, .focusable = false});

        widgets::eyebrow(page_, area.cut_top(24), side_.options.heading);
        const TextStyle heading = page_.style(type_size::heading, page_.theme().text, true);
        page_.fitted_label(area.cut_top(heading.line_height(), 8), words::title_of(session_.puzzle()),
                           heading);
    }

    void compose_aids(Rect row) {
        const Notebook& notebook = session_.notebook();
        const bool is_open = scene_.notes.is_open();
        const bool on_triggers = is_open && scene_.input.device() == Device::Controller;
        const auto add = [&](int column, const Choice& choice, Action shown, bool is_selected, bool enabled) {
            widgets::button(
                page_, row.column(column, 3, 6), choice,
                {on_triggers ? on_trigger(shown) : shown, widgets::selected_if(is_selected), enabled, false});
        };
        add(0, acting("notes", tr("Notes"), Action::Notes), Action::Notes, is_open, true);
        add(1,
            acting("keep",
                   notebook.is_at_checkpoint() ? tr_in("checkpoint", "Kept") : tr_in("checkpoint", "Keep"),
                   Action::Keep),
            Action::Keep, notebook.is_at_checkpoint(), true);
        add(2, acting("return", tr_in("checkpoint", "Return"), Action::Return), Action::Return, false,
            notebook.can_return());
    }

    void compose_tools(Rect area) {
        const Game& game = session_.game();
        const Notebook& notebook = session_.notebook();
        const bool is_noting = scene_.notes.is_open();
        if (is_noting) {
            sidebar::note_palette(page_, area, side_.notes);
        } else if (side_.searching) {
            sidebar::search(page_, area, session_, *side_.searching);
        }
        if (level().drift_period && !is_noting) {
            action_button(sidebar::drift_clock(page_, area, scene_), "wait", tr("Wait"), Action::Wait, true);
        }
        const Rect lower = area.cut_bottom(tool_height, 6);
        const Rect upper = area.cut_bottom(tool_height, 6);
        compose_aids(area.cut_bottom(tool_height, 12));
        action_button(upper.column(0, 2, 6), "undo", tr("Undo"), Action::Undo,
                      is_noting ? notebook.can_undo() : game.can_undo());
        action_button(upper.column(1, 2, 6), "redo", tr("Redo"), Action::Redo,
                      is_noting ? notebook.can_redo() : game.can_redo());
        action_button(lower.column(0, 2, 6), "hint", hint_caption(), Action::Hint, true);
        is_noting ? action_button(lower.column(1, 2, 6), "clear-notes", tr_in("erase", "Clear"),
                                  Action::Restart, notebook.markup() != Markup{})
                  : action_button(lower.column(1, 2, 6), "restart", tr("Restart"), Action::Restart,
                                  game.can_restart());
        area = second_column_.value_or(area);
        sidebar::message(page_, area, scene_, side_.dismiss_hint);
        if (scene_.tray) {
            sidebar::scenery(page_, area, session_, scene_.view.light(), scene_.idle);
        }
        sidebar::goals(page_, area, session_, scene_.view.light());
    }

    void compose_win(Rect area) {
        const PlayOptions& options = side_.options;
        const Rect lower = area.cut_bottom(widgets::button_height, widgets::gap);
        const Rect extra = options.extra ? area.cut_bottom(widgets::button_height, widgets::gap) : Rect{};
        const auto go_on = [&screens = side_.screens, &options] {
            screens.back();
            options.onward.act();
        };
        widgets::button(page_, area.cut_bottom(58, 14), {options.onward.id, options.onward.caption, go_on},
                        {Action::Primary, widgets::Primary});
        if (options.extra) {
            widgets::button(page_, extra, *options.extra);
        }
        widgets::button(page_, lower.column(0, 2, widgets::gap),
                        acting("retry", tr("Retry"), Action::Restart), {Action::Restart});
        widgets::button(page_, lower.column(1, 2, widgets::gap),
                        acting("undo-the-win", tr("Undo"), Action::Undo),
                        {.shortcut = Action::Undo, .enabled = session_.game().can_undo()});
        sidebar::win_card(page_, second_column_.value_or(area), session_);
    }

    void compose_watching(Rect area, const Playback& playback) {
        widgets::button(page_, area.cut_bottom(tool_height, 6),
                        {"stop-watching", tr("Stop watching"), side_.screens.going_back()},
                        {.shortcut = Action::Back, .focusable = false});
        const Rect row = area.cut_bottom(widgets::button_height, 4);
        const auto add = [&](int column, const char* id, Action action, const Sprite& icon, bool enabled) {
            const std::array names{tr("Step back"), tr("Pause or play"), tr("Step on")};
            widgets::button(page_, row.column(column, 3, 6),
                            acting(id, names.at(static_cast<std::size_t>(column)), action),
                            {.emphasis = column == 1 ? widgets::Primary : widgets::Normal,
                             .enabled = enabled,
                             .focusable = false,
                             .icon = icon});
        };
        add(0, "step-back", Action::Left, {.name = "step", .degrees = 180}, playback.count_shown() > 0);
        add(1, "pause", Action::Primary, {playback.is_paused() || playback.is_over() ? "play" : "pause"},
            true);
        add(2, "step-on", Action::Right, {"step"}, playback.count_shown() < playback.count_steps());
        const TextStyle style = page_.style(type_size::small, page_.theme().muted, false, Align::Center);
        page_.label(area.cut_bottom(style.line_height() + 6, 4),
                    playback.count_shown() == 0
                        ? tr("Nothing of yours is changed.")
                        : tr("Step {number} of {total}", playback.count_shown(), playback.count_steps()),
                    style);
        area = second_column_.value_or(area);
        sidebar::message(page_, area, scene_);
        sidebar::goals(page_, area, session_, scene_.view.light());
    }

    Page& page_;
    const BoardScene& scene_;
    const SideScene& side_;
    const PlaySession& session_;
    /// Under the board, what is only read has a column of its own.
    std::optional<Rect> second_column_;
};

} // namespace

void compose_side(Page& page, Rect area, const BoardScene& scene, const SideScene& side) {
    SidePanel{page, scene, side}.compose(area);
}

} // namespace refract::app
