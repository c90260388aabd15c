#include "screens/listening.hpp"
#include "screens/play/play_menus.hpp"
#include "screens/play/play_speech.hpp"
#include "screens/play/setting.hpp"
#include "screens/play/stage.hpp"
#include "screens/screens.hpp"
#include "screens/search_progress.hpp"

#include "refract/words/sentences.hpp"

#include <cmath>

namespace refract::app {
namespace {

constexpr float sidebar_width = 288;
constexpr float upright_panel_height = 400;

/// The one screen on which every level is played or watched. It connects the devices to the `Controls`, and
/// the session to its `PlayView`. What an input means is decided by `interpret`, and never here.
class PlayScreen final : public Screen {
public:
    PlayScreen(Navigator& screens, PlayUses uses, const Puzzle& puzzle, PlayOptions options)
        : Screen(screens), uses_(uses), options_(std::move(options)),
          session_(puzzle, options_.mode, uses.profile.progress, uses.tasks, options_.known),
          controls_(session_, uses.tasks), view_(session_, uses.audio, uses.redraw),
          tutor_(session_, uses.profile.progress, uses.profile.preferences) {
        if (const std::optional<Phrase> fault = session_.resume_fault()) {
            uses.notices.post(
                tr("The saved game does not fit this level ({cause}), so it starts afresh.", *fault));
        }
    }

    [[nodiscard]] Role role() const override { return Role::Level; }
    [[nodiscard]] std::optional<std::string> theme() const override {
        return options_.theme && !level().look ? *options_.theme : theme_of(level());
    }
    [[nodiscard]] const Level* level_in_view() const override { return &level(); }
    [[nodiscard]] Phrase introduction() const override { return speech_.introduction(); }
    [[nodiscard]] bool carries_pieces() const override {
        return context_of(controls_.state()) == BindingContext::InHand;
    }

    [[nodiscard]] KeyMode key_mode() const override {
        if (session_.win() && !controls_.playback()) {
            return KeyMode::Menu;
        }
        return scene().is_room() ? KeyMode::Walking : KeyMode::Board;
    }

    [[nodiscard]] ControlSet control_set() const override {
        switch (context_of(controls_.state())) {
        case BindingContext::InPlayback: return ControlSet::Watching;
        case BindingContext::InNotes: return ControlSet::Notes;
        case BindingContext::WithTray:
        case BindingContext::InHand: return level().is_circuit() ? ControlSet::Circuit : ControlSet::Tray;
        case BindingContext::OnBoard: break;
        }
        if (scene().is_room()) {
            return ControlSet::Room;
        }
        return level().drift_period ? ControlSet::Drift : ControlSet::Sockets;
    }

    [[nodiscard]] std::optional<float> next_alarm() const override {
        // Waking a moment late makes sure that the time is really up.
        constexpr float margin = 0.005F;
        if (const auto alarm = search_redraw_alarm(session_.search(), uses_.redraw)) {
            return alarm;
        }
        if (showcase_.steps_left > 0) {
            return showcase_.wait + margin;
        }
        const std::optional<float> next_way = view_.reason_clock().until_next_way();
        if (const auto wait = controls_.playback() ? controls_.playback()->until_next_step() : std::nullopt) {
            return std::min(wait->count(), next_way.value_or(wait->count())) + margin;
        }
        if (next_way) {
            return *next_way + margin;
        }
        // The countdown's number changes on each whole second.
        if (const auto left = session_.countdown()) {
            return std::fmod(PlaySession::Seconds{*left}.count(), 1.F) + margin;
        }
        return std::nullopt;
    }

    /// A gap in the main loop of more than a second does not count as time, so the wait for the next tool
    /// takes many checks.
    [[nodiscard]] std::optional<float> next_check() const override {
        return tutor_.until_next() && uses_.redraw.is_in_front() ? std::optional{1.F} : std::nullopt;
    }

    void on_storage_change() override { session_.follow_progress(); }

    void store_pending_changes() override {
        follow_session();
        session_.store_journal();
    }

