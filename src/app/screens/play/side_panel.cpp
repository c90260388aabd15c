#include "screens/play/parts.hpp"
#include "sharing.hpp"

namespace refract::app {
namespace {

class SidePanel {
public:
    SidePanel(Page& page, const BoardScene& scene, const SideScene& side)
        : page_(page), scene_(scene), side_(side), session_(scene.session) {}

    void compose(Rect area) {
        compose_heading(area);
        sidebar::figures(page_, area, session_);
        if (session_.mode() == PlayMode::Watch) {
            compose_watching(area);
        } else if (session_.win()) {
            compose_win(area);
        } else {
            compose_tools(area);
        }
    }

private:
    [[nodiscard]] const Level& level() const { return session_.game().level(); }

    [[nodiscard]] Choice acting(const char* id, const char* caption, Action action) const {
        return {id, caption, [act = side_.act, action] { act(action); }};
    }

    void action_button(Rect box, const char* id, const char* caption, Action action, bool enabled) {
        widgets::button(page_, box, acting(id, caption, action),
                        {.shortcut = action, .enabled = enabled, .focusable = false});
    }

    [[nodiscard]] const char* hint_caption() const {
        if (!session_.ladder()) {
            return side_.can_explain ? "Why?" : "Hint";
        }
        // It says when the next one gives much away.
        constexpr std::array captions{"Hint", "Hint", "The idea", "A piece"};
        return captions.at(
            static_cast<std::size_t>(session_.ladder()->next_rung(session_.game().state().board)));
    }

    void compose_heading(Rect& area) {
        Rect row = area.cut_top(40, 8);
        if (session_.mode() != PlayMode::Watch) {
            widgets::button(page_, row.cut_right(44, 6), acting("menu", "", Action::Menu),
                            {.focusable = false, .icon = Sprite{"menu"}});
        }
        widgets::button(page_, row.cut_right(44, 6),
                        {"guide", "", side_.screens.going_to(Destination::Guide)},
                        {.focusable = false, .icon = Sprite{"help"}});
        const bool is_trial = session_.mode() == PlayMode::Trial;
        // With something selected or held, the key lets go of that first.
        const bool has_hold =
            (scene_.controls.selected() && level().character) || (scene_.tray && scene_.tray->held());
        const auto way_back = has_hold && !session_.win() ? std::nullopt : std::optional{Action::Back};
        widgets::button(page_, row.cut_left(is_trial ? 136 : 118),
                        {"back", is_trial ? "Design" : "Back", side_.screens.going_back()},
                        {.shortcut = is_trial ? Action::TestRun : way_back, .focusable = false});

        widgets::eyebrow(page_, area.cut_top(24), side_.options.heading);
        const TextStyle heading = page_.style(type_size::heading, page_.theme().text, true);
        page_.fitted_label(area.cut_top(heading.line_height(), 8), shown_name(level()), heading);
    }

    void compose_tools(Rect area) {
        const Game& game = session_.game();
        if (side_.searching) {
            sidebar::search(page_, area, session_, *side_.searching);
        }
        if (level().drift_period) {
            action_button(sidebar::drift_clock(page_, area, session_, side_.is_drift_timed), "wait", "Wait",
                          Action::Wait, true);
        }
        const Rect lower = area.cut_bottom(widgets::button_height, widgets::gap);
        const Rect upper = area.cut_bottom(widgets::button_height, 14);
        action_button(upper.column(0, 2, widgets::gap), "undo", "Undo", Action::Undo, game.can_undo());
        action_button(upper.column(1, 2, widgets::gap), "redo", "Redo", Action::Redo, game.can_redo());
        action_button(lower.column(0, 2, widgets::gap), "hint", hint_caption(), Action::Hint, true);
        action_button(lower.column(1, 2, widgets::gap), "restart", "Restart", Action::Restart,
                      game.can_restart());
        sidebar::message(page_, area, session_);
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
        widgets::button(page_, lower.column(0, 2, widgets::gap), acting("retry", "Retry", Action::Restart),
                        {Action::Restart});
        widgets::button(page_, lower.column(1, 2, widgets::gap), acting("undo-the-win", "Undo", Action::Undo),
                        {.shortcut = Action::Undo, .enabled = session_.game().can_undo()});
        sidebar::win_card(page_, area, session_);
    }

    void compose_watching(Rect area) {
        widgets::button(page_, area.cut_bottom(58, 14),
                        {"stop-watching", "Stop watching", side_.screens.going_back()},
                        {Action::Primary, widgets::Primary});
        const TextStyle style = page_.style(type_size::body, page_.theme().gold);
        const std::string text =
            session_.win() ? (session_.par() ? "That is one way to make par. Watching sets no record."
                                             : "That is the best win known. Watching sets no record.")
                           : "Playing the solution. Nothing of yours is changed.";
        page_.paragraph(area.cut_bottom(page_.height(text, area.w, style), 12), text, style);
        sidebar::goals(page_, area, session_, scene_.view.light());
    }

    Page& page_;
    const BoardScene& scene_;
    const SideScene& side_;
    const PlaySession& session_;
};

} // namespace

void compose_side(Page& page, Rect area, const BoardScene& scene, const SideScene& side) {
    SidePanel{page, scene, side}.compose(area);
}

} // namespace refract::app
