#include "scenery/scenery.hpp"
#include "screens/listening.hpp"
#include "screens/play/play_speech.hpp"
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
        // A gap in the main loop of more than a second does not count as time, so a long wait takes many
        // alarms.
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
            open_menu();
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
        header_ = area.cut_top(
            blank.plain(type_size::small).line_height() + blank.bold(type_size::figure).line_height(), 2);
        side_ = blank.is_upright() ? area.cut_bottom(upright_panel_height, 16).inset(8, 0)
                                   : area.cut_right(sidebar_width, 24);
        stage_.arrange(blank, area, scene());

        horizon_ = stage_.horizon().value_or(blank.is_upright() ? area.y + 250 : all.h * 0.52F);
        if (!blank.is_upright()) {
            // A table of cases takes the top of the side column, so the landmark then stands across from it.
            const Rect margin =
                level().count_cases() > 1 ? Rect{header_.x, 0, stage_.left_edge() - header_.x, 0} : side_;
            const float foot = std::max(stage_.horizon() ? horizon_ + 40 : horizon_ + 20, side_.y + 300);
            const float height = std::min(foot - side_.y - 8, margin.w * 1.3F);
            landmark_ = {.foot = {margin.center().x, foot}, .height = height > 150 ? height : 0};
        } else if (stage_.horizon()) {
            landmark_ = {.foot = {area.right() - 130, horizon_ + 24}, .height = horizon_ + 24 - area.y};
        } else {
            // No landmark has room between an upright page's board and its buttons.
            landmark_ = {};
        }
        // A solved board lights the landmark's walls and windows, even while its lamp is out.
        landmark_.shade = session_.win() ? 0 : landmark_.shade;
        landmark_.has_lit_windows = session_.win().has_value();
        landmark_.lamp = options_.is_lamp_lit.value_or(session_.win().has_value()) ? 1 : 0;
    }

    void compose(Page& page) const override {
        const PlayScene now = scene();
        compose_scene(page, horizon_, now.idle.time);
        if (landmark_.height > 0) {
            compose_landmark(page, landmark_, now.idle.time);
        }
        // The narrator tells the board and the counts, in sentences of its own.
        page.narrate(words::title_of(session_.puzzle()));
        page.narrate(options_.heading);
        page.silently([&] {
            stage_.compose(page, now,
                           landmark_.height > 0 ? std::optional{landmark_.lamp_center()} : std::nullopt,
                           callback(&stage_.camera(), &BoardCamera::zoom_by));
        });
        const SideUses side{
            screens(),
            options_,
            acting("menu", tr("Menu"), Action::Menu),
            {"watch-the-reasoning", tr("Watch the reasoning"), callback(this, &PlayScreen::watch_solution)},
            {"checkpoints", tr("All checkpoints"), callback(this, &PlayScreen::open_checkpoints)},
            {"show-your-solution", tr("Show your solution"), callback(this, &PlayScreen::show_solution)},
            {"skip-story", tr("Story"), callback(&view_.console(), &StoryConsole::skip)},
            search_choice()};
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
        if (command != nullptr && scene().is_in_play() && asks_first(*command)) {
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

    void show_solution() { uses_.exports.offer(session_.puzzle(), session_.game(), *theme()); }

    /// Opens a dialog in place of a command that needs one, and returns whether it did.
    bool asks_first(Command command) {
        if (command == Command::ReturnToCheckpoint &&
            session_.notebook().checkpoints_elsewhere().size() > 1) {
            open_checkpoints();
            return true;
        }
        return command == Command::Hint &&
               warns_of_cost("hint", tr("Show a hint"), [this] { perform(Command::Hint); });
    }

    /// The first time that this kind of help would cost the player a leaf, it asks whether to `give` the help
    /// all the same. Returns whether it asked.
    bool warns_of_cost(const std::string& help, const Phrase& caption, const std::function<void()>& give) {
        if (!session_.can_win_unaided() || !uses_.profile.preferences.tell_once("cost of " + help)) {
            return false;
        }
        uses_.profile.save_soon();
        screens().choose(tr("Give up this level's leaf?"),
                         tr("You earn a leaf when your first win of a level is without help. Take help now, "
                            "and this level's leaf is lost. You are asked only once for each kind of help."),
                         {{"keep-trying", tr("Keep trying")}, {"take-help", caption, give}});
        return true;
    }

    /// Makes a menu entry for help that `warns_of_cost` is asked about first.
    [[nodiscard]] Choice costly(const std::string& id, const Phrase& caption,
                                const std::function<void()>& give) {
        return {id, caption, [=, this] {
                    if (!warns_of_cost(id, caption, give)) {
                        give();
                    }
                }};
    }

    void open_checkpoints() {
        session_.finish_queued_moves();
        screens().push(make_checkpoint_picker(screens(), level(), session_.notebook(),
                                              [this](std::size_t index) { perform(PickCheckpoint{index}); }));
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

    void watch_solution() {
        if (const std::optional<Puzzle> solved = session_.to_watch()) {
            screens().play(*solved, {.heading = options_.heading,
                                     .theme = options_.theme,
                                     .mode = PlayMode::Watch,
                                     .known = session_.shortest()});
        }
    }

    [[nodiscard]] std::optional<Choice> search_choice() const {
        if (session_.search().value_or(SearchReport{}).is_long()) {
            return Choice{"stop-searching", tr("Stop searching"),
                          callback(&session_, &PlaySession::stop_searching)};
        }
        if (session_.can_search_longer()) {
            return Choice{"search-longer", tr("Search longer"),
                          callback(&session_, &PlaySession::search_longer)};
        }
        return std::nullopt;
    }

    /// Offers the questions to a player without their keys, and names each key for one who has them.
    void open_listening_menu() {
        std::vector<Choice> choices;
        for (const ListeningKey& key : listening_keys()) {
            const Phrase name = uses_.input.prompt(key.action);
            choices.push_back(acting(key.id,
                                     name.empty()
                                         ? key.caption
                                         : tr_in("a button and its key", "{name} ({key})", key.caption, name),
                                     key.action));
        }
        screens().choose(tr("Listen to the board"), words::explain_slopes(), std::move(choices));
    }

    void open_menu() {
        session_.finish_queued_moves();
        std::vector<Choice> choices{
            {"resume", tr("Resume")},
            {"restart", tr("Restart"), [this] { session_.restart(); }},
            costly("watch-the-solution", tr("Watch the solution"), [this] { watch_solution(); }),
            {"copy-share-code", tr("Copy share code"), [this] { uses_.sharing.copy_code(level()); }},
            {"paste-a-code", tr("Paste a code"), [this] { uses_.sharing.import_clipboard(); }},
            {"guide", tr("Guide"), screens().going_to(Destination::Guide)},
            {"settings", tr("Settings"), screens().going_to(Destination::Settings)},
            {"edit-a-copy-in-the-lab", tr("Edit a copy in the Lab"),
             [this] { screens().edit_as_new(screens().copy_of(session_.puzzle())); }}};
        if (const std::optional<KeyIdea> idea = session_.idea(); idea && !session_.win()) {
            choices.insert(choices.begin() + 2,
                           costly("the-idea", tr("Show the idea"), [this, idea] { session_.say(*idea); }));
        }
        if (uses_.notices.is_spoken()) {
            choices.insert(choices.begin() + 1,
                           {"listen", tr("Listen to the board"), [this] { open_listening_menu(); }});
        }
        if (session_.game().is_won()) {
            choices.push_back({"show-your-solution", tr("Show your solution"), [this] { show_solution(); }});
        }
        if (level().is_build && !session_.win()) {
            choices.push_back({"copy-region", tr("Copy a region"), [this] { perform(Command::CopyRegion); }});
            if (const std::vector<Move> moves = session_.moves_to_best_layout(); !moves.empty()) {
                choices.push_back({"my-best-layout", tr("Back to my best layout"),
                                   [this, moves] { session_.play_together(moves); }});
            }
        }
        if (!session_.notebook().checkpoints().empty() && !session_.win()) {
            choices.push_back({"checkpoints", tr("Checkpoints"), [this] { open_checkpoints(); }});
        }
        if (const std::optional<Choice> searching = search_choice()) {
            choices.push_back(*searching);
        }
        if (stage_.camera().has_buttons()) {
            choices.push_back(acting("zoom-in", tr("Zoom in"), Action::ZoomIn));
            choices.push_back(acting("zoom-out", tr("Zoom out"), Action::ZoomOut));
        }
        choices.push_back({"leave", tr("Leave"), screens().going_back()});
        // A lesson that has stepped back can be read again here.
        screens().choose(tr("Paused"), scene().is_under_way() ? words::level_text(level().lesson) : "",
                         std::move(choices));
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
    float horizon_ = 0;
    Landmark landmark_;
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
