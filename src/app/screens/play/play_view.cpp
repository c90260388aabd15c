#include "screens/play/play_view.hpp"

#include "refract/words/labels.hpp"
#include "refract/words/names.hpp"

#include <map>
#include <set>

namespace refract::app {
namespace {

constexpr float hint_seconds = 2.4F;
constexpr float least_pointing_seconds = 0.2F;
constexpr float dimming_seconds = 0.2F;
constexpr float dimming_for_route = 0.7F;
constexpr float dimming_for_argument = 0.84F;
constexpr float warning_seconds = 2;
/// Long enough for light to arrive and sparks to die.
constexpr float settling_seconds = 2.5F;

Effect effect_of(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::Turned: return Effect::Turn;
    case Event::Kind::Placed: return Effect::Place;
    case Event::Kind::Removed: return Effect::Remove;
    case Event::Kind::Toggled:
    case Event::Kind::Flipped: return Effect::Switch;
    case Event::Kind::Drifted: return Effect::Drift;
    case Event::Kind::Walked: return Effect::Step;
    case Event::Kind::Teleported: return Effect::Teleport;
    case Event::Kind::Pushed: return Effect::Push;
    case Event::Kind::Rolled: return Effect::Roll;
    case Event::Kind::Slid: return Effect::Slide;
    case Event::Kind::Collected: return Effect::Collect;
    case Event::Kind::Unlocked: return Effect::Unlock;
    case Event::Kind::Crumbled: return Effect::Crumble;
    case Event::Kind::Pressed:
    case Event::Kind::Swapped: return Effect::Press;
    case Event::Kind::Charged: return Effect::Charge;
    }
    return Effect::Select;
}

} // namespace

float drift_warning(const PlaySession& session) {
    const auto left = session.countdown();
    return left ? std::max(0.F, 1 - PlaySession::Seconds{*left}.count() / warning_seconds) : 0;
}

void follow_checkpoints(std::vector<BoardView>& pictures, const Level& level, const Notebook& notebook) {
    if (!std::ranges::equal(pictures, notebook.checkpoints(), {}, &BoardView::state,
                            &Notebook::Checkpoint::state)) {
        pictures = mapped(notebook.checkpoints(), [&level](const Notebook::Checkpoint& kept) {
            return BoardView{level, kept.state};
        });
    }
}

PlayView::PlayView(const PlaySession& session, Audio& audio, RedrawScheduler& redraw)
    : session_(session), audio_(audio), redraw_(redraw),
      board_(session.game().level(), session.game().state(), session.game().shown_light()),
      cases_(session.game().cases()), shown_case_(session.game().shown_case()),
      flicker_(flicker_of(session.game().level(), session.game().shown_light())),
      console_(words::level_text(session.game().level().story)), locked_(session.game().locked_cells()),
      was_searching_(session.is_searching()) {
    board_.relight(session.game().beams());
    if (session.mode() == PlayMode::Watch || session.game().can_undo()) {
        console_.show_whole_story();
    }
}

void PlayView::show_held(const std::optional<HeldPiece>& held) {
    const std::optional<HeldPiece> before = std::exchange(held_, held);

    if (held && (!before || before->piece != held->piece)) {
        audio_.play(before ? Effect::Turn : Effect::Select);
    }
    State state = session_.game().state();
    if (held) {
        state.board = held->preview(state.board);
    } else if (const auto* const step = session_.message_as<RouteStep>();
               step != nullptr && !session_.win()) {
        state.board = step->board_in_view(session_.game().level(), state.board);
    }
    if (state.board != board_.state().board || shown_case_ != session_.game().shown_case()) {
        cases_ = light_cases(session_.game().level(), state.board);
        show(state, {});
    }
}

void PlayView::show(const State& state, const Events& events) {
    shown_case_ = session_.game().shown_case();
    const CaseLight& light = cases_[shown_case_];
    std::map<Effect, Cell> sounds;
    for (const Cell cell : cells_holding<Shutter>(light.board)) {
        const auto is_shut = [cell](const Board& board) {
            return board[cell].holds<Shutter>() &&
                   board[cell].get<Shutter>()->aperture != Shutter::Aperture::Open;
        };
        if (is_shut(light.board) != is_shut(board_.board())) {
            sounds.emplace(is_shut(light.board) ? Effect::ShutterShuts : Effect::ShutterOpens, cell);
        }
    }
    for (const auto& [effect, cell] : sounds) {
        audio_.play(effect, cell, light.board.size());
    }
    flicker_ = flicker_of(session_.game().level(), light);
    board_.show(state, light, events);
    redraw_.keep_drawing(settling_seconds);
}

