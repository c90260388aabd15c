#include "refract/play/game/game.hpp"

#include "refract/core/text.hpp"
#include "refract/solve/cell_options.hpp"

namespace refract {

Game::Game(Level level) : level_(std::move(level)), state_(start_state(level_)), snapshots_{state_} {
    retrace();
    // A case in which the lamps are off would show the player nothing to work with.
    const auto count_lamps = [](const CaseLight& light) { return light_sources(light.board).size(); };
    shown_case_ =
        static_cast<std::size_t>(std::ranges::max_element(cases_, {}, count_lamps) - cases_.begin());
}

void Game::retrace() {
    cases_ = light_cases(level_, state_.board);
    // The first case stands for the goals that are no receivers, which only a level with one case has.
    is_won_ = std::ranges::all_of(cases_, is_met) && is_solved(state_, cases_.front().beams.light);
}

std::vector<Move> Game::moves_from_start() const {
    if (!why_order_matters(level_)) {
        return moves_between(level_, level_.board, state_.board);
    }
    std::vector<Move> moves;
    for (std::size_t index = attempt_start(); index <= history_.cursor(); ++index) {
        const Step& step = history_.all()[index];
        if (step.move) {
            moves.push_back(*step.move);
        }
        moves.insert(moves.end(), static_cast<std::size_t>(step.drifts), Wait{});
    }
    return moves;
}

void Game::play_steps(std::span<const std::string> steps) {
    for (const std::string& step : steps) {
        if (step == Journal::restart) {
            restart();
        } else if (step == Journal::drift && level_.drift_period) {
            drift();
        } else if (step.starts_with(Journal::count)) {
            set_count(std::string_view{step}.substr(Journal::count.size()));
        } else {
            const bool is_joined = step.starts_with(Journal::joined);
            const Move move =
                parse_move(std::string_view{step}.substr(is_joined ? Journal::joined.size() : 0));
            if (const auto result = play(move, is_joined ? Joining::Joined : Joining::Apart);
                std::holds_alternative<RefusalReason>(result)) {
                throw IllegalMove(history_.cursor(), move, std::get<RefusalReason>(result));
            }
        }
    }
}

void Game::set_count(std::string_view number) {
    constexpr int largest_count = 1'000'000'000;
    const int count = to_number(number).value_or(-1);
    if (count < 0 || count > largest_count) {
        throw InputError(
            tr("expected {wanted}, found {found}", tr_in("JSON", "a whole number"), in_quotes(number)));
    }
    Step& step = history_.amend();
    step.moves = count;
    step.has_own_count = true;
}

Game::Game(Level level, const Journal& journal) : Game(std::move(level)) {
    play_steps(journal.steps);
    if (journal.undone >= history_.all().size()) {
        throw InputError(tr("more steps are undone than were made"));
    }
    while (history_.undone() < journal.undone) {
        history_.undo();
    }
    rebuild();
}

std::vector<Cell> Game::locked_cells() const {
    std::vector<Cell> cells = state_.board.cells_where([](const Tile& tile) { return drifts(tile.optic); });
    std::erase_if(cells, [this](Cell cell) { return !beams().light.is_lit(cell); });
    return cells;
}

JournalSteps Game::steps_between(std::size_t first, std::size_t last) const {
    JournalSteps steps;
    for (std::size_t index = first; index <= last; ++index) {
        const Step& step = history_.all()[index];
        if (index > first) {
            steps.push_back(step.move ? to_text(*step.move) : std::string{Journal::restart});
            steps.back().insert(0, step.joining == Joining::Joined ? Journal::joined : "");
        }
        steps.insert(steps.end(), static_cast<std::size_t>(step.drifts), std::string{Journal::drift});
        if (step.has_own_count) {
            steps.push_back(std::string{Journal::count} + std::to_string(step.moves));
        }
    }
    return steps;
}

Journal Game::journal() const {
    return {steps_between(0, history_.all().size() - 1), history_.undone()};
}

std::size_t Game::attempt_start() const {
    std::size_t start = history_.cursor();
    while (history_.all()[start].move) {
        --start;
    }
    return start;
}

void Game::go_to(const JournalSteps& line) {
    const std::size_t last =
        attempt_start() + static_cast<std::size_t>(std::ranges::count_if(line, Journal::is_undoable));
    if (last > history_.cursor() || steps_between(attempt_start(), last) != line) {
        restart();
        play_steps(line);
        return;
    }
    while (history_.cursor() > last) {
        history_.undo();
    }
    since_drift_ = {};
    rebuild();
}

std::variant<Events, RefusalReason> Game::play(const Move& move, Joining joining) {
    MoveResult result = apply_move(level_, state(), move);
    auto* outcome = std::get_if<Outcome>(&result);
    if (outcome == nullptr) {
        return std::get<RefusalReason>(result);
    }
    const int count = moves_counted(level_, outcome->state.board, moves() + cost(move));
    push({move, count, 0, joining}, std::move(outcome->state));
    if (std::holds_alternative<Wait>(move)) {
        since_drift_ = {};
    }
    return outcome->events;
}

std::optional<Events> Game::amend(const Move& move) {
    Step step = history_.present();
    const auto* const turn = std::get_if<Turn>(&move);
    auto* const place = step.move ? std::get_if<Place>(&*step.move) : nullptr;
    // With a tray only the board is counted, so turning costs nothing anyway.
    if (turn == nullptr || place == nullptr || place->cell != turn->cell || level_.has_tray()) {
        return std::nullopt;
    }
    Outcome turned = outcome_of({move}, state_);
    place->slope = std::get<Mirror>(turned.state.board[turn->cell].optic).slope;
    State placed = outcome_of(step, state_after(history_.cursor() - 1)).state;
    if (after_drifts(placed, step.drifts) != turned.state) {
        return std::nullopt;
    }
    history_.undo();
    push(step, std::move(placed));
    rebuild();
    return turned.events;
}

Events Game::undo() {
    Events events;
    for (bool goes_on = true; goes_on && can_undo();) {
        goes_on = history_.present().joining == Joining::Joined;
        std::ranges::copy(undo_step(), std::back_inserter(events));
    }
    return events;
}

Events Game::redo() {
    Events events = redo_step();
    while (can_redo() && history_.all()[history_.cursor() + 1].joining == Joining::Joined) {
        std::ranges::copy(redo_step(), std::back_inserter(events));
    }
    return events;
}

Events Game::undo_step() {
    const Step undone = history_.present();
    history_.undo();
    since_drift_ = {};
    rebuild();
    Events events = outcome_of(undone, state_).events;
    std::ranges::reverse(events);
    for (Event& event : events) {
        std::swap(event.at, event.from);
        event.degrees = -event.degrees;
    }
    return events;
}

Events Game::redo_step() {
    history_.redo();
    since_drift_ = {};
    Outcome outcome = outcome_of(history_.present(), state_);
    state_ = after_drifts(std::move(outcome.state), history_.present().drifts);
    retrace();
    return outcome.events;
}

void Game::restart() {
    push({}, start_state(level_));
    since_drift_ = {};
}

void Game::push(const Step& step, State state) {
    history_.push(step);
    state_ = std::move(state);
    if (history_.cursor() % steps_per_snapshot == 0) {
        snapshots_.resize(history_.cursor() / steps_per_snapshot);
        snapshots_.push_back(state_);
    }
    retrace();
}

Outcome Game::outcome_of(const Step& step, const State& before) const {
    return step.move ? std::get<Outcome>(apply_move(level_, before, *step.move))
                     : Outcome{start_state(level_), {}};
}

State Game::after_drifts(State state, int count) const {
    for (; count > 0; --count) {
        state = outcome_of({Wait{}}, state).state;
    }
    return state;
}

State Game::state_after(std::size_t step) const {
    const std::vector<Step>& steps = history_.all();
    const std::size_t snapshot = step / steps_per_snapshot;
    std::size_t index = snapshot * steps_per_snapshot;
    State state = after_drifts(snapshots_[snapshot], steps[index].drifts);
    while (++index <= step) {
        state = after_drifts(outcome_of(steps[index], state).state, steps[index].drifts);
    }
    return state;
}

void Game::rebuild() {
    state_ = state_after(history_.cursor());
    retrace();
}

std::optional<Game::Duration> Game::until_drift() const {
    if (!level_.drift_period || is_won()) {
        return std::nullopt;
    }
    return *level_.drift_period - since_drift_;
}

std::optional<Events> Game::advance(Duration elapsed) {
    const std::optional<Duration> left = until_drift();
    if (!left) {
        return std::nullopt;
    }
    if (elapsed < *left) {
        since_drift_ += elapsed;
        return std::nullopt;
    }
    since_drift_ = {};
    return drift();
}

Events Game::drift() {
    Outcome outcome = outcome_of({Wait{}}, state_);
    // A drift that turns nothing leaves no mark, and so does not cost the player their redo.
    if (!outcome.events.empty()) {
        ++history_.amend().drifts;
        state_ = std::move(outcome.state);
        retrace();
    }
    return outcome.events;
}

} // namespace refract
