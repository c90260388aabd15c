#pragma once

#include "refract/core/apply.hpp"
#include "refract/core/cases.hpp"
#include "refract/core/goals.hpp"
#include "refract/play/game/history.hpp"
#include "refract/play/game/journal.hpp"

#include <chrono>

namespace refract {

/// A level in play: its position, its light, and the history for undo and redo. It is told how much time
/// passes, and never reads a clock.
///
/// A step of the history is a move or a restart. An attempt is the run of steps since the last restart.
class Game {
public:
    using Duration = std::chrono::milliseconds;

    explicit Game(Level level);

    /// Replays a saved game. Throws `InputError` if the journal does not fit the level.
    Game(Level level, const Journal& journal);

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const State& state() const { return state_; }
    /// The light in each of the level's cases. A level without cases has one.
    [[nodiscard]] const std::vector<CaseLight>& cases() const { return cases_; }
    /// The index of the case that the player is looking at. It affects no rule.
    [[nodiscard]] std::size_t shown_case() const { return shown_case_; }
    void show_case(std::size_t index) { shown_case_ = std::min(index, cases_.size() - 1); }
    /// These two are of the case that is shown.
    [[nodiscard]] const CaseLight& shown_light() const { return cases_[shown_case_]; }
    [[nodiscard]] const Beams& beams() const { return shown_light().beams; }
    /// The count that is compared with par.
    [[nodiscard]] int moves() const { return history_.present().moves; }
    [[nodiscard]] bool is_won() const { return is_won_; }
    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
    /// False if the game is at the start of an attempt already.
    [[nodiscard]] bool can_restart() const {
        return history_.present().move || history_.present().drifts > 0 || moves() > 0;
    }
    /// The drifting pieces that light holds still.
    [[nodiscard]] std::vector<Cell> locked_cells() const;
    /// The whole history, as it is saved.
    [[nodiscard]] Journal journal() const;
    /// The steps of the present attempt, which lead from the start to this position.
    [[nodiscard]] JournalSteps line() const { return steps_between(attempt_start(), history_.cursor()); }
    /// Moves that lead from the start to this position. Where their order is free, they are the fewest that
    /// do.
    [[nodiscard]] std::vector<Move> moves_from_start() const;
    /// How many moves the present attempt has.
    [[nodiscard]] std::size_t count_steps() const { return history_.cursor() - attempt_start(); }
    /// The position that lies so many steps back. There must be that many. Each joined move counts as a step,
    /// although one `undo` takes back all that are joined.
    [[nodiscard]] State state_before(std::size_t steps) const {
        return state_after(history_.cursor() - steps);
    }

    /// True if the history holds a move of this kind, even one that is undone.
    template <class Kind>
    [[nodiscard]] bool has_ever_made() const {
        return std::ranges::any_of(history_.all(), [](const Step& step) {
            return step.move && std::holds_alternative<Kind>(*step.move);
        });
    }

    /// Whether a move is undone and redone by itself, or together with the move before it.
    enum class Joining : std::uint8_t { Apart, Joined };

    /// Makes the move and returns what it moved, or changes nothing and returns why the rules forbid it. It
    /// accepts moves even after a win.
    std::variant<Events, RefusalReason> play(const Move& move, Joining joining = Joining::Apart);

    /// Plays the steps of a journal. Throws `InputError` at one that does not fit.
    void play_steps(std::span<const std::string> steps);
    /// If `move` turns the mirror that the last move placed, that move is changed to place it the other way,
    /// so the turn costs nothing. Otherwise, or if a drift in between would then have gone differently, this
    /// changes nothing and returns nothing.
    std::optional<Events> amend(const Move& move);

    /// Requires `can_undo`. Returns the undone move's events, run backwards.
    Events undo();
    /// Requires `can_redo`. Returns the move's events.
    Events redo();
    /// Goes back to the start, as a step that can be undone.
    void restart();
    /// Goes to the position that `line` leads to from the start. If that lies earlier in this attempt it
    /// undoes, and otherwise it restarts and plays the line, so redo or undo can bring the present position
    /// back. The line must fit the level.
    void go_to(const JournalSteps& line);

    /// The time to the next drift, while there is one to come.
    [[nodiscard]] std::optional<Duration> until_drift() const;

    /// Runs the countdown. If it runs out, one drift happens, and its events come back.
    std::optional<Events> advance(Duration elapsed);

private:
    struct Step {
        /// A step without a move is the start or a restart.
        std::optional<Move> move{};
        /// The count of moves after this step.
        int moves = 0;
        /// How many drifts the timer brought after the move. They are undone together with it.
        int drifts = 0;
        Joining joining = Joining::Apart;
        /// True if `moves` includes moves that a shortened history no longer holds.
        bool has_own_count = false;
    };

    /// A state is kept for every so many steps and the rest are replayed, so a long game stays small.
    static constexpr std::size_t steps_per_snapshot = 128;

    /// Sets the present step's count of moves to the one that a shortened journal gives. Throws `InputError`
    /// if `number` is no such count.
    void set_count(std::string_view number);
    /// The text of the steps after `first`, up to and including `last`. It begins with the drifts of `first`.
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
    void retrace();

    Level level_;
    State state_;
    History<Step> history_{Step{}};
    /// The state at every `steps_per_snapshot`th step, after its move and before its drifts.
    std::vector<State> snapshots_;
    std::vector<CaseLight> cases_;
    std::size_t shown_case_ = 0;
    bool is_won_ = false;
    Duration since_drift_{};
};

} // namespace refract
