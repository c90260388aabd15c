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
        // The table may take up to this share of its column, and the buttons and the message have the rest.
        Rect top = area;
        top.h *= page_.is_upright() ? 0.68F : 0.43F;
        if (!page_.is_upright() || scene_.is_in_play()) {
            const float before = top.y;
            page_.silently([&] { compose_case_table(page_, top, scene_); });
            area.cut_top(top.y - before);
        }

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

    void compose_tools(Rect area) {
        compose_tool_row(page_, area, scene_, side_.show_checkpoints);
        if (scene_.is_noting()) {
            page_.silently([&] { sidebar::note_palette(page_, area, scene_); });
        } else if (level().drift_period) {
            page_.silently([&] {
                widgets::button(page_, sidebar::drift_clock(page_, area, scene_),
                                scene_.sending("wait", tr("Wait"), Command::Wait),
                                {.shortcut = scene_.shortcut(Command::Wait), .focusable = false});
            });
        }
        if (side_.searching && !scene_.is_noting()) {
            sidebar::search(page_, area, session_, *side_.searching);
        }
        compose_reading(area);
    }

    /// Adds what is only read: the message, and above it the console and the goals.
    void compose_reading(Rect area) {
        area = second_column_.value_or(area);
        // The narrator tells the message and the goals, but knows nothing of tips.
        page_.narrate(scene_.is_in_play() ? tip_for(scene_) : "");
        page_.silently([&] { sidebar::message(page_, area, scene_); });
        page_.silently([&] {
            compose_console(area);
            sidebar::goals(page_, area, scene_);
        });
    }

    void compose_console(Rect& area) {
        const StoryConsole& console = scene_.view.console();
        const bool holds_clock = level().drift_period && scene_.preferences.drift_timer;
        // A hint or the notes may need all the room.
        const bool has_room = !session_.message() && !scene_.is_noting();
        if (const auto box = console.compose(page_, area, has_room && !scene_.is_under_way(), holds_clock)) {
            const Choice& skip = side_.skip_story;
            page_.add({.id = skip.id,
                       .name = skip.caption,
                       .box = *box,
                       .activate = skip.act,
                       .focusable = false,
                       .key = Action::Wait});
        }
    }

    void compose_win(Rect area) {
        const PlayOptions& options = side_.options;
        Rect icons = area.cut_bottom(tool_row_height, 6).cut_top(tool_height);
        const Rect extra = options.extra ? area.cut_bottom(tool_height, 6) : Rect{};
        // A player who won by trial may want to know how reasoning would have got there.
        const bool offers_reasoning = scene_.has_tray() && !level().is_build;
        // A finger cannot point at an icon to ask what it does.
        const bool names_reasoning = offers_reasoning && scene_.input.device() == Device::Touch;
        const Rect second = level().is_build || names_reasoning ? area.cut_bottom(tool_height, 6) : Rect{};
        const auto go_on = [&screens = side_.screens, &options] {
            screens.back();
            options.onward.act();
        };
        widgets::button(page_, area.cut_bottom(tool_height, 8),
                        {options.onward.id, options.onward.caption, go_on},
                        {Action::Primary, widgets::Outlined});
        if (level().is_build) {
            widgets::button(page_, second,
                            scene_.sending("keep-building", tr("Keep building"), Command::KeepBuilding));
        }
        if (names_reasoning) {
            widgets::button(page_, second, side_.watch_reasoning);
        }
        if (options.extra) {
            widgets::button(page_, extra, *options.extra);
        }
        const bool has_reasoning_icon = offers_reasoning && !names_reasoning;
        const float width = icons.w / (has_reasoning_icon ? 4.F : 3.F);
        const auto add_icon = [&](const Choice& choice, const char* icon, std::optional<Action> key,
                                  bool is_enabled) {
            widgets::button(
                page_, icons.cut_left(width).inset(3, 0), choice,
                {.shortcut = key, .emphasis = widgets::Quiet, .enabled = is_enabled, .icon = Sprite{icon}});
        };
        add_icon(scene_.sending("undo-the-win", tr("Undo"), Command::Undo), "undo",
                 scene_.shortcut(Command::Undo), session_.game().can_undo());
        add_icon(scene_.sending("retry", tr("Retry"), Command::Restart), "restart",
                 scene_.shortcut(Command::Restart), true);
        if (has_reasoning_icon) {
            add_icon(side_.watch_reasoning, "play", std::nullopt, true);
        }
        add_icon(side_.show_solution, "share", std::nullopt, true);
        sidebar::win_card(page_, second_column_.value_or(area), session_);
    }

    void compose_watching(Rect area, const Playback& playback) {
        widgets::button(page_, area.cut_bottom(tool_height, 6),
                        {"stop-watching", tr("Stop watching"), side_.screens.going_back()},
                        {.shortcut = Action::Back, .focusable = false});
        const Rect row = area.cut_bottom(widgets::button_height, 4);
        const auto add = [&](int column, const Choice& choice, const Sprite& icon, bool enabled) {
            constexpr std::array keys{Action::Left, Action::Primary, Action::Right};
            widgets::button(page_, row.column(column, 3, 6), choice,
                            {.shortcut = keys.at(static_cast<std::size_t>(column)),
                             .emphasis = column == 1 ? widgets::Primary : widgets::Normal,
                             .enabled = enabled,
                             .focusable = false,
                             .icon = icon});
        };
        add(0, scene_.sending("step-back", tr("Step back"), Command::StepBack),
            {.name = "step", .degrees = 180}, playback.count_shown() > 0);
        add(1, scene_.sending("pause", tr("Pause or play"), Command::PauseOrPlay),
            {playback.is_paused() || playback.is_over() ? "play" : "pause"}, true);
        add(2, scene_.sending("step-on", tr("Step forward"), Command::StepOn), {"step"},
            playback.count_shown() < playback.count_steps());
        const TextStyle style = page_.style(type_size::small, page_.theme().muted, false, Align::Center);
        page_.label(area.cut_bottom(style.line_height() + 6, 4),
                    playback.count_shown() == 0
                        ? tr("Your own game stays as it is.")
                        : tr("Step {number} of {total}", playback.count_shown(), playback.count_steps()),
                    style);
        compose_reading(area);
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
