#pragma once

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"
#include "refract/play/game/history.hpp"
#include "refract/play/game/notes.hpp"

#include <chrono>

namespace refract {

/// A level in play. It is told how much time passes, and never reads a clock.
class Game {
public:
    using Duration = std::chrono::milliseconds;

    explicit Game(Level level);

    /// Replays a saved game. Throws `InputError` if the journal does not fit the level.
    Game(Level level, const Journal& journal);

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const Beams& beams() const { return beams_; }
    [[nodiscard]] int moves() const { return history_.present().moves; }
    [[nodiscard]] bool is_won() const { return is_solved(state(), beams_.light); }
    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
    [[nodiscard]] bool can_restart() const {
        return history_.present().move || history_.present().drifts > 0 || moves() > 0;
    }
    /// The drifting pieces that light holds still.
    [[nodiscard]] std::vector<Cell> locked_cells() const;
    [[nodiscard]] Journal journal() const;
    /// The way here from the last restart.
    [[nodiscard]] JournalSteps line() const { return steps_between(attempt_start(), history_.cursor()); }
    /// How many steps of that can be undone, and the position that so many would lead to.
    [[nodiscard]] std::size_t count_steps() const { return history_.cursor() - attempt_start(); }
    [[nodiscard]] State state_before(std::size_t steps) const {
        return state_after(history_.cursor() - steps);
    }

    /// Whether it stands or was undone.
    template <class Kind>
    [[nodiscard]] bool has_ever_made() const {
        return std::ranges::any_of(history_.all(), [](const Step& step) {
            return step.move && std::holds_alternative<Kind>(*step.move);
        });
    }

    enum class Joining : std::uint8_t {
        Apart,
        /// It is undone and redone together with the move before it.
        Joined,
    };

    std::variant<Events, Refusal> play(const Move& move, Joining joining = Joining::Apart);

    /// Plays the steps of a journal. Throws `InputError` at one that does not fit.
    void play_steps(std::span<const std::string> steps);
    /// If `move` turns the mirror that the last move placed, that is placed the other way instead, at no
    /// cost. Nothing is done, and nothing comes back, unless that leads to the very same position.
    std::optional<Events> amend(const Move& move);

    /// Requires `can_undo`. Returns the undone move's events, run backwards.
    Events undo();
    /// Requires `can_redo`.
    Events redo();
    /// Goes back to the start, as a step that can be undone.
    void restart();
    /// Undoes back to that position, or else restarts and plays to it. Either way the present one stays
    /// within reach. The line must fit the level.
    void go_to(const JournalSteps& line);

    /// The time to the next drift, while there is one to come.
    [[nodiscard]] std::optional<Duration> until_drift() const;

    /// Runs the countdown. If it runs out, one drift happens, and its events come back.
    std::optional<Events> advance(Duration elapsed);

private:
    struct Step {
        /// A step without a move is the start or a restart.
        std::optional<Move> move{};
        /// The count so far.
        int moves = 0;
        /// Timed drifts since, which are undone together with the move.
        int drifts = 0;
        Joining joining = Joining::Apart;
        /// The count takes in moves that a shortened history no longer holds.
        bool has_own_count = false;
    };

    /// A state is kept for every so many steps and the rest are replayed, so a long game stays small.
    static constexpr std::size_t steps_per_snapshot = 128;

    void set_count(std::string_view number);
    /// Those after the step `first` up to `last`, with the drifts of both.
    [[nodiscard]] JournalSteps steps_between(std::size_t first, std::size_t last) const;
    [[nodiscard]] std::size_t attempt_start() const;
    Events undo_step();
    Events redo_step();
    void push(const Step& step, State state);
    [[nodiscard]] Outcome outcome_of(const Step& step, const State& before) const;
    [[nodiscard]] State after_drifts(State state, int count) const;
    [[nodiscard]] State state_after(std::size_t step) const;
    /// Sets the state to that of the history's present step.
    void rebuild();
    Events drift();
    void retrace() { beams_ = trace_beams(level_, state().board); }

    Level level_;
    State state_;
    History<Step> history_{Step{}};
    /// Each is the state before its step's drifts.
    std::vector<State> snapshots_;
    Beams beams_;
    Duration since_drift_{};
};

} // namespace refract
