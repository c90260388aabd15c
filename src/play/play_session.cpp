#include "refract/play/play_session.hpp"

#include "refract/play/merge.hpp"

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
            resume_fault_ = error.what();
        }
    }
    if (mode == PlayMode::Watch) {
        play_in_turn(puzzle_.level.solution);
        until_next_move_ = Seconds{1.2F};
    } else if (puzzle_.level.has_tray()) {
        advisor_.set_up_ladder(puzzle_);
    }
    if (game_.is_won()) {
        win_ = Win{};
    }
}

std::optional<int> PlaySession::par() const {
    return shortest() && shortest()->status == SolveStatus::Solved ? std::optional{shortest()->par()}
                                                                   : std::nullopt;
}

std::optional<Game::Duration> PlaySession::countdown() const {
    return clock_runs_ && mode_ != PlayMode::Watch && !(is_hint_overtaken_ && is_thinking())
               ? game_.until_drift()
               : std::nullopt;
}

void PlaySession::play(const Move& move) {
    catch_up();
    const std::optional<Events> amended = win_ ? std::nullopt : game_.amend(move);
    amended ? after_change({Change::Kind::Moved, *amended}) : make(move);
}

void PlaySession::play_together(std::span<const Move> moves) {
    catch_up();
    if (win_ || moves.empty()) {
        return;
    }
    Events events;
    for (const Move& move : moves) {
        const auto joining = &move == moves.data() ? Game::Joining::Apart : Game::Joining::Joined;
        std::ranges::copy(std::get<Events>(game_.play(move, joining)), std::back_inserter(events));
    }
    after_change({Change::Kind::Moved, events});
}

void PlaySession::play_in_turn(const std::vector<Move>& moves) {
    catch_up();
    waiting_moves_.assign(moves.begin(), moves.end());
    until_next_move_ = {};
}

void PlaySession::catch_up() {
    for (const Move& move : std::exchange(waiting_moves_, {})) {
        make(move);
    }
}

void PlaySession::make(const Move& move) {
    if (!win_) {
        std::visit(Overloaded{[this](Refusal refusal) { say(refusal); },
                              [this](const Events& events) {
                                  after_change({Change::Kind::Moved, events});
                              }},
                   game_.play(move));
    }
}

void PlaySession::undo() {
    catch_up();
    game_.can_undo() ? after_change({Change::Kind::Undone, game_.undo()}) : say(Denial::NothingToUndo);
}

void PlaySession::redo() {
    catch_up();
    game_.can_redo() ? after_change({Change::Kind::Redone, game_.redo()}) : say(Denial::NothingToRedo);
}

void PlaySession::restart() {
    catch_up();
    if (game_.can_restart()) {
        game_.restart();
        after_change({Change::Kind::Restarted});
    }
}

void PlaySession::ask_for_hint() {
    catch_up();
    if (!win_) {
        say(advisor_.hint_for(game_.state()));
    }
}

void PlaySession::search_longer() {
    advisor_.search_longer();
    if (const auto* const hint = remark_ ? std::get_if<Hint>(&*remark_) : nullptr;
        hint != nullptr && hint->kind == Hint::Kind::Unknown) {
        ask_for_hint();
    }
}

std::optional<Cell> PlaySession::hinted_cell() const {
    using Named = std::optional<Cell>;
    return std::visit(Overloaded{[](const Hint& hint) { return hint.cell; },
                                 [](const Standing& standing) { return standing.astray; },
                                 [](const NextPiece& next) { return Named{next.cell}; },
                                 [](const auto& /*other*/) { return Named{}; }},
                      remark_.value_or(Thinking{}));
}

void PlaySession::explain_hint() {
    if (const auto cell = hinted_cell()) {
        const std::optional<Claim> claim = explain(game_.level(), game_.state(), *cell);
        say(claim ? Remark{*claim} : Unexplained{*cell});
    }
}

std::optional<Puzzle> PlaySession::to_watch() {
    if (!shortest() || shortest()->best() == nullptr) {
        say(shortest() ? Denial::NoKnownSolution : Denial::StillSearching);
        return std::nullopt;
    }
    Puzzle solved = puzzle_;
    solved.level.solution = *shortest()->best();
    return solved;
}

void PlaySession::note_new_board(Change change) {
    news_.emplace_back(std::move(change));
    advisor_.drop_hint();
    is_hint_overtaken_ = false;
    remark_.reset();
    win_ = game_.is_won() ? std::optional{Win{}} : std::nullopt;
}

void PlaySession::after_change(Change change) {
    note_new_board(std::move(change));
    is_journal_stale_ = mode_ == PlayMode::Play && !win_;
    if (win_ && mode_ == PlayMode::Play) {
        win_->old_best = best();
        win_->is_record = progress_.note_win(puzzle_, game_.moves());
    }
}

void PlaySession::store_journal() {
    follow_progress();
    if (std::exchange(is_journal_stale_, false)) {
        progress_.unfinished[puzzle_.fingerprint] = stored_ = game_.journal();
    }
}

void PlaySession::follow_progress() {
    const auto saved = progress_.unfinished.find(puzzle_.fingerprint);
    if (mode_ != PlayMode::Play || win_ || saved == progress_.unfinished.end() || saved->second == stored_) {
        return;
    }
    stored_ = saved->second;
    const State before = game_.state();
    try {
        game_ = Game{puzzle_.level, is_journal_stale_ ? joined(game_.journal(), stored_) : stored_};
    } catch (const InputError&) {
        // It is no game of this level, and the next move replaces it.
    }
    if (game_.state() != before) {
        waiting_moves_.clear();
        note_new_board({Change::Kind::Resumed});
    }
}

void PlaySession::advance(Seconds elapsed, bool clock_runs) {
    const bool had_answer = shortest().has_value();
    advisor_.advance();
    // Undoing is no advice for a level that has just turned out to have no win.
    const bool is_advice_stale = !had_answer && shortest() && shortest()->status == SolveStatus::Unsolvable &&
                                 remark_ && std::holds_alternative<Hint>(*remark_);
    if (is_thinking() || is_advice_stale) {
        if (Remark hint = advisor_.hint_for(game_.state()); !std::holds_alternative<Thinking>(hint)) {
            say(std::move(hint));
        }
    }
    clock_runs_ = clock_runs;
    if (countdown()) {
        advance_drift(elapsed);
    }
    until_next_move_ -= elapsed;
    if (has_moves_waiting() && until_next_move_ <= Seconds{}) {
        const Move move = waiting_moves_.front();
        waiting_moves_.pop_front();
        make(move);
        const float watching_pause = std::holds_alternative<Walk>(move) ? 0.35F : 1.1F;
        until_next_move_ = Seconds{mode_ == PlayMode::Watch ? watching_pause : 0.085F};
    }
}

void PlaySession::advance_drift(Seconds elapsed) {
    drift_time_ += elapsed;
    const auto whole = std::chrono::floor<Game::Duration>(drift_time_);
    drift_time_ -= whole;
    if (const auto events = game_.advance(whole); events && !events->empty()) {
        const bool was_thinking = is_thinking();
        after_change({Change::Kind::Drifted, *events});
        if (was_thinking) {
            ask_for_hint();
            is_hint_overtaken_ = true;
        }
    }
}

} // namespace refract
