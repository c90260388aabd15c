#include "refract/play/game.hpp"

#include "refract/core/input_error.hpp"

namespace refract {
namespace {

constexpr std::string_view restart_step = "restart";
constexpr std::string_view drift_step = "drift";

} // namespace

Game::Game(Level level)
    : level_(std::move(level)), history_(Snapshot{start_state(level_)}),
      beams_(trace_beams(level_, level_.board)) {}

Game::Game(Level level, const Journal& journal) : Game(std::move(level)) {
    for (const std::string& step : journal.steps) {
        if (step == restart_step) {
            restart();
        } else if (step == drift_step && level_.drift_period) {
            drift();
        } else if (const auto result = play(parse_move(step)); std::holds_alternative<Refusal>(result)) {
            throw InputError(step + ": " + std::string{describe(std::get<Refusal>(result))});
        }
    }
    if (journal.undone >= history_.all().size()) {
        throw InputError("more steps are undone than were made");
    }
    while (history_.undone() < journal.undone) {
        history_.undo();
    }
    retrace();
}

bool Game::can_restart() const {
    return history_.present().move || history_.present().drifts > 0;
}

Journal Game::journal() const {
    Journal journal{{}, history_.undone()};
    for (const Snapshot& snapshot : history_.all()) {
        if (&snapshot != &history_.all().front()) {
            journal.steps.push_back(snapshot.move ? to_text(*snapshot.move) : std::string{restart_step});
        }
        journal.steps.insert(journal.steps.end(), static_cast<std::size_t>(snapshot.drifts),
                             std::string{drift_step});
    }
    return journal;
}

std::variant<Events, Refusal> Game::play(const Move& move) {
    MoveResult result = apply_move(level_, state(), move);
    auto* outcome = std::get_if<Outcome>(&result);
    if (outcome == nullptr) {
        return std::get<Refusal>(result);
    }
    history_.push({std::move(outcome->state), moves() + cost(move), move, outcome->events});
    if (std::holds_alternative<Wait>(move)) {
        since_drift_ = {};
    }
    retrace();
    return outcome->events;
}

Events Game::undo() {
    Events events{history_.present().events.rbegin(), history_.present().events.rend()};
    for (Event& event : events) {
        std::swap(event.at, event.from);
        event.degrees = -event.degrees;
    }
    history_.undo();
    since_drift_ = {};
    retrace();
    return events;
}

Events Game::redo() {
    history_.redo();
    since_drift_ = {};
    retrace();
    return history_.present().events;
}

void Game::restart() {
    history_.push({start_state(level_)});
    since_drift_ = {};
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
    Outcome outcome = std::get<Outcome>(apply_move(level_, state(), Wait{}));
    // A drift that turns nothing leaves no mark, and so does not cost the player their redo.
    if (!outcome.events.empty()) {
        Snapshot& present = history_.amend();
        present.state = std::move(outcome.state);
        ++present.drifts;
        retrace();
    }
    return outcome.events;
}

void Game::retrace() {
    beams_ = trace_beams(level_, state().board);
}

} // namespace refract