    void advance(float seconds) override {
        const bool clock_runs = uses_.profile.preferences.drift_timer && uses_.redraw.is_in_front() &&
                                view_.console().has_started() && !scene().is_noting();
        session_.advance(PlaySession::Seconds{seconds}, clock_runs);
        controls_.advance(PlaySession::Seconds{uses_.redraw.is_hidden ? 0 : seconds});
        advance_showcase(seconds);
        follow_session();
        if (tutor_.advance(PlaySession::Seconds{uses_.redraw.is_in_front() ? seconds : 0})) {
            uses_.profile.save_soon();
            uses_.redraw.keep_drawing(0);
        }
        view_.advance(seconds, route_pointed_at(scene()));
        pointer_.advance(uses_.redraw.idle().reduced_motion ? 1 : seconds);
    }

    bool on_action(Action action) override {
        if (action == Action::TestRun && options_.mode == PlayMode::Trial) {
            screens().back();
        }
        if (action == Action::Menu && !controls_.playback()) {
            // A lesson that has stepped back can be read again in the menu.
            menus_.open_pause_menu(scene().is_under_way() ? words::level_text(level().lesson) : "",
                                   stage_.camera().has_buttons());
            return true;
        }
        if (const std::optional<words::Question> question = question_of(action);
            question && uses_.notices.is_spoken()) {
            follow_session();
            speech_.answer(*question);
            return true;
        }
        auto command = command_for(action, context_of(controls_.state()), uses_.input.device());
        // A controller has no button to spare for cases, and a circuit has no drift to wait for.
        if (action == Action::Wait && level().count_cases() > 1 && command != Command::ReturnToCheckpoint) {
            command = Command::NextCase;
        }
        return stage_.camera().on_action(action, uses_.input.is_pointing()) || (command && perform(*command));
    }

    void on_pinch(const Pinch& pinch) override { stage_.camera().on_pinch(pinch); }

    bool on_pointer(const Pointer& pointer) override {
        if (stage_.camera().on_pointer(pointer)) {
            return true;
        }
        if (scene().is_in_play() && pointer_.on_pointer(pointer, uses_.input.device())) {
            uses_.input.cancel_held_input();
        }
        return false;
    }

    void arrange(const Page& blank) override {
        // Several inputs may come in one frame, and each must find the view up to date with the one before.
        follow_session();
        const Rect all = blank.bounds();
        Rect area = all.limited(all.h * 1.85F, all.w * (blank.is_upright() ? 1.7F : 0.9F)).inset(20, 10);
        header_ = area.cut_top(widgets::two_line_title_height(blank), 2);
        side_ = blank.is_upright() ? area.cut_bottom(upright_panel_height, 16).inset(8, 0)
                                   : area.cut_right(sidebar_width, 24);
        stage_.arrange(blank, area, scene());
        setting_.arrange(blank, {.header = header_, .stage = area, .side = side_}, stage_, level());
    }

    void compose(Page& page) const override {
        const PlayScene now = scene();
        setting_.compose(page, now, options_.is_lamp_lit);
        // The narrator tells the board and the counts, in sentences of its own.
        page.narrate(words::title_of(session_.puzzle()));
        page.narrate(options_.heading);
        page.silently([&] {
            stage_.compose(page, now, setting_.lamp(), callback(&stage_.camera(), &BoardCamera::zoom_by));
        });
        const SideUses side{
            screens(),
            options_,
            acting("menu", tr("Menu"), Action::Menu),
            {"watch-the-reasoning", tr("Watch the reasoning"), callback(&menus_, &PlayMenus::watch_solution)},
            {"checkpoints", tr("All checkpoints"), callback(&menus_, &PlayMenus::open_checkpoints)},
            {"show-your-solution", tr("Show your solution"), callback(&menus_, &PlayMenus::show_solution)},
            {"skip-story", tr("Story"), callback(&view_.console(), &StoryConsole::skip)},
            menus_.search_choice()};
        page.silently([&] { compose_header(page, header_, now, side); });
        compose_side(page, side_, now, side);
        compose_hand(page, stage_.layout().board, now);
    }

private:
    [[nodiscard]] const Level& level() const { return session_.game().level(); }

    [[nodiscard]] PlayScene scene() const {
        return {.session = session_,
                .controls = controls_.state(),
                .playback = controls_.playback(),
                .pointer = pointer_,
                .view = view_,
                .input = uses_.input,
                .idle = uses_.redraw.idle(),
                .preferences = uses_.profile.preferences,
                .tutor = tutor_,
                .send = callback(this, &PlayScreen::perform)};
    }

