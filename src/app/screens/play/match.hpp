#pragma once

#include "board/board_view.hpp"
#include "screens/play/terminal.hpp"
#include "screens/screens.hpp"

#include "refract/play/background_search.hpp"
#include "refract/play/game.hpp"
#include "refract/play/hint.hpp"

#include <deque>

namespace refract::app {

inline constexpr float hint_seconds = 2.4F;

/// A game with everything that follows from a move: sound, animation, saving and records.
class Match {
public:
    struct Win {
        /// The record before this win.
        std::optional<int> old_best;
        bool is_record = false;
    };

    /// A hint, or why a move was refused. It stands until the board changes.
    struct Message {
        std::string text;
        bool is_warning = false;
        /// Highlighted while `highlight_left` lasts.
        std::optional<Cell> cell{};
        float highlight_left = 0;
        /// The cells that an explanation is about.
        std::vector<Cell> concerned{};
    };

    Match(Context& context, Puzzle puzzle, PlayMode mode);

    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] PlayMode mode() const { return mode_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const BoardView& view() const { return view_; }
    [[nodiscard]] const Terminal& terminal() const { return terminal_; }
    [[nodiscard]] const std::optional<Win>& win() const { return win_; }
    [[nodiscard]] const std::optional<Message>& message() const { return message_; }
    /// A shortest win from the start, once the search has an answer.
    [[nodiscard]] const std::optional<Solution>& par() const { return par_; }
    /// What has happened since this was last called.
    [[nodiscard]] Events take_events() { return std::exchange(recent_events_, {}); }

    [[nodiscard]] bool is_timer_running() const;
    /// From 0 until a drift is near, up to 1 as it comes.
    [[nodiscard]] float drift_warning() const;
    [[nodiscard]] std::optional<float> next_alarm() const;

    void play(const Move& move);
    /// Plays moves one after another, slowly enough to be seen.
    void play_in_turn(const std::vector<Move>& moves);
    /// Plays at once what `play_in_turn` has left, so that new input never waits for it.
    void catch_up();
    void undo();
    void redo();
    void restart();
    void ask_for_hint();
    /// A hint is up that names a cell, and has not been explained.
    [[nodiscard]] bool can_explain() const { return message_ && message_->cell; }
    void explain_hint();
    void refuse(std::string_view cause);
    void skip_story() { terminal_.skip(); }

    void advance(float seconds);
    /// Puts the game into the progress. Not done for each move, as it takes longer the longer the game.
    void store_journal();

private:
    void make(const Move& move);
    void after_change(const Events& events);
    void note_win();
    void report_locks(const Events& events);
    void advance_drift(float seconds);
    void collect_answers();

    Context& context_;
    Puzzle puzzle_;
    PlayMode mode_;
    Game game_;
    BoardView view_;
    Terminal terminal_;
    std::optional<Win> win_;
    bool win_sound_due_ = false;
    bool is_journal_stale_ = false;
    std::optional<Message> message_;
    Events recent_events_;
    std::vector<Cell> locked_;
    std::deque<Move> waiting_moves_;
    float until_next_move_ = 0;
    /// Time not yet passed on to the game, which counts whole milliseconds.
    std::chrono::duration<float> drift_time_{};
    std::optional<Solution> par_;
    std::unique_ptr<BackgroundSearch<Solution>> par_search_;
    std::unique_ptr<BackgroundSearch<Solution>> hint_search_;
};

} // namespace refract::app
