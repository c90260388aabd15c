#include "refract/play/game/play_session.hpp"

#include "refract/core/tray.hpp"
#include "refract/play/game/walking.hpp"
#include "refract/play/progress/merge.hpp"

namespace refract {

PlaySession::PlaySession(Puzzle puzzle, PlayMode mode, Progress& progress, TaskQueue& tasks,
                         const std::optional<Solution>& known)
    : puzzle_(std::move(puzzle)), mode_(mode), progress_(progress), game_(puzzle_.level),
      advisor_(puzzle_,
               !known && (puzzle_.par() || mode == PlayMode::Watch)
                   ? Solution{SolveStatus::Solved, puzzle_.level.solution}
                   : known,
               tasks) {
    if (const auto saved = progress.unfinished.find(puzzle_.fingerprint);
        mode == PlayMode::Play && saved != progress.unfinished.end()) {
        stored_ = saved->second;
        try {
            game_ = Game{puzzle_.level, stored_};
        } catch (const InputError& error) {
            resume_fault_ = error.message();
        }
    }
    notebook_.follow_game();
    follow_notes(false);
    if (const auto saved = progress.notes.find(key_of_notes_before_win(puzzle_));
        mode == PlayMode::Play && saved != progress.notes.end()) {
        notes_before_win_ = saved->second;
    }
    if (mode != PlayMode::Watch && puzzle_.level.has_tray()) {
        advisor_.set_up_ladder(puzzle_);
    }
    if (game_.is_won()) {
        win_ = Win{};
        // Or a pack with such a level could never be finished.
        needs_save_ = mode == PlayMode::Play && progress_.record_win(puzzle_, game_.moves());
    }
}

std::optional<int> PlaySession::par() const {
    return shortest() && shortest()->status == SolveStatus::Solved ? std::optional{shortest()->par()}
                                                                   : std::nullopt;
}

std::optional<Game::Duration> PlaySession::countdown() const {
    const auto* const offer = message_as<Instruction>();
    const bool is_told_to_wait = offer != nullptr && std::holds_alternative<Wait>(offer->moves.front());
    // Any other hint would be out of date before it was read.
    const bool is_reading = is_helping() && !is_told_to_wait;
    const bool is_waiting = is_hint_overtaken_ && is_thinking();
    return clock_runs_ && mode_ != PlayMode::Watch && !is_reading && !is_waiting ? game_.until_drift()
                                                                                 : std::nullopt;
}

void PlaySession::say(BoardMessage message) {
    if (is_help(message)) {
        progress_.record_help(puzzle_);
        needs_save_ = true;
    }
    news_.emplace_back(message_.emplace(std::move(message)));
}

void PlaySession::dismiss_message() {
    if (is_helping() && tutor_.has_begun()) {
        tutor_.step_back();
    }
    message_.reset();
}

bool PlaySession::is_guarded(const Move& move) {
    if (notebook_.markup().marks.empty() || std::holds_alternative<Wait>(move)) {
        return false;
    }
    const MoveResult result = apply_move(game_.level(), game_.state(), move);
    const auto* const outcome = std::get_if<Outcome>(&result);
    for (const auto& [cell, mark] : notebook_.markup().marks) {
        if (outcome != nullptr && notebook_.is_certain(cell) &&
            has_piece_changed(game_.state().board[cell], outcome->state.board[cell])) {
            waiting_moves_.clear();
            say(CertainPiece{cell});
            return true;
        }
    }
    return false;
}

void PlaySession::unguard(std::optional<Cell> cell) {
    if (cell && notebook_.is_certain(*cell)) {
        notebook_.toggle_mark(*cell);
    }
}

void PlaySession::play(const Move& move) {
    finish_queued_moves();
    if (win_ || is_guarded(move)) {
        return;
    }
    const std::optional<Events> amended = game_.amend(move);
    amended ? after_change({BoardChange::Kind::Moved, *amended}) : make(move);
}

void PlaySession::play_together(std::span<const Move> moves) {
    finish_queued_moves();
    if (win_ || moves.empty() || is_guarded(moves.front())) {
        return;
    }
    Events events;
    for (const Move& move : moves) {
        const auto joining = &move == moves.data() ? Game::Joining::Apart : Game::Joining::Joined;
        std::ranges::copy(std::get<Events>(game_.play(move, joining)), std::back_inserter(events));
    }
    after_change({BoardChange::Kind::Moved, events});
}

void PlaySession::play_one_by_one(const std::vector<Move>& moves) {
    finish_queued_moves();
    waiting_moves_.assign(moves.begin(), moves.end());
    until_next_move_ = {};
}

void PlaySession::finish_queued_moves() {
    while (has_queued_moves()) {
        make_waiting_move();
    }
}

void PlaySession::make_waiting_move() {
    const Move move = waiting_moves_.front();
    waiting_moves_.pop_front();
    if (!is_guarded(move)) {
        make(move);
    }
}

void PlaySession::make(const Move& move) {
    if (win_) {
        return;
    }
    const std::variant<Events, Refusal> result = game_.play(move);
    if (const auto* events = std::get_if<Events>(&result)) {
        after_change({BoardChange::Kind::Moved, *events});
        return;
    }
    const Refusal refusal = std::get<Refusal>(result);
    const bool is_blocked = refusal == Refusal::Blocked || refusal == Refusal::NeedsKey;
    const auto obstacle = is_blocked ? obstacle_to(game_.level(), game_.state(), move) : std::nullopt;
    say(obstacle ? BoardMessage{*obstacle} : refusal);
}

void PlaySession::undo() {
    finish_queued_moves();
    if (!game_.can_undo()) {
        say(CommandRefusal::NothingToUndo);
        return;
    }
    after_change({BoardChange::Kind::Undone, game_.undo()});
    // Only undoing a Retry leads back to a win.
    if (win_) {
        notebook_.open(merge_notes(std::exchange(notes_before_win_, {}), notebook_.notes()));
    }
}

void PlaySession::redo() {
    finish_queued_moves();
    game_.can_redo() ? after_change({BoardChange::Kind::Redone, game_.redo()})
                     : say(CommandRefusal::NothingToRedo);
}

void PlaySession::restart() {
    finish_queued_moves();
    if (game_.can_restart()) {
        if (win_) {
            notes_before_win_ = merge_notes(notebook_.notes(), notes_before_win_);
            notebook_.open({});
        }
        game_.restart();
        after_change({BoardChange::Kind::Restarted});
    }
}

void PlaySession::return_to_checkpoint() {
    finish_queued_moves();
    if (!notebook_.can_return()) {
        say(notebook_.is_at_checkpoint() ? CommandRefusal::AtOnlyCheckpoint : CommandRefusal::NoCheckpoint);
        return;
    }
    game_.go_to(notebook_.choose_return());
    after_change({BoardChange::Kind::Returned});
}

void PlaySession::ask_for_hint() {
    finish_queued_moves();
    if (const auto* const offer = message_as<Instruction>()) {
        const auto [moves, cell] = *offer;
        unguard(cell);
        moves.size() == 1 ? play(moves.front()) : play_one_by_one(moves);
    } else if (const auto* const piece = message_as<NextPiece>()) {
        const std::vector<Move> moves = tray_moves_between(game_.level(), game_.state().board, piece->result);
        for (const Move& move : moves) {
            unguard(cell_of(move));
        }
        play_together(moves);
    } else if (const auto* const lost = message_as<DeadEnd>(); lost != nullptr && lost->undos == 0) {
        restart();
    } else if (lost != nullptr) {
        for (int left = lost->undos; left > 0; --left) {
            game_.undo();
        }
        after_change({BoardChange::Kind::Returned});
    } else if (tutor_.has_begun()) {
        say(tutor_.go_on());
    } else if (!win_) {
        say(Thinking{});
        consult_advisor();
    }
}

void PlaySession::consult_advisor() {
    const Advisor::Advice advice = advisor_.advise(game_);
    if (const auto* const solution = std::get_if<Solution>(&advice)) {
        tutor_.begin(game_, notebook_, *solution);
        say(tutor_.go_on());
    } else if (!std::holds_alternative<Thinking>(std::get<BoardMessage>(advice))) {
        say(std::get<BoardMessage>(advice));
    }
}

void PlaySession::search_longer() {
    advisor_.search_longer();
    if (const auto* const hint = message_as<CellHint>();
        hint != nullptr && hint->kind == CellHint::Kind::Unknown) {
        ask_for_hint();
    }
}

std::optional<Cell> PlaySession::hinted_cell() const {
    const bool has_subject = is_helping() && message_as<Shortage>() == nullptr;
    const std::vector<Cell> cells = has_subject ? cells_in(*message_) : std::vector<Cell>{};
    return cells.empty() ? std::nullopt : std::optional{cells.front()};
}

std::vector<Move> PlaySession::placement_shown_on(Cell cell) const {
    const Board& board = game_.state().board;
    if (board[cell].has_optic()) {
        return {};
    }
    if (const auto* const next = message_as<NextPiece>(); next != nullptr && next->cell == cell) {
        return tray_moves_between(game_.level(), board, next->result);
    }
    if (const auto* const offer = message_as<Instruction>();
        offer != nullptr && offer->cell == cell && std::holds_alternative<Place>(offer->moves.front())) {
        return {offer->moves.front()};
    }
    const std::optional<Slope> trial = trial_slope(notebook_.mark_on(cell).value_or(Mark::Certain));
    if (trial &&
        std::holds_alternative<Outcome>(apply_move(game_.level(), game_.state(), Place{cell, *trial}))) {
        return {Place{cell, *trial}};
    }
    return {};
}

std::optional<Puzzle> PlaySession::to_watch() {
    if (!shortest() || shortest()->best() == nullptr) {
        say(shortest() ? CommandRefusal::NoKnownSolution : CommandRefusal::StillSearching);
        return std::nullopt;
    }
    Puzzle solved = puzzle_;
    solved.level.solution = *shortest()->best();
    return solved;
}

void PlaySession::note_new_board(BoardChange change) {
    const bool is_played =
        change.kind == BoardChange::Kind::Moved || change.kind == BoardChange::Kind::Drifted;
    if (!is_played) {
        tutor_.forget_goal();
    }
    news_.emplace_back(std::move(change));
    advisor_.drop_hint();
    tutor_.drop();
    notebook_.follow_game(is_played ? Notebook::Arrival::Played : Notebook::Arrival::Retraced);
    is_hint_overtaken_ = false;
    message_.reset();
    win_ = game_.is_won() ? std::optional{Win{}} : std::nullopt;
}

void PlaySession::after_change(BoardChange change) {
    note_new_board(std::move(change));
    is_journal_stale_ = mode_ == PlayMode::Play && !win_;
    needs_save_ = needs_save_ || mode_ == PlayMode::Play;
    if (win_ && mode_ == PlayMode::Play) {
        win_->old_best = best();
        win_->is_record = progress_.record_win(puzzle_, game_.moves());
        win_->is_unaided = !win_->old_best && progress_.is_unaided(puzzle_);
        stored_notes_ = {};
    }
}

bool PlaySession::take_need_to_save() {
    const bool has_new_notes = notebook_.take_change() && mode_ == PlayMode::Play;
    return std::exchange(needs_save_, false) || has_new_notes;
}

void PlaySession::store_journal() {
    follow_progress();
    if (std::exchange(is_journal_stale_, false)) {
        stored_ = game_.journal();
        shorten_long_game();
        progress_.unfinished[puzzle_.fingerprint] = stored_;
    }
    if (mode_ == PlayMode::Play && !win_ && notes_before_win_ != Notes{}) {
        progress_.notes[key_of_notes_before_win(puzzle_)] = notes_before_win_;
    }
    if (Notes notes = notebook_.notes(); mode_ == PlayMode::Play && !win_ && notes != stored_notes_) {
        progress_.notes[puzzle_.fingerprint] = stored_notes_ = std::move(notes);
    }
}

void PlaySession::shorten_long_game() {
    if (stored_.steps.size() > most_steps_) {
        stored_ = shortened(puzzle_.level, std::move(stored_), most_journal_steps);
        game_ = Game{puzzle_.level, stored_};
        // A game without detours stays long, and trying again at every move would be in vain.
        most_steps_ = std::max(most_journal_steps, stored_.steps.size() + most_journal_steps / 2);
    }
}

void PlaySession::follow_notes(bool has_own) {
    const auto saved = progress_.notes.find(puzzle_.fingerprint);
    if (mode_ == PlayMode::Play && !win_ && saved != progress_.notes.end() &&
        saved->second != stored_notes_) {
        stored_notes_ = saved->second;
        notebook_.open(has_own ? merge_notes(notebook_.notes(), stored_notes_) : stored_notes_);
    }
}

void PlaySession::follow_progress() {
    // Asked first, as a mark that lapses with the other copy's move is no change of this one's.
    const bool has_own_notes = notebook_.notes() != stored_notes_;
    follow_game();
    follow_notes(has_own_notes);
}

void PlaySession::follow_game() {
    const auto saved = progress_.unfinished.find(puzzle_.fingerprint);
    if (mode_ != PlayMode::Play || win_ || saved == progress_.unfinished.end() || saved->second == stored_) {
        return;
    }
    stored_ = saved->second;
    const State before = game_.state();
    try {
        game_ = Game{puzzle_.level, is_journal_stale_ ? merge_games(game_.journal(), stored_) : stored_};
    } catch (const InputError&) {
        // It is no game of this level, and the next move replaces it.
    }
    if (game_.state() != before) {
        waiting_moves_.clear();
        note_new_board({BoardChange::Kind::Resumed});
    }
}

void PlaySession::advance(Seconds elapsed, bool clock_runs) {
    const bool had_answer = shortest().has_value();
    advisor_.advance();
    // Undoing is no advice for a level that has just turned out to have no win.
    const bool is_advice_stale = !had_answer && shortest() && shortest()->status == SolveStatus::Unsolvable &&
                                 (message_as<DeadEnd>() != nullptr || message_as<CellHint>() != nullptr);
    if (is_thinking() || is_advice_stale) {
        consult_advisor();
    }
    clock_runs_ = clock_runs;
    if (countdown()) {
        advance_drift(elapsed);
    }
    until_next_move_ -= elapsed;
    if (has_queued_moves() && until_next_move_ <= Seconds{}) {
        make_waiting_move();
        until_next_move_ = Seconds{0.085F};
    }
}

void PlaySession::advance_drift(Seconds elapsed) {
    drift_time_ += elapsed;
    const auto whole = std::chrono::floor<Game::Duration>(drift_time_);
    drift_time_ -= whole;
    if (const auto events = game_.advance(whole); events && !events->empty()) {
        const bool was_thinking = is_thinking();
        after_change({BoardChange::Kind::Drifted, *events});
        if (was_thinking) {
            ask_for_hint();
            is_hint_overtaken_ = true;
        }
    }
}

} // namespace refract