    /// Carries out an input from a key or a button, and returns whether it meant anything.
    bool perform(const BoardInput& input) {
        const auto* const command = std::get_if<Command>(&input);
        if (command != nullptr && scene().is_in_play() && menus_.asks_first(*command)) {
            return true;
        }
        const std::optional<Intent> intent = controls_.perform(input);
        if (intent && std::holds_alternative<PickCase>(intent->effect)) {
            showcase_ = {};
            uses_.audio.play(Effect::Select);
        }
        if (!intent || command == nullptr) {
            return intent.has_value();
        }
        if (const std::optional<PlayTool> tool = tool_of(*command); tool && tutor_.note_use(*tool)) {
            uses_.profile.save_soon();
        }
        // These change nothing on the board, so no other sound tells that they have worked.
        const bool is_quiet = *command == Command::OpenOrCloseNotes || *command == Command::Mark ||
                              *command == Command::ToggleCheckpoint;
        if (is_quiet && !std::holds_alternative<Refuse>(intent->effect)) {
            uses_.audio.play(Effect::Select);
        }
        // A direction that is still held from the winning step must not wander through the win panel.
        if (direction_of(*command) && session_.win()) {
            uses_.input.cancel_held_input();
        }
        return true;
    }

    /// After a win, a circuit runs through its cases twice by itself, until the player picks one.
    void advance_showcase(float seconds) {
        showcase_.wait -= seconds;
        if (!session_.win()) {
            showcase_ = {};
        } else if (showcase_.steps_left > 0 && showcase_.wait <= 0) {
            showcase_ = {showcase_.steps_left - 1};
            controls_.perform(Command::NextCase);
        }
    }

    /// Does what follows when a move has won the level.
    void follow_win() {
        if (level().count_cases() > 1 && !uses_.redraw.idle().reduced_motion && !uses_.notices.is_spoken()) {
            showcase_ = {2 * level().count_cases()};
        }
        if (session_.has_beaten_mark() && session_.win()->is_record) {
            uses_.audio.play_fanfare(uses_.themes.get(*theme()).scene.tune);
        }
        if (options_.on_win) {
            options_.on_win(session_.game().moves_from_start());
        }
    }

    /// Shows and sounds what has happened in the session, and has it saved.
    void follow_session() {
        const std::vector<SessionEvent> events = controls_.take_events();
        speech_.follow(events);
        for (const SessionEvent& event : events) {
            std::visit([this](const auto& happening) { view_.follow(happening); }, event);
            if (std::holds_alternative<BoardChange>(event)) {
                tutor_.note_change();
                if (session_.win()) {
                    follow_win();
                }
            }
        }
        view_.show_checkpoints();
        if (session_.take_need_to_save()) {
            if (session_.win()) {
                uses_.profile.save_now();
            } else {
                uses_.profile.save_soon();
            }
        }
        const auto* const holding = controls_.state().in_mode<Holding>();
        view_.show_held(holding != nullptr ? std::optional{holding->held} : std::nullopt);
    }

    PlayUses uses_;
    PlayOptions options_;
    PlaySession session_;
    Controls controls_;
    PlayView view_;
    ToolTutor tutor_;
    PlaySpeech speech_{session_, controls_, uses_.input, uses_.notices, uses_.audio};
    Stage stage_;
    PlayInput pointer_{controls_, session_, stage_.layout()};
    Rect header_;
    Rect side_;
    Setting setting_;
    PlayMenus menus_{
        screens(),
        uses_,
        options_,
        session_,
        theme().value(),
        {[this](const BoardInput& input) { perform(input); }, [this](Action action) { on_action(action); }}};
    /// How many more cases a won circuit is to show, and the seconds until the next.
    struct Showcase {
        std::size_t steps_left = 0;
        float wait = 1.8F;
    } showcase_;
};

} // namespace

ScreenPtr make_play(Navigator& screens, PlayUses uses, const Puzzle& puzzle, PlayOptions options) {
    return std::make_unique<PlayScreen>(screens, uses, puzzle, std::move(options));
}

} // namespace refract::app
