#pragma once

#include "refract/play/game/game.hpp"
#include "refract/play/help/hint_ladder.hpp"
#include "refract/play/help/winning_line.hpp"

namespace refract {

/// The searches of one sitting: for par, and for hints. Where par is out of reach, hints follow the best win
/// known.
class Advisor {
public:
    /// With `known`, par is not searched for.
    Advisor(const Puzzle& puzzle, std::optional<Solution> known, TaskQueue& tasks);

    /// For a level with a tray, which then has its hints from a ladder.
    void set_up_ladder(const Puzzle& puzzle) { ladder_.emplace(puzzle, tasks_); }
    [[nodiscard]] const std::optional<HintLadder>& ladder() const { return ladder_; }

    /// From the start, once a search has answered.
    [[nodiscard]] const std::optional<Solution>& shortest() const { return shortest_; }

    /// A win from the game's position, or else what to say. While that is `Thinking`, ask again whenever a
    /// task has ended.
    using Advice = std::variant<BoardMessage, Solution>;
    [[nodiscard]] Advice advise(const Game& game);
    /// The position has changed, so a hint that is on its way is not wanted.
    void drop_hint();
    /// Takes in the answer on par, if that has come.
    void advance();

    /// Of the search that the player is most likely to be waiting for, if any is running.
    [[nodiscard]] std::optional<SearchReport> report() const;
    [[nodiscard]] bool is_searching() const { return par_search_ || hint_search_.report(); }
    void stop();
    /// The last search for par or for a hint ended with no proof, and none is running.
    [[nodiscard]] bool can_search_longer() const;
    /// From now on each search has twice the time. That for par starts again, unless it was a hint that
    /// failed.
    void search_longer();

private:
    /// Of the wins that were found without a proof, the shortest that leads on from `state`.
    [[nodiscard]] std::optional<std::vector<Move>> rest_of_known_win(const State& state) const;

    struct Outlook {
        Solution solution{};
        /// Only if there is none.
        DeadEnd lost{};
    };

    [[nodiscard]] bool is_par(SolveStatus status) const { return shortest_ && shortest_->status == status; }
    void search_for_par(std::vector<Move> known);

    Level level_;
    State start_;
    TaskQueue& tasks_;
    /// That search then serves a hint from the start too.
    bool searches_for_par_;
    int doublings_ = 0;
    std::optional<Solution> shortest_;
    SearchTask<Solution> par_search_;
    SearchTask<Outlook> hint_search_;
    bool has_hint_failed_ = false;
    /// The last that a hint's search found, where it could not prove one the shortest.
    std::optional<WinningLine> detour_;
    std::optional<HintLadder> ladder_;
};

} // namespace refract
