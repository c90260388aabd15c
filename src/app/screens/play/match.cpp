#include "screens/play/match.hpp"

#include "screens/play/phrases.hpp"
#include "sdl/platform.hpp"

#include "refract/core/input_error.hpp"
#include "refract/core/keywords.hpp"
#include "refract/words/reasons.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>
#include <set>

namespace refract::app {
namespace {

using Seconds = std::chrono::duration<float>;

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

/// Once for each kind, so that five drifting mirrors are no louder than one.
void sound(Audio& audio, const Events& events) {
    std::set<Effect> played;
    for (const Event& event : events) {
        if (played.insert(effect_of(event.kind)).second) {
            audio.play(effect_of(event.kind));
        }
    }
}

Game open_game(Context& context, const Puzzle& puzzle, PlayMode mode) {
    const auto& unfinished = context.progress().unfinished;
    const auto saved = unfinished.find(puzzle.fingerprint);
    try {
        return mode == PlayMode::Play && saved != unfinished.end() ? Game{puzzle.level, saved->second}
                                                                   : Game{puzzle.level};
    } catch (const InputError& error) {
        context.notify(
            fmt::format("The saved game does not fit this level ({}), so it starts afresh.", error.what()));
        return Game{puzzle.level};
    }
}

std::unique_ptr<BackgroundSearch<Solution>> start_solving(const Level& level, const State& from) {
    return std::make_unique<BackgroundSearch<Solution>>(
        [level, from](SearchLimits limits) { return solve(level, from, limits); }, wake_main_thread);
}

std::vector<Cell> locked_cells(const Game& game) {
    std::vector<Cell> cells =
        game.state().board.cells_where([](const Tile& tile) { return drifts(tile.optic); });
    std::erase_if(cells, [&game](Cell cell) { return !game.beams().light.is_lit(cell); });
    return cells;
}

} // namespace

Match::Match(Context& context, Puzzle puzzle, PlayMode mode)
    : context_(context), puzzle_(std::move(puzzle)), mode_(mode), game_(open_game(context, puzzle_, mode)),
      view_(puzzle_.level, game_.state(), game_.beams()), terminal_(puzzle_.level.story),
      locked_(locked_cells(game_)) {
    view_.relight(game_.beams());
    // The game's own solutions are proven; any other is only a claim.
    if (!puzzle_.id.empty() || mode == PlayMode::Watch) {
        par_ = Solution{SolveStatus::Solved, puzzle_.level.solution};
    } else {
        par_search_ = start_solving(puzzle_.level, start_state(puzzle_.level));
    }
    if (mode == PlayMode::Watch) {
        terminal_.skip();
        play_in_turn(puzzle_.level.solution);
        until_next_move_ = 1.2F;
    }
    if (game_.is_won()) {
        win_ = Win{};
    }
}

bool Match::is_timer_running() const {
    return mode_ != PlayMode::Watch && game_.until_drift() && context_.preferences().drift_timer &&
           context_.is_in_front();
}

float Match::drift_warning() const {
    const auto left = game_.until_drift();
    return left && is_timer_running() ? std::max(0.F, 1 - Seconds{*left}.count() / warning_seconds) : 0;
}

std::optional<float> Match::next_alarm() const {
    const auto left = game_.until_drift();
    // On each whole second, when the countdown's number changes.
    return left && is_timer_running() ? std::optional{std::fmod(Seconds{*left}.count(), 1.F) + 0.005F}
                                      : std::nullopt;
}

void Match::play(const Move& move) {
    catch_up();
    make(move);
}

void Match::play_in_turn(const std::vector<Move>& moves) {
    catch_up();
    waiting_moves_.assign(moves.begin(), moves.end());
    until_next_move_ = 0;
}

void Match::catch_up() {
    for (const Move& move : std::exchange(waiting_moves_, {})) {
        make(move);
    }
}

void Match::make(const Move& move) {
    if (win_) {
        return;
    }
    const auto result = game_.play(move);
    if (const auto* refusal = std::get_if<Refusal>(&result)) {
        context_.audio().play(Effect::Refuse);
        message_ = Message{words::sentence_for(*refusal), true};
        return;
    }
    const auto& events = std::get<Events>(result);
    sound(context_.audio(), events);
    after_change(events);
    if (events.empty()) {
        context_.audio().play(Effect::Lock);
        terminal_.report("Drift: every piece held.");
    }
}

void Match::undo() {
    catch_up();
    if (!game_.can_undo()) {
        refuse("there is nothing to undo");
        return;
    }
    context_.audio().play(Effect::Undo);
    after_change(game_.undo());
}

void Match::redo() {
    catch_up();
    if (!game_.can_redo()) {
        refuse("there is nothing to redo");
        return;
    }
    const Events events = game_.redo();
    sound(context_.audio(), events);
    after_change(events);
}

void Match::restart() {
    catch_up();
    if (game_.can_restart()) {
        game_.restart();
        context_.audio().play(Effect::Remove);
        after_change({});
    }
}

void Match::ask_for_hint() {
    catch_up();
    if (!win_ && !hint_search_) {
        hint_search_ = start_solving(game_.level(), game_.state());
        message_ = Message{"Thinking…"};
    }
}

void Match::explain_hint() {
    if (!message_ || !message_->cell) {
        return;
    }
    const Cell hinted = *message_->cell;
    const std::optional<Claim> why = explain(game_.level(), game_.state(), hinted);
    message_ =
        why ? Message{.text = words::sentences_for(*why, game_.state().board), .concerned = why->cells()}
            : Message{.text = fmt::format("The shortest win from here changes {}, but for no short reason.",
                                          name_of(hinted)),
                      .concerned = {hinted}};
    context_.audio().play(Effect::Hint);
}

void Match::refuse(std::string_view cause) {
    context_.audio().play(Effect::Refuse);
    message_ = Message{as_sentence(cause), true};
}

void Match::after_change(const Events& events) {
    view_.show(game_.state(), game_.beams(), events);
    recent_events_.insert(recent_events_.end(), events.begin(), events.end());
    context_.keep_drawing(settling_seconds);
    hint_search_.reset();
    message_.reset();
    win_.reset();
    report_locks(events);
    is_journal_stale_ = mode_ == PlayMode::Play && !game_.is_won();
    if (game_.is_won()) {
        note_win();
    } else if (is_journal_stale_) {
        context_.save_soon();
    }
}

void Match::store_journal() {
    if (std::exchange(is_journal_stale_, false)) {
        context_.progress().unfinished[puzzle_.fingerprint] = game_.journal();
    }
}

void Match::note_win() {
    win_ = Win{};
    win_sound_due_ = true;
    view_.celebrate();
    if (mode_ == PlayMode::Play) {
        win_->old_best = context_.progress().best(puzzle_);
        win_->is_record = context_.progress().note_win(puzzle_, game_.moves());
        context_.save_now();
    }
}

void Match::report_locks(const Events& events) {
    std::vector<std::string> drifted;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Drifted && event.degrees > 0) {
            drifted.push_back(name_of(event.at));
        }
    }
    const std::vector<Cell> before = std::exchange(locked_, locked_cells(game_));
    if (!std::ranges::includes(before, locked_)) {
        context_.audio().play(Effect::Lock);
    }
    std::vector<std::string> held;
    std::ranges::transform(locked_, std::back_inserter(held), [](Cell cell) { return name_of(cell); });
    terminal_.report((drifted.empty() ? "" : fmt::format("Drift: {} turned. ", fmt::join(drifted, " "))) +
                     (held.empty() ? "" : fmt::format("Locked: {}.", fmt::join(held, " "))));
}

