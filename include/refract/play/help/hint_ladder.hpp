#pragma once

#include "refract/play/game/board_message.hpp"
#include "refract/play/help/search_task.hpp"
#include "refract/play/progress/campaign.hpp"
#include "refract/solve/solver.hpp"

namespace refract {

/// The hints of a tray level. Each gives away more than the one before, and has to be asked for.
class HintLadder {
public:
    enum class Rung : std::uint8_t { Standing, Shortage, Idea, Piece };

    /// Begins to study one of the game's own levels, so that its hints are ready before they are wanted.
    HintLadder(const Puzzle& puzzle, TaskQueue& tasks);
    /// The same for any other, once it has been solved as far as it can be.
    void learn(const Solution& solution);

    [[nodiscard]] std::optional<SearchReport> report() const {
        return nearest_ ? nearest_.report() : study_.report();
    }
    void stop() {
        study_.stop();
        nearest_.stop();
    }

    /// The next hint for `board`. While that is `Thinking`, ask again whenever a task has ended.
    [[nodiscard]] BoardMessage climb(const Board& board);

    /// What `climb` would give, as far as that is known yet.
    [[nodiscard]] Rung next_rung(const Board& board) const;

    /// The last hint that is about the level, and so holds whatever the board.
    [[nodiscard]] const std::optional<BoardMessage>& lasting() const { return lasting_; }

private:
    struct Study {
        Solution solution;
        std::optional<Shortage> shortage{};
    };

    [[nodiscard]] static Study study_of(const Level& level, Solution solution, SearchLimits limits);
    /// The board to compare with, or else what to say instead.
    [[nodiscard]] std::variant<Board, BoardMessage> goal_for(const Board& board);
    [[nodiscard]] bool has_news_of(const Board& board) const;
    [[nodiscard]] std::optional<BoardMessage> next_lasting(const Board& goal);

    Level level_;
    TaskQueue& tasks_;
    /// The game's own levels come with a shortest solution, so their hints need not wait for one.
    bool is_own_;
    SearchTask<Study> study_;
    /// For a level with several winning boards: the one that is nearest to `compared_`.
    SearchTask<std::optional<Board>> nearest_;
    Board compared_;

    Rung rung_ = Rung::Shortage;
    Board last_hinted_;
    /// What the last piece that was shown leads to, which is no news either.
    Board foreseen_;
    std::optional<BoardMessage> lasting_;
};

} // namespace refract
