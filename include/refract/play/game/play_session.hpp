#pragma once

#include "refract/play/game/saved_game.hpp"
#include "refract/play/help/hints.hpp"

#include <deque>
#include <utility>

namespace refract {

/// Why a level is open.
enum class PlayMode : std::uint8_t {
    Play,
    /// The editor's test run: no game or record is saved.
    Trial,
    /// A `Playback` shows the level's solution. All that is saved is that it was watched.
    Watch,
};

/// Says how the board came to change, and what moved on it.
struct BoardChange {
    enum class Kind : std::uint8_t {
        Moved,
        Drifted,
        Undone,
        Redone,
        Restarted,
        /// The game was taken over from another copy of Refract.
        Resumed,
        /// The game went back several moves at once, as to a checkpoint.
        Returned,
    };

    Kind kind;
    Events events{};
};

/// Something that happened in a session, for sound and animation to follow.
using SessionEvent = std::variant<BoardChange, BoardMessage>;

/// One visit to a puzzle. It ties the game to its notes, hints, par, drift clock and record, and holds the
/// message that the player sees. It reads no clock: `advance` tells it how much time has passed.
class PlaySession {
public:
    using Seconds = std::chrono::duration<float>;

    /// How a win compares with the player's earlier ones. It is filled in only in `PlayMode::Play`, and only
    /// for a win that was reached in this session.
    struct Win {
        /// The fewest moves before this win, if the level had been won.
        std::optional<int> old_best;
        bool is_record = false;
        /// This is the first win, and no help came before it.
        bool is_unaided = false;
    };

    /// In `PlayMode::Play`, resumes the puzzle's unfinished game if `progress` has one. `known` is what is
    /// already known of par. Without it par is searched for, unless the puzzle has one or its solution is
    /// being watched.
    PlaySession(Puzzle puzzle, PlayMode mode, Progress& progress, TaskQueue& tasks,
                const std::optional<Solution>& known = {});
    PlaySession(const PlaySession&) = delete;
    PlaySession& operator=(const PlaySession&) = delete;

