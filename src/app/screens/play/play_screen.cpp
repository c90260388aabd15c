#include "screens/play/parts.hpp"
#include "screens/play/stage.hpp"
#include "screens/screens.hpp"
#include "screens/search_progress.hpp"

#include <cmath>

namespace refract::app {
namespace {

constexpr float sidebar_width = 320;
constexpr float upright_panel_height = 520;

class PlayScreen final : public Screen {
public:
    PlayScreen(Navigator& screens, PlayUses uses, const Puzzle& puzzle, PlayOptions options)
        : Screen(screens), uses_(uses), options_(std::move(options)),
          session_(puzzle, options_.mode, uses.profile.progress, uses.tasks, options_.known),
          view_(session_, uses.audio, uses.pacer), controls_(session_), notes_(session_) {
        if (puzzle.level.has_tray()) {
            tray_.emplace(session_);
        }
        if (options_.mode == PlayMode::Watch) {
            playback_.emplace(session_, uses.tasks);
        }
        if (const auto& fault = session_.resume_fault()) {
            uses.notices.post(
                tr("The saved game does not fit this level ({cause}), so it starts afresh.", *fault));
        }
    }

    [[nodiscard]] Role role() const override { return Role::Level; }
    [[nodiscard]] std::optional<std::string> theme() const override {
        return options_.theme && !level().look ? *options_.theme : theme_of(level());
    }
    [[nodiscard]] const Level* level_in_view() const override { return &level(); }
    [[nodiscard]] KeyMode key_mode() const override {
        if (session_.win() && !playback_) {
            return KeyMode::Menu;
        }
        return controls_.is_room() ? KeyMode::Walking : KeyMode::Board;
    }
    [[nodiscard]] ControlSet control_set() const override {
        if (playback_ || notes_.is_open()) {
            return playback_ ? ControlSet::Watching : ControlSet::Notes;
        }
        if (tray_ || controls_.is_room()) {
            return tray_ ? ControlSet::Tray : ControlSet::Room;
        }
        return level().drift_period ? ControlSet::Drift : ControlSet::Sockets;
    }
    [[nodiscard]] bool carries_pieces() const override { return scene().is_holding(); }
    /// On each whole second, when the countdown's number changes.
    [[nodiscard]] std::optional<float> next_alarm() const override {
        if (const auto alarm = alarm_for(session_.search(), uses_.pacer)) {
            return alarm;
        }
        if (const auto wait = playback_ ? playback_->until_next_step() : std::nullopt) {
            return wait->count() + 0.005F;
        }
        const auto left = session_.countdown();
        return left ? std::optional{std::fmod(PlaySession::Seconds{*left}.count(), 1.F) + 0.005F}
                    : std::nullopt;
    }

    void on_storage_change() override { session_.follow_progress(); }

    void put_away() override {
        follow_news();
        session_.store_journal();
    }

    void advance(float seconds) override {
        session_.advance(PlaySession::Seconds{seconds}, uses_.profile.preferences.drift_timer &&
                                                            uses_.pacer.is_in_front() &&
                                                            view_.console().is_read() && !notes_.is_open());
        if (playback_) {
            playback_->advance(PlaySession::Seconds{uses_.pacer.is_hidden ? 0 : seconds});
        }
        follow_news();
        view_.advance(seconds, route_pointed_at(scene()));
        if (tray_) {
            tray_->advance(uses_.pacer.idle().reduced_motion ? 1 : seconds);
        }
    }

    bool on_action(Action action) override {
        if (action == Action::TestRun && options_.mode == PlayMode::Trial) {
            screens().back();
        }
        if (stage_.camera().on_action(action, uses_.input.is_pointing())) {
            return true;
        }
        if (playback_) {
            return steer_playback(action);
        }
        // A hint dims the light or stops the clock, so there must be a way out of it.
        if (action == Action::Back && session_.is_helping()) {
            session_.dismiss_message();
            return true;
        }
        if (take_as_aid(action)) {
            return true;
        }
        switch (action) {
        case Action::Undo: session_.undo(); return true;
        case Action::Redo: session_.redo(); return true;
        case Action::Restart: session_.restart(); return true;
        case Action::Hint: ask_for_hint(); return true;
        case Action::Wait: session_.play(Wait{}); return true;
        case Action::Menu: open_menu(); return true;
        default: break;
        }
        finish_queued_moves();
        if (!session_.win() && !notes_.is_open()) {
            const bool is_handled =
                (tray_ && tray_->on_action(action, *controls_.selected())) || controls_.on_action(action);
            if (tray_ && direction_of(action)) {
                tray_->carry_to(*controls_.selected());
            }
            // A direction still held from the winning step must not wander through the win panel.
            if (session_.win()) {
                uses_.input.let_go();
            }
            return is_handled;
        }
        return false;
    }