void PlayView::follow(const BoardChange& change) {
    cases_ = session_.game().cases();
    show(session_.game().state(), change.events);
    sound(change);
    report_locks(change.events);
    if (change.kind == BoardChange::Kind::Moved && change.events.empty()) {
        audio_.play(Effect::Hold);
        console_.report(tr("Drift: nothing turned, because the light holds every piece."));
    }
    if (change.kind != BoardChange::Kind::Resumed) {
        console_.start();
    }
    win_sound_due_ = session_.win().has_value();
    if (win_sound_due_) {
        board_.celebrate();
    }
}

void PlayView::follow(const BoardMessage& message) {
    if (is_refusal(message)) {
        audio_.play(Effect::Refuse);
    } else if (!std::holds_alternative<Thinking>(message)) {
        if (session_.mode() != PlayMode::Watch) {
            audio_.play(Effect::Hint);
        }
        highlight_left_ = hint_seconds;
        const auto* const step = std::get_if<RouteStep>(&message);
        reason_clock_ = ReasonClock{step != nullptr ? step->ways.size() : 0};
        redraw_.keep_drawing(hint_seconds);
    }
}

/// Plays one sound for each kind of event, so that five drifting mirrors are no louder than one.
void PlayView::sound(const BoardChange& change) {
    if (change.kind == BoardChange::Kind::Undone || change.kind == BoardChange::Kind::Restarted ||
        change.kind == BoardChange::Kind::Returned) {
        audio_.play(change.kind == BoardChange::Kind::Restarted ? Effect::Remove : Effect::Undo);
        return;
    }
    std::set<Effect> played;
    for (const Event& event : change.events) {
        if (played.insert(effect_of(event.kind)).second) {
            audio_.play(effect_of(event.kind), event.at, session_.game().level().size());
        }
    }
}

void PlayView::report_locks(const Events& events) {
    const auto drifted = static_cast<std::size_t>(std::ranges::count_if(
        events, [](const Event& event) { return event.kind == Event::Kind::Drifted && event.degrees > 0; }));
    const std::vector<Cell> before = std::exchange(locked_, session_.game().locked_cells());
    if (!std::ranges::includes(before, locked_)) {
        audio_.play(Effect::Hold);
    }
    console_.report(join_sentences(
        {drifted == 0
             ? ""
             : tr_n(drifted, "{number} piece has drifted.", "{number} pieces have drifted.", drifted),
         locked_.empty() ? ""
                         : tr_n(locked_.size(), "The light holds {number} piece.",
                                "The light holds {number} pieces.", locked_.size())}));
}

void PlayView::ease_spotlight(float seconds, BeamRoute pointed) {
    // Dimming waits a moment, or a pointer that only crosses a beam would make the board flicker.
    pointed_for_ = pointed.empty() ? 0 : pointed_for_ + seconds;
    const bool is_arguing = session_.is_reasoning() && !session_.win();
    float wanted = pointed_for_ >= least_pointing_seconds ? dimming_for_route : 0;
    if (is_arguing) {
        wanted = dimming_for_argument;
    }
    const float step = redraw_.idle().reduced_motion ? 1 : seconds / dimming_seconds;
    spotlight_.dimming = std::clamp(wanted, spotlight_.dimming - step, spotlight_.dimming + step);
    if (is_arguing || !pointed.empty()) {
        spotlight_.route = is_arguing ? BeamRoute{} : std::move(pointed);
    }
}

void PlayView::advance(float seconds, BeamRoute pointed) {
    ease_spotlight(seconds, std::move(pointed));
    for (const Color color : board_.advance(seconds, redraw_.idle())) {
        audio_.play_note(color);
    }
    if (board_.is_settled() && std::exchange(win_sound_due_, false)) {
        audio_.play(Effect::Win);
    }
    highlight_left_ = std::max(0.F, highlight_left_ - seconds);
    if (!session_.is_reasoning() || session_.win()) {
        reason_clock_ = ReasonClock{};
    } else if (reason_clock_.advance(seconds)) {
        redraw_.keep_drawing(ReasonClock::drawing_seconds);
    }
    console_.advance(seconds, audio_, redraw_);
    const bool is_searching = session_.is_searching();
    if (std::exchange(was_searching_, is_searching) != is_searching || session_.has_queued_moves()) {
        redraw_.keep_drawing(0);
    }
}

} // namespace refract::app