    [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
    [[nodiscard]] PlayMode mode() const { return mode_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Notebook& notebook() const { return notebook_; }
    [[nodiscard]] Notebook& notebook() { return notebook_; }
    /// Holds a value while the game stands won. In a build it does so only for the first win of an attempt
    /// and for a new record, and only until `keep_building`. A build's other wins do not stop the player.
    [[nodiscard]] const std::optional<Win>& win() const { return win_; }
    /// The player's fewest moves on this puzzle, if it has been won.
    [[nodiscard]] std::optional<int> best() const { return progress_.best(puzzle_); }

    void keep_building() { win_.reset(); }
    /// The moves of the layout that a build's record holds, or none if there is no such layout or it is on
    /// the board.
    [[nodiscard]] std::vector<Move> moves_to_best_layout() const;
    void show_case(std::size_t index) { game_.show_case(index); }

    /// Takes in the answers of searches, and lets time pass. Drift comes by itself only if `clock_runs`.
    void advance(Seconds elapsed, bool clock_runs);
    /// The time to the next drift, or nothing while the clock stands still.
    [[nodiscard]] std::optional<Game::Duration> countdown() const;
    /// Returns what has happened since the last call.
    [[nodiscard]] std::vector<SessionEvent> take_events() { return std::exchange(events_, {}); }

    // Moves. A move that cannot be made changes nothing, and the message says why. While the game stands
    // won, moves are ignored without a message.

    /// Why the move cannot be made now: the rules forbid it, or it would change a piece marked as certain.
    [[nodiscard]] std::optional<BoardMessage> objection_to(const Move& move) const;
    /// Turning a mirror that has just been placed changes that move, and costs nothing.
    void play(const Move& move);
    /// Plays moves at once, to be undone as one. All but the first must be legal.
    void play_together(std::span<const Move> moves);
    /// Plays at once any moves that are still queued, and queues these. `advance` then plays them slowly
    /// enough to be seen. A win or a refusal drops the rest.
    void play_one_by_one(const std::vector<Move>& moves);
    [[nodiscard]] bool has_queued_moves() const { return !queued_moves_.empty(); }
    /// Plays the queued moves now, so that new input never waits for them.
    void finish_queued_moves();
    void undo();
    void redo();
    void restart();
    /// Goes to the notebook's checkpoint with this index.
    void go_to_checkpoint(std::size_t index);

    // Messages and hints.

    /// The hint or refusal on show. It stays until the board changes.
    [[nodiscard]] const std::optional<BoardMessage>& message() const { return message_; }
    /// The message if it is of this kind, or else null.
    template <class Kind>
    [[nodiscard]] const Kind* message_as() const {
        return message_ ? std::get_if<Kind>(&*message_) : nullptr;
    }
    [[nodiscard]] bool is_helping() const { return message_ && is_help(*message_); }
    [[nodiscard]] bool is_offering() const { return message_ && is_offer(*message_); }
    /// True while a step of an argument is on show.
    [[nodiscard]] bool is_reasoning() const {
        const auto* const fault = message_as<CaseFault>();
        return message_as<Deduction>() != nullptr || message_as<RouteStep>() != nullptr ||
               (fault != nullptr && !fault->light.empty());
    }
    void say(BoardMessage message);
    /// Puts the message away. If it was a hint, the next hint repeats it.
    void dismiss_message();
    /// True if the level can still be won unaided, so that any help costs the player that mark.
    [[nodiscard]] bool can_win_unaided() const {
        return mode_ == PlayMode::Play && !best() && !progress_.was_helped(puzzle_);
    }
    /// Gives the next hint. If the last one offered moves or undos, this makes them.
    void ask_for_hint();
    [[nodiscard]] const Hints& hints() const { return hints_; }
    /// The idea behind a level with a tray, if it has one and a win is known.
    [[nodiscard]] std::optional<KeyIdea> idea() const;
    /// The cell that the hint on show is about, if it is about one.
    [[nodiscard]] std::optional<Cell> hinted_cell() const;
    /// If a hint or a trial mirror shows a piece on this empty cell, returns the moves that put it there.
    [[nodiscard]] std::vector<Move> placement_shown_on(Cell cell) const;
    /// The puzzle with the best known win as its solution, for a session that watches it. If no win is known,
    /// this returns nothing and the message says why.
    [[nodiscard]] std::optional<Puzzle> to_watch();

    // Searches, for par and for hints.

    /// What is known of the shortest win from the start, or nothing until the search for par has answered.
    /// Where no search is needed, it is `known` or the level's stored solution.
    [[nodiscard]] const std::optional<Solution>& shortest() const { return par_search_.result(); }
    /// The fewest moves that win, once that is proven. A solution that is being watched is taken for a
    /// shortest one without proof, unless `known` was given.
    [[nodiscard]] std::optional<int> par() const;
    /// Par, or for a build the fewest pieces that are known to win.
    [[nodiscard]] std::optional<int> mark_to_beat() const;
    /// True while a build stands won with fewer pieces than the best that was known.
    [[nodiscard]] bool has_beaten_mark() const {
        return win_ && puzzle_.level.is_build && game_.moves() < mark_to_beat();
    }
    /// The running search that the player is most likely to be waiting for.
    [[nodiscard]] std::optional<SearchReport> search() const;
    [[nodiscard]] bool is_searching() const { return par_search_.is_running() || hints_.is_planning(); }
    void stop_searching();
    /// True if no search is running, and the last one for par or for a hint ran out of time.
    [[nodiscard]] bool can_search_longer() const;
    /// Doubles the time of every later search, and repeats the one that ran out. Requires
    /// `can_search_longer`.
    void search_longer();

    // Saving. The game and its notes are saved only if the mode is `Play`; see `SavedGame`.

    [[nodiscard]] std::optional<Phrase> resume_fault() const {
        return saved_ ? saved_->resume_fault() : std::nullopt;
    }
    /// Returns whether anything worth saving has happened since the last call. Taking help counts in any
    /// mode.
    [[nodiscard]] bool take_need_to_save();
    /// Puts the game and its notes into the progress.
    void store_journal();
    /// Takes up the game in the progress, if another copy of Refract has changed it.
    void follow_progress();

private:
    /// Plays a move that has no objection.
    void make(const Move& move);
    void make_queued_move();
    /// Shows the objection to the move, if there is one, and returns whether there was.
    bool refuses(const Move& move);
    /// Carries out what the message offers. Requires `is_offering`.
    void accept_offer();
    void unmark_certain(std::optional<Cell> cell);
    [[nodiscard]] bool is_thinking() const { return message_as<Thinking>() != nullptr; }
    void advance_drift(Seconds elapsed);
    /// Brings the notes, the hints and the win up to date with a new position.
    void follow_board(BoardChange change);
    /// Does the same for a change that was made in this session, and records it.
    void after_change(BoardChange change);

    Puzzle puzzle_;
    PlayMode mode_;
    Progress& progress_;
    Game game_;
    Notebook notebook_{game_};
    std::optional<SavedGame> saved_;
    ParSearch par_search_;
    Hints hints_;
    /// How many times the player has asked to search longer.
    int time_doublings_ = 0;

    std::optional<Win> win_;
    /// A build has been won since its last restart.
    bool has_won_attempt_ = false;
    std::optional<BoardMessage> message_;
    std::vector<SessionEvent> events_;
    bool needs_save_ = false;

    bool clock_runs_ = false;
    /// A drift made the search for a hint start again. The clock then waits for it, or it might never end.
    bool is_hint_overtaken_ = false;
    /// Time not yet passed on to the game, which counts whole milliseconds.
    Seconds drift_time_{};
    std::deque<Move> queued_moves_;
    Seconds until_next_move_{};
};

} // namespace refract