    void on_pinch(const Pinch& pinch) override { stage_.camera().on_pinch(pinch); }

    bool on_pointer(const Pointer& raw) override {
        if (stage_.camera().on_pointer(raw)) {
            return true;
        }
        if (notes_.is_open()) {
            controls_.track(raw, stage_.board(), uses_.input.device());
            notes_.on_pointer(raw, stage_.board());
        } else if (scene().is_in_play()) {
            const Pointer pointer = as_meant(raw);
            if (pointer.phase == Pointer::Phase::Up && stage_.board().cell_at(pointer.origin)) {
                finish_queued_moves();
            }
            controls_.track(pointer, stage_.board(), uses_.input.device());
            if (!tray_ ||
                !tray_->on_pointer(pointer, stage_.board(), stage_.tray(), controls_.points_at_badge())) {
                controls_.on_pointer(pointer, stage_.board());
            }
        }
        return false;
    }

    void compose(Page& page) const override { callback(this, &PlayScreen::arrange_and_compose)(page); }

    void arrange_and_compose(Page& page) {
        // Several inputs may come in one frame, and a piece in hand must not outlast a change to the board.
        follow_news();
        const Rect all = page.bounds();
        Rect area = all.limited(all.h * 1.85F, all.w * (page.is_upright() ? 1.7F : 0.9F)).inset(20, 14);
        const float side_width = area.w > 1100 ? sidebar_width : sidebar_width - 24;
        const Rect side = page.is_upright() ? area.cut_bottom(upright_panel_height, 16).inset(8, 0)
                                            : area.cut_right(side_width, area.w > 1100 ? 34 : 20).inset(0, 6);
        const auto act = [this](Action action) { on_action(action); };
        stage_.compose(page, area, scene(), view_.console(), act);
        compose_side(
            page, side, scene(),
            {screens(), options_, act, [this] { session_.dismiss_message(); }, notes_, search_choice()});
        if (tray_) {
            compose_hand(page, stage_.board(), scene());
        }
    }

private:
    [[nodiscard]] const Level& level() const { return session_.game().level(); }

    [[nodiscard]] BoardScene scene() const {
        return {session_,
                view_,
                controls_,
                tray_,
                notes_,
                playback_,
                uses_.input,
                uses_.pacer.idle(),
                uses_.profile.preferences.drift_timer};
    }

    bool steer_playback(Action action) {
        switch (action) {
        case Action::Primary: playback_->toggle_pause(); return true;
        case Action::Right:
        case Action::Redo: playback_->step_on(); return true;
        case Action::Left:
        case Action::Undo: playback_->step_back(); return true;
        case Action::Restart: playback_->rewind(); return true;
        default: return false;
        }
    }

    /// Notes and checkpoints. True if the action was theirs.
    bool take_as_aid(Action action) {
        for (const Action aid : {Action::Keep, Action::Return}) {
            action =
                notes_.is_open() && uses_.input.device() == Device::Controller && action == on_trigger(aid)
                    ? aid
                    : action;
        }
        if (action >= Action::Notes && action <= Action::Return) {
            finish_queued_moves();
        }
        if (session_.win()) {
            return false;
        }
        switch (action) {
        case Action::Notes: notes_.is_open() ? notes_.close() : open_notes(); break;
        case Action::Mark: mark_cell(); break;
        case Action::Keep:
            if (!session_.notebook().toggle_checkpoint()) {
                session_.say(CommandRefusal::TooManyCheckpoints);
                return true;
            }
            break;
        case Action::Return:
            notes_.close();
            session_.return_to_checkpoint();
            return true;
        case Action::Wait: return notes_.is_open();
        default:
            if (!notes_.is_open() || !notes_.on_action(action)) {
                return false;
            }
            if (!controls_.is_room()) {
                controls_.point_to(notes_.cursor());
            }
            return true;
        }
        uses_.audio.play(Effect::Select);
        return true;
    }

    void open_notes() {
        if (tray_) {
            tray_->let_go();
        }
        notes_.open(controls_.selected().value_or(session_.game().state().character.value_or(Cell{0, 0})));
    }

    void ask_for_hint() {
        if (session_.is_offering()) {
            notes_.close();
        }
        session_.ask_for_hint();
    }

    void mark_cell() {
        const bool is_pointed_at = !notes_.is_open() && controls_.is_room() && controls_.pointed();
        const std::optional<Cell> cell = is_pointed_at ? controls_.pointed() : scene().inspected();
        cell ? notes_.mark(*cell) : session_.say(CommandRefusal::NothingSelected);
    }

