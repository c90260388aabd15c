#include "refract/play/controls/controls.hpp"

namespace refract {
namespace {

/// Where the pencil line that is being drawn began, if there is one.
std::optional<Cell> start_of_line(const ControlState& state) {
    const auto* const noting = state.in_mode<Noting>();
    return noting != nullptr && noting->line ? std::optional{noting->line->path.front()} : std::nullopt;
}

} // namespace

Controls::Controls(PlaySession& session, TaskQueue& tasks)
    : session_(session), state_(session.game().level(), session.game().state()) {
    if (session.mode() == PlayMode::Watch) {
        state_.mode = Watching{};
        playback_.emplace(session, tasks);
    }
}

std::optional<Intent> Controls::perform(const BoardInput& input) {
    if (!std::holds_alternative<PointAt>(input)) {
        session_.finish_queued_moves();
    }
    follow_session();
    std::optional<Intent> intent = interpret(input);
    if (intent) {
        set_state(intent->controls_after);
        std::visit(Overloaded{[](std::monostate) {},
                              [this](const WalkPath& path) { session_.play_one_by_one(path.steps); },
                              [this](const Refuse& refusal) { session_.say(refusal.reason); },
                              [this](const auto& effect) { carry_out(effect); }},
                   intent->effect);
        follow_session();
    }
    return intent;
}

void Controls::set_state(ControlState next) {
    // A whole pencil line is undone as one.
    if (start_of_line(next) != start_of_line(state_)) {
        if (start_of_line(next)) {
            session_.notebook().begin_gesture();
        } else {
            session_.notebook().end_gesture();
        }
    }
    state_ = std::move(next);
}

void Controls::carry_out(const MakeMoves& made) {
    if (made.moves.size() == 1) {
        session_.play(made.moves.front());
    } else {
        session_.play_together(made.moves);
    }
}

void Controls::carry_out(const EditNotes& edits) {
    Notebook& notebook = session_.notebook();
    for (const auto& [kind, cell, to, color] : edits) {
        switch (kind) {
        case NoteEdit::Kind::ToggleMark: notebook.toggle_mark(cell); break;
        case NoteEdit::Kind::CycleTrial: notebook.cycle_trial(cell); break;
        case NoteEdit::Kind::Erase: notebook.erase(cell); break;
        case NoteEdit::Kind::Draw: notebook.draw({cell, to}, color); break;
        case NoteEdit::Kind::RubOut: notebook.rub_out({cell, to}, color); break;
        }
    }
}

void Controls::carry_out(PickCase pick) {
    // A hint about one case would be wrong on the board of another.
    if (session_.message() && case_in(*session_.message()).value_or(pick.index) != pick.index) {
        session_.dismiss_message();
    }
    session_.show_case(pick.index);
}

void Controls::carry_out(Command command) {
    switch (command) {
    case Command::KeepBuilding: session_.keep_building(); break;
    case Command::Back: session_.dismiss_message(); break;
    case Command::Undo: session_.undo(); break;
    case Command::Redo: session_.redo(); break;
    case Command::Restart: session_.restart(); break;
    case Command::Hint: session_.ask_for_hint(); break;
    case Command::ToggleCheckpoint: session_.notebook().toggle_checkpoint(); break;

    case Command::UndoNote: session_.notebook().undo(); break;
    case Command::RedoNote: session_.notebook().redo(); break;
    case Command::ClearNotes: session_.notebook().clear(); break;
    case Command::PauseOrPlay: playback_.value().toggle_pause(); break;
    case Command::StepOn: playback_.value().step_on(); break;
    case Command::StepBack: playback_.value().step_back(); break;
    case Command::Rewind: playback_.value().rewind(); break;
    default: assert(false && "interpret passes on no other command");
    }
}

void Controls::advance(PlaySession::Seconds elapsed) {
    if (playback_) {
        playback_->advance(elapsed);
    }
}

std::vector<SessionEvent> Controls::take_events() {
    follow_session();
    return std::exchange(events_, {});
}

void Controls::follow_session() {
    for (SessionEvent& event : session_.take_events()) {
        if (const auto* const change = std::get_if<BoardChange>(&event)) {
            state_.follow_change(session_.game().state(), change->events);
        } else {
            follow_hint();
        }
        events_.push_back(std::move(event));
    }
    if (session_.win()) {
        state_.close_notes(session_.game().state());
    }
}

void Controls::follow_hint() {
    const std::optional<Cell> cell = session_.hinted_cell();
    const auto* const holding = state_.in_mode<Holding>();
    const auto* const reason = session_.message_as<RouteStep>();
    // A held piece stays where it is until a hint shows a cell that it could go on.
    const bool is_about_receiver =
        session_.message_as<WhereToLook>() != nullptr || session_.message_as<CaseFault>() != nullptr ||
        session_.message_as<ShutterNeed>() != nullptr || session_.message_as<PieceJob>() != nullptr ||
        (reason != nullptr && !reason->placement);
    if (!cell || (holding != nullptr && (holding->drag || is_about_receiver))) {
        return;
    }
    const State& state = session_.game().state();
    const auto* const hint = session_.message_as<CellHint>();
    const auto* const instruction = session_.message_as<Instruction>();
    const bool is_for_character = (hint != nullptr && hint->kind != CellHint::Kind::Look) ||
                                  (instruction != nullptr && !cell_of(instruction->moves.front()));
    ControlState next = state_;
    next.close_notes(state);
    if (is_for_character) {
        next.deselect(state);
    } else if (holding != nullptr && !holding->held.over) {
        // The mouse holds the piece off the board, and it stays there.
        next.cursor = cell;
    } else {
        next.move_cursor(state, *cell);
    }
    // Open notes stay open. Their cursor can go to any cell, and the selection waits for them to close.
    if (state_.in_mode<Noting>() != nullptr) {
        next.mode = Noting{.selection_before = next.cursor};
        next.cursor = cell;
    }
    set_state(std::move(next));
}

} // namespace refract
