#include "refract/play/game/play_session.hpp"

#include "refract/core/tray.hpp"
#include "refract/play/game/walking.hpp"

#include <algorithm>

namespace refract {
namespace {

constexpr PlaySession::Seconds time_per_queued_move{0.085F};

/// A solution that is being watched passes for a shortest one, so that watching starts no search.
std::optional<Solution> par_known_for(const Puzzle& puzzle, PlayMode mode) {
    const Level& level = puzzle.level;
    if (level.is_build && is_win(level, start_state(level), level.solution)) {
        return Solution{.best_found = level.solution};
    }
    if (puzzle.par() || mode == PlayMode::Watch) {
        return Solution{SolveStatus::Solved, puzzle.level.solution};
    }
    return std::nullopt;
}

} // namespace

PlaySession::PlaySession(Puzzle puzzle, PlayMode mode, Progress& progress, TaskQueue& tasks,
                         const std::optional<Solution>& known)
    : puzzle_(std::move(puzzle)), mode_(mode), progress_(progress), game_(puzzle_.level),
      par_search_(puzzle_.level, known ? known : par_known_for(puzzle_, mode), tasks),
      hints_(game_, notebook_, par_search_, tasks) {
    if (mode == PlayMode::Play) {
        saved_.emplace(puzzle_, progress_, game_, notebook_);
    }

    if (saved_ && !game_.can_undo() && !game_.can_redo()) {
        for (const Move& move : moves_to_best_layout()) {
            game_.play(move, game_.can_undo() ? Game::Joining::Joined : Game::Joining::Apart);
        }
        notebook_.follow_game(Notebook::Arrival::Retraced);
    }
    has_won_attempt_ = puzzle_.level.is_build && best() && game_.can_restart();
    if (game_.is_won() && !has_won_attempt_) {
        win_ = Win{};
        // A level that starts won is recorded too, or a pack that holds one could never be finished.
        needs_save_ = saved_ && progress_.record_win(puzzle_, game_.moves());
    }
}

std::vector<Move> PlaySession::moves_to_best_layout() const {
    const Level& level = puzzle_.level;
    const Board kept = level.is_build ? state_of_record(puzzle_, progress_).board : level.board;
    return kept == level.board ? std::vector<Move>{} : tray_moves_between(level, game_.state().board, kept);
}

void PlaySession::advance(Seconds elapsed, bool clock_runs) {
    if (par_search_.poll()) {
        hints_.follow_par();
        // Undoing is no advice for a level that has just turned out to have no win.
        if (par_search_.has_status(SolveStatus::Unsolvable) &&
            (message_as<DeadEnd>() != nullptr || message_as<CellHint>() != nullptr)) {
            say(CommandRefusal::Unwinnable);
        }
    }
    if (std::optional<BoardMessage> step = is_thinking() ? hints_.take_step(time_doublings_) : std::nullopt) {
        say(*std::move(step));
    }

    clock_runs_ = clock_runs;
    if (countdown()) {
        advance_drift(elapsed);
    }
    until_next_move_ -= elapsed;
    if (has_queued_moves() && until_next_move_ <= Seconds{}) {
        make_queued_move();
        until_next_move_ = time_per_queued_move;
    }
}

std::optional<Game::Duration> PlaySession::countdown() const {
    const auto* const offer = message_as<Instruction>();
    const bool is_told_to_wait = offer != nullptr && std::holds_alternative<Wait>(offer->moves.front());
    // The clock stops for any other hint, which would be out of date before it was read.
    const bool is_reading = is_helping() && !is_told_to_wait;
    const bool is_waiting = is_hint_overtaken_ && is_thinking();
    return clock_runs_ && mode_ != PlayMode::Watch && !is_reading && !is_waiting ? game_.until_drift()
                                                                                 : std::nullopt;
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

std::optional<BoardMessage> PlaySession::objection_to(const Move& move) const {
    const MoveResult result = apply_move(game_.level(), game_.state(), move);
    if (const auto* const refusal = std::get_if<RefusalReason>(&result)) {
        const bool is_blocked = *refusal == RefusalReason::Blocked || *refusal == RefusalReason::NeedsKey;
        const auto obstacle = is_blocked ? obstacle_to(game_.level(), game_.state(), move) : std::nullopt;
        return obstacle ? BoardMessage{*obstacle} : *refusal;
    }
    // A drift turns pieces whatever the player thinks of them.
    if (std::holds_alternative<Wait>(move)) {
        return std::nullopt;
    }
    const std::optional<Cell> certain = notebook_.certain_piece_changed_by({&move, 1});
    return certain ? std::optional<BoardMessage>{CertainPiece{*certain}} : std::nullopt;
}

bool PlaySession::refuses(const Move& move) {
    const std::optional<BoardMessage> objection = objection_to(move);
    if (objection) {
        say(*objection);
    }
    return objection.has_value();
}

void PlaySession::make(const Move& move) {
    after_change({BoardChange::Kind::Moved, std::get<Events>(game_.play(move))});
}

void PlaySession::play(const Move& move) {
    finish_queued_moves();
    if (win_ || refuses(move)) {
        return;
    }
    if (const std::optional<Events> amended = game_.amend(move)) {
        after_change({BoardChange::Kind::Moved, *amended});
    } else {
        make(move);
    }
}

void PlaySession::play_together(std::span<const Move> moves) {
    finish_queued_moves();
    if (win_ || moves.empty() || refuses(moves.front())) {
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
    queued_moves_.assign(moves.begin(), moves.end());
    until_next_move_ = {};
}

void PlaySession::finish_queued_moves() {
    while (has_queued_moves()) {
        make_queued_move();
    }
}

void PlaySession::make_queued_move() {
    const Move move = queued_moves_.front();
    queued_moves_.pop_front();
    if (win_ || refuses(move)) {
        queued_moves_.clear();
    } else {
        make(move);
    }
}

void PlaySession::undo() {
    finish_queued_moves();
    if (!game_.can_undo()) {
        say(CommandRefusal::NothingToUndo);
        return;
    }
    after_change({BoardChange::Kind::Undone, game_.undo()});
    // An undo leads back to a win only past a Retry, which set the notes aside.
    if (win_) {
        notebook_.take_back_notes();
    }
}

void PlaySession::redo() {
    finish_queued_moves();
    if (game_.can_redo()) {
        after_change({BoardChange::Kind::Redone, game_.redo()});
    } else {
        say(CommandRefusal::NothingToRedo);
    }
}

void PlaySession::restart() {
    finish_queued_moves();
    if (!game_.can_restart()) {
        return;
    }
    if (win_ && !puzzle_.level.is_build) {
        notebook_.set_notes_aside();
    }
    has_won_attempt_ = false;
    game_.restart();
    after_change({BoardChange::Kind::Restarted});
}

void PlaySession::go_to_checkpoint(std::size_t index) {
    finish_queued_moves();
    game_.go_to(notebook_.checkpoints().at(index).line);
    after_change({BoardChange::Kind::Returned});
}

void PlaySession::follow_board(BoardChange change) {
    const bool is_played =
        change.kind == BoardChange::Kind::Moved || change.kind == BoardChange::Kind::Drifted;
    events_.emplace_back(std::move(change));
    hints_.drop_plan(!is_played);
    notebook_.follow_game(is_played ? Notebook::Arrival::Played : Notebook::Arrival::Retraced);
    is_hint_overtaken_ = false;
    message_.reset();
    win_.reset();
    if (game_.is_won()) {
        const bool is_record = saved_ && game_.moves() < best().value_or(game_.moves() + 1);
        if (!std::exchange(has_won_attempt_, puzzle_.level.is_build) || is_record) {
            win_ = Win{};
        }
    }
}

void PlaySession::after_change(BoardChange change) {
    follow_board(std::move(change));
    if (!saved_) {
        return;
    }
    needs_save_ = true;
    const bool is_build = puzzle_.level.is_build;
    const bool is_recorded = win_ && (!is_build || game_.moves() < best().value_or(game_.moves() + 1));
    saved_->note_change(is_recorded);
    if (win_) {
        win_->old_best = best();
    }
    if (is_recorded) {
        win_->is_record = progress_.record_win(puzzle_, game_.moves(), game_.moves_from_start());
        win_->is_unaided = !win_->old_best && progress_.is_unaided(puzzle_);
    }
}

void PlaySession::say(BoardMessage message) {
    if (is_help(message)) {
        progress_.record_help(puzzle_);
        needs_save_ = true;
    }
    if (const std::optional<std::size_t> index = case_in(message)) {
        game_.show_case(*index);
    }
    message_ = std::move(message);
    events_.emplace_back(*message_);
}

void PlaySession::dismiss_message() {
    if (is_helping()) {
        hints_.repeat_step();
    }
    message_.reset();
}

void PlaySession::ask_for_hint() {
    finish_queued_moves();
    if (is_offering()) {
        accept_offer();
    } else if (!win_) {
        say(hints_.take_step(time_doublings_).value_or(Thinking{}));
    }
}

void PlaySession::accept_offer() {
    // This is a copy, because the first move clears the message.
    const BoardMessage offer = message_.value();
    if (const auto* const instruction = std::get_if<Instruction>(&offer)) {
        unmark_certain(instruction->cell);
        if (instruction->moves.size() == 1) {
            play(instruction->moves.front());
        } else {
            play_one_by_one(instruction->moves);
        }
    } else if (const int undos = std::get<DeadEnd>(offer).undos; undos > 0) {
        for (int done = 0; done < undos; ++done) {
            game_.undo();
        }
        after_change({BoardChange::Kind::Returned});
    } else {
        restart();
    }
}

void PlaySession::unmark_certain(std::optional<Cell> cell) {
    if (cell && notebook_.is_certain(*cell)) {
        notebook_.toggle_mark(*cell);
    }
}

std::optional<KeyIdea> PlaySession::idea() const {
    const Level& level = game_.level();
    if (!level.has_tray() || !shortest() || shortest()->best() == nullptr) {
        return level.hint.empty() ? std::nullopt : std::optional{KeyIdea{}};
    }
    // The game's own levels with a tray, shipped or generated, all have one winning board.
    return key_idea(level, replay(level, start_state(level), *shortest()->best()).board,
                    (!puzzle_.is_custom() && !level.is_build) || shortest()->solutions_at_par == 1);
}

std::optional<Cell> PlaySession::hinted_cell() const {
    if (!is_helping()) {
        return std::nullopt;
    }
    const std::vector<Cell> cells = cells_in(*message_);
    return cells.empty() ? std::nullopt : std::optional{cells.front()};
}

std::vector<Move> PlaySession::placement_shown_on(Cell cell) const {
    const Board& board = game_.state().board;
    if (board[cell].has_optic()) {
        return {};
    }
    if (const auto* const offer = message_as<Instruction>();
        offer != nullptr && offer->cell == cell &&
        (std::holds_alternative<Place>(offer->moves.front()) ||
         std::holds_alternative<PlacePiece>(offer->moves.front()))) {
        return {offer->moves.front()};
    }
    if (const auto* const step = message_as<RouteStep>();
        step != nullptr && step->placement && step->placement->cell == cell) {
        return step->moves;
    }
    const std::optional<Mark> mark = notebook_.mark_on(cell);
    const std::optional<Slope> trial = mark ? trial_slope(*mark) : std::nullopt;
    if (trial && !objection_to(Place{cell, *trial})) {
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

std::optional<int> PlaySession::par() const {
    const bool is_known = par_search_.has_status(SolveStatus::Solved) && !puzzle_.level.is_build;
    return is_known ? std::optional{shortest()->par()} : std::nullopt;
}

std::optional<int> PlaySession::mark_to_beat() const {
    return puzzle_.level.is_build && shortest() ? shortest()->best_cost() : par();
}

std::optional<SearchReport> PlaySession::search() const {
    return hints_.is_planning() || !par_search_.is_running() ? hints_.report() : par_search_.report();
}

void PlaySession::stop_searching() {
    par_search_.stop();
    hints_.stop();
}

bool PlaySession::can_search_longer() const {
    // A build's mark to beat is its author's, and no search is waited for.
    const bool lacks_par =
        par_search_.has_status(SolveStatus::Unknown) && (par_search_.was_needed() || !puzzle_.level.is_build);
    return !is_searching() && (lacks_par || hints_.has_given_up());
}

void PlaySession::search_longer() {
    ++time_doublings_;
    if (hints_.has_given_up()) {
        hints_.drop_plan();
    } else {
        par_search_.restart(time_doublings_);
    }
    if (const auto* const hint = message_as<CellHint>();
        hint != nullptr && hint->kind == CellHint::Kind::Unknown) {
        ask_for_hint();
    }
}

bool PlaySession::take_need_to_save() {
    const bool has_new_notes = notebook_.take_change() && saved_;
    return std::exchange(needs_save_, false) || has_new_notes;
}

void PlaySession::store_journal() {
    follow_progress();
    if (saved_) {
        saved_->store();
    }
}

void PlaySession::follow_progress() {
    if (saved_ && saved_->load_changes()) {
        queued_moves_.clear();
        follow_board({BoardChange::Kind::Resumed});
    }
}

} // namespace refract