void Match::advance(float seconds) {
    collect_answers();
    for (const Color color : view_.advance(seconds, context_.ambience())) {
        context_.audio().play_note(color);
    }
    if (view_.is_settled() && std::exchange(win_sound_due_, false) && win_) {
        context_.audio().play(Effect::Win);
    }
    if (message_) {
        message_->highlight_left = std::max(0.F, message_->highlight_left - seconds);
    }
    terminal_.advance(seconds, context_);
    advance_drift(seconds);
    if (!waiting_moves_.empty()) {
        context_.keep_drawing(settling_seconds);
        until_next_move_ -= seconds;
        if (until_next_move_ <= 0) {
            const Move move = waiting_moves_.front();
            waiting_moves_.pop_front();
            make(move);
            const float watching_pause = std::holds_alternative<Walk>(move) ? 0.35F : 1.1F;
            until_next_move_ = mode_ == PlayMode::Watch ? watching_pause : 0.085F;
        }
    }
}

void Match::advance_drift(float seconds) {
    if (!is_timer_running()) {
        return;
    }
    drift_time_ += Seconds{seconds};
    const auto whole = std::chrono::floor<Game::Duration>(drift_time_);
    drift_time_ -= whole;
    if (const auto events = game_.advance(whole); events && !events->empty()) {
        const bool was_thinking = hint_search_ != nullptr;
        sound(context_.audio(), *events);
        after_change(*events);
        if (was_thinking) {
            ask_for_hint();
        }
    }
}

void Match::collect_answers() {
    if (const auto answer = par_search_ ? par_search_->result() : std::nullopt) {
        par_ = answer;
        par_search_.reset();
        context_.keep_drawing(0);
    }
    if (const auto answer = hint_search_ ? hint_search_->result() : std::nullopt) {
        const Hint hint = hint_from(game_.level(), game_.state(), *answer);
        message_ = Message{phrase_hint(hint, game_.can_undo()), hint.kind == Hint::Kind::Undo, hint.cell,
                           hint_seconds};
        hint_search_.reset();
        context_.audio().play(Effect::Hint);
        context_.keep_drawing(hint_seconds);
    }
}

} // namespace refract::app