    /// The cursor goes to what a hint is about, so that one press can act on it.
    void follow_hint() {
        const std::optional<Cell> cell = session_.hinted_cell();
        if (cell && !(tray_ && tray_->is_dragging())) {
            const auto* const hint = session_.message_as<CellHint>();
            const auto* const step = session_.message_as<Instruction>();
            const bool is_for_character = (hint != nullptr && hint->kind != CellHint::Kind::Look) ||
                                          (step != nullptr && !cell_of(step->moves.front()));
            is_for_character ? controls_.deselect() : controls_.point_to(*cell);
            notes_.point_to(*cell);
            if (tray_ && !uses_.input.is_pointing()) {
                tray_->carry_to(*cell);
            }
        }
    }

    /// A held press is the second button: at once, or when it is let go where it may still become a drag.
    [[nodiscard]] Pointer as_meant(Pointer pointer) const {
        const std::optional<Cell> cell = stage_.board().cell_at(pointer.origin);
        if (!pointer.is_held || !cell || pointer.button != Pointer::Button::Primary) {
            return pointer;
        }
        const Tile& tile = session_.game().state().board[*cell];
        if (tray_ ? uses_.input.device() == Device::Touch : !tile.is_editable()) {
            return pointer;
        }
        if (pointer.phase == Pointer::Phase::Hold && !tray_ && !tile.is_drivable()) {
            uses_.input.let_go();
            pointer.phase = Pointer::Phase::Up;
        }
        pointer.button = pointer.phase == Pointer::Phase::Up ? Pointer::Button::Secondary : pointer.button;
        return pointer;
    }

    void finish_queued_moves() {
        session_.finish_queued_moves();
        follow_news();
    }

    void follow_news() {
        for (const SessionEvent& news : session_.take_news()) {
            std::visit([this](const auto& item) { view_.follow(item); }, news);
            if (const auto* change = std::get_if<BoardChange>(&news)) {
                controls_.follow(change->events);
                if (tray_) {
                    tray_->let_go();
                }
            } else {
                follow_hint();
            }
        }
        if (session_.win()) {
            notes_.close();
        }
        if (session_.take_need_to_save()) {
            session_.win() ? uses_.profile.save_now() : uses_.profile.save_soon();
        }
        if (tray_) {
            view_.follow(tray_->held());
        }
    }

    void watch_solution() {
        if (const auto solved = session_.to_watch()) {
            screens().play(*solved, {.heading = options_.heading,
                                     .theme = options_.theme,
                                     .mode = PlayMode::Watch,
                                     .known = session_.shortest()});
        }
    }

    [[nodiscard]] std::optional<Choice> search_choice() {
        if (session_.search().value_or(SearchReport{}).is_long()) {
            return Choice{"stop-searching", tr("Stop searching"), [this] { session_.stop_searching(); }};
        }
        if (session_.can_search_longer()) {
            return Choice{"search-longer", tr("Search longer"), [this] { session_.search_longer(); }};
        }
        return std::nullopt;
    }

    void open_menu() {
        session_.finish_queued_moves();
        std::vector<Choice> choices{
            {"resume", tr("Resume")},
            {"restart", tr("Restart"), [this] { session_.restart(); }},
            {"watch-the-solution", tr("Watch the solution"), [this] { watch_solution(); }},
            {"copy-share-code", tr("Copy share code"), [this] { uses_.sharing.copy_code(level()); }},
            {"paste-a-code", tr("Paste a code"), [this] { uses_.sharing.import_clipboard(); }},
            {"guide", tr("Guide"), screens().going_to(Destination::Guide)},
            {"settings", tr("Settings"), screens().going_to(Destination::Settings)},
            {"edit-a-copy-in-the-lab", tr("Edit a copy in the Lab"),
             [this] { screens().edit_as_new(screens().copy_of(session_.puzzle())); }},
            {"leave", tr("Leave"), screens().going_back()}};
        if (const std::optional<Choice> searching = search_choice()) {
            choices.insert(choices.end() - 1, *searching);
        }
        if (stage_.camera().has_buttons()) {
            choices.insert(choices.end() - 1, {acting("zoom-in", tr("Zoom in"), Action::ZoomIn),
                                               acting("zoom-out", tr("Zoom out"), Action::ZoomOut)});
        }
        screens().choose(tr("Paused"), "", std::move(choices));
    }

    PlayUses uses_;
    PlayOptions options_;
    PlaySession session_;
    PlayView view_;
    BoardControls controls_;
    std::optional<TrayControls> tray_;
    NoteControls notes_;
    std::optional<Playback> playback_;
    Stage stage_;
};

} // namespace

ScreenPtr make_play(Navigator& screens, PlayUses uses, const Puzzle& puzzle, PlayOptions options) {
    return std::make_unique<PlayScreen>(screens, uses, puzzle, std::move(options));
}

} // namespace refract::app
