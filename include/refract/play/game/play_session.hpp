#pragma once

#include "refract/core/phrase.hpp"
#include "refract/play/game/game.hpp"
#include "refract/play/game/shortening.hpp"
#include "refract/play/help/advisor.hpp"
#include "refract/play/help/tutor.hpp"
#include "refract/play/progress/progress.hpp"
#include "refract/tasks/task_queue.hpp"

namespace refract {

enum class PlayMode : std::uint8_t {
    Play,
    /// The editor's test run: no game or record is saved.
    Trial,
    /// A `Playback` shows the level's solution. All that is saved is that it was watched.
    Watch,
};

/// The board has changed.
struct BoardChange {
    enum class Kind : std::uint8_t { Moved, Drifted, Undone, Redone, Restarted, Resumed, Returned };

    Kind kind;
    Events events{};
};

/// What a session has done, for sound and animation to follow.
using SessionEvent = std::variant<BoardChange, BoardMessage>;

/// One sitting at a puzzle: the game with its par, notes, hints, drift clock, win and record.
class PlaySession {
public:
    using Seconds = std::chrono::duration<float>;

    struct Win {
        /// The record before this win.
        std::optional<int> old_best;
        bool is_record = false;
        /// This win earned the mark.
        bool is_unaided = false;
    };

    /// Resumes the puzzle's unfinished game, if `progress` has one. A solution that is watched passes for a
    /// shortest one, unless `known` says otherwise.
    PlaySession(Puzzle puzzle, PlayMode mode, Progress& progress, TaskQueue& tasks,
                const std::optional<Solution>& known = {});
    PlaySession(const PlaySession&) = delete;
    PlaySession& operator=(const PlaySession&) = delete;

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Notebook& notebook() const { return notebook_; }
    [[nodiscard]] Notebook& notebook() { return notebook_; }
    [[nodiscard]] PlayMode mode() const { return mode_; }
    /// Why the unfinished game could not be resumed.
    [[nodiscard]] const std::optional<Phrase>& resume_fault() const { return resume_fault_; }
    [[nodiscard]] const std::optional<Win>& win() const { return win_; }
    /// It stands until the board changes.
    [[nodiscard]] const std::optional<BoardMessage>& message() const { return message_; }
    /// Null unless that is of this kind.
    template <class Kind>
    [[nodiscard]] const Kind* said() const {
        return message_ ? std::get_if<Kind>(&*message_) : nullptr;
    }
    [[nodiscard]] bool is_helping() const { return message_ && is_help(*message_); }
    [[nodiscard]] bool is_offering() const { return message_ && is_offer(*message_); }
    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] std::optional<int> best() const { return progress_.best(puzzle_); }
    /// A shortest win from the start, once the search has an answer.
    [[nodiscard]] const std::optional<Solution>& shortest() const { return advisor_.shortest(); }
    /// Nothing until it is proven.
    [[nodiscard]] std::optional<int> par() const;
    /// The time to the next drift, while the clock runs.
    [[nodiscard]] std::optional<Game::Duration> countdown() const;
    [[nodiscard]] bool has_queued_moves() const { return !waiting_moves_.empty(); }
    /// What has happened since this was last called.
    [[nodiscard]] std::vector<SessionEvent> take_news() { return std::exchange(news_, {}); }

    /// Turning the mirror that has just been placed amends that move. A piece that is certain stays as it is.
    void play(const Move& move);
    /// Plays moves as one, to be undone as one. All must be legal.
    void play_together(std::span<const Move> moves);
    /// Plays moves one after another, slowly enough to be seen.
    void play_one_by_one(const std::vector<Move>& moves);
    /// Plays at once what `play_one_by_one` has left, so that new input never waits for it.
    void finish_queued_moves();
    void undo();
    void redo();
    void restart();
    void return_to_checkpoint();
    void say(BoardMessage message);
    /// A step of a hint that is put away comes again at the next press.
    void dismiss_message();

    /// Each time it goes a step further. If it has offered moves, or to undo, it does that.
    void ask_for_hint();
    [[nodiscard]] const Tutor& tutor() const { return tutor_; }
    /// Only for a level with a tray, in play.
    [[nodiscard]] const std::optional<HintLadder>& ladder() const { return advisor_.ladder(); }
    /// The cell that a standing hint is about.
    [[nodiscard]] std::optional<Cell> hinted_cell() const;
    /// The moves that put there what a hint or a trial shows on an empty cell, if that can be done. The last
    /// places it.
    [[nodiscard]] std::vector<Move> placement_shown_on(Cell cell) const;
    /// The puzzle with the best known win stored, for a session that watches it; or else a denial is made.
    [[nodiscard]] std::optional<Puzzle> to_watch();

    [[nodiscard]] std::optional<SearchReport> search() const { return advisor_.report(); }
    /// Until its answer is taken in.
    [[nodiscard]] bool is_searching() const { return advisor_.is_searching(); }
    void stop_searching() { advisor_.stop(); }
    [[nodiscard]] bool can_search_longer() const { return advisor_.can_search_longer(); }
    /// Requires `can_search_longer`.
    void search_longer();

    /// Takes in the answers of searches, and lets time pass. Drift comes by itself only if `clock_runs`.
    void advance(Seconds elapsed, bool clock_runs);
    /// Whether the progress has changed, or `store_journal` would change it, since this was last called.
    [[nodiscard]] bool take_need_to_save();
    /// Puts the game and its notes into the progress. Not done for each move, as it takes longer the longer
    /// the game.
    void store_journal();
    /// Takes up the game in the progress, if another copy has changed that. Moves that are not yet stored
    /// stand, and the other game lies behind them, to be reached by undo.
    void follow_progress();

private:
    void make(const Move& move);
    void make_waiting_move();
    /// Says so, if it is.
    bool is_guarded(const Move& move);
    void unguard(std::optional<Cell> cell);
    [[nodiscard]] bool is_thinking() const { return message_as<Thinking>() != nullptr; }
    void consult_advisor();
    void shorten_long_game();
    void follow_game();
    void follow_notes(bool has_own);
    void note_new_board(BoardChange change);
    void after_change(BoardChange change);
    void advance_drift(Seconds elapsed);

    Puzzle puzzle_;
    PlayMode mode_;
    Progress& progress_;
    Game game_;
    Notebook notebook_{game_};
    Tutor tutor_;
    std::optional<Phrase> resume_fault_;
    std::optional<Win> win_;
    std::optional<BoardMessage> message_;
    std::vector<SessionEvent> news_;
    /// The game in the progress, as it was when last read or stored from here.
    Journal stored_;
    Notes stored_notes_;
    /// The notes that Retry put away after a win.
    Notes notes_before_win_;
    /// The game is shortened once it has more steps than this.
    std::size_t most_steps_ = most_journal_steps;
    bool is_journal_stale_ = false;
    bool needs_save_ = false;
    bool clock_runs_ = false;
    /// A drift has made the hint start again. The next waits for it, or it might never come.
    bool is_hint_overtaken_ = false;
    /// Time not yet passed on to the game, which counts whole milliseconds.
    Seconds drift_time_{};
    std::deque<Move> waiting_moves_;
    Seconds until_next_move_{};
    Advisor advisor_;
};

} // namespace refract
