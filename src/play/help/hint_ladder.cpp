#include "refract/play/help/hint_ladder.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/tray.hpp"

namespace refract {
namespace {

/// Far more than any shipped level takes. It bounds the wait for a campaign that someone has added.
constexpr std::int64_t most_nodes_for_own_level = 4'000'000;

Board board_after(const Level& level, std::span<const Move> moves) {
    return replay(level, start_state(level), moves).board;
}

} // namespace

HintLadder::HintLadder(const Puzzle& puzzle, TaskQueue& tasks)
    : level_(puzzle.level), tasks_(tasks), is_own_(puzzle.par().has_value()) {
    if (is_own_) {
        study_ = start_search(tasks, Priority::Awaited, [level = level_](SearchLimits limits) {
            limits.nodes = most_nodes_for_own_level;
            return study_of(level, solve(level, limits), limits);
        });
    }
}

void HintLadder::learn(const Solution& solution) {
    study_ = start_search(tasks_, Priority::Awaited, [level = level_, solution](SearchLimits limits) {
        return study_of(level, solution, limits);
    });
}

HintLadder::Study HintLadder::study_of(const Level& level, Solution solution, SearchLimits limits) {
    Study study{std::move(solution)};
    if (study.solution.status == SolveStatus::Solved) {
        Budget budget{limits};
        study.shortage = find_shortage(level, study.solution.par(), budget);
    }
    return study;
}

std::variant<Board, BoardMessage> HintLadder::goal_for(const Board& board) {
    if (is_own_ && !(study_.is_ready() && study_.get().solution.ways_at_par > 1)) {
        return board_after(level_, level_.solution);
    }
    if (!study_.is_ready()) {
        return BoardMessage{Thinking{}};
    }
    const Solution& solution = study_.get().solution;
    if (solution.best() == nullptr) {
        return solution.status == SolveStatus::Unsolvable ? BoardMessage{CommandRefusal::Unwinnable}
                                                          : BoardMessage{CellHint{}};
    }
    if (solution.ways_at_par.value_or(1) == 1) {
        return board_after(level_, *solution.best());
    }
    if (std::exchange(compared_, board) != board) {
        nearest_ = start_search(tasks_, Priority::Awaited,
                                [level = level_, board, par = solution.par()](SearchLimits limits) {
                                    Budget budget{limits};
                                    return nearest_win(level, board, par, budget);
                                });
    }
    if (!nearest_.is_ready()) {
        return BoardMessage{Thinking{}};
    }
    return nearest_.get().value_or(board_after(level_, solution.moves));
}

bool HintLadder::has_news_of(const Board& board) const {
    return board != last_hinted_ && board != foreseen_ && !placed_cells(level_, board).empty();
}

HintLadder::Rung HintLadder::next_rung(const Board& board) const {
    if (has_news_of(board)) {
        return Rung::Standing;
    }
    const bool has_no_shortage = study_.is_ready() && !study_.get().shortage;
    return rung_ == Rung::Shortage && has_no_shortage ? Rung::Idea : rung_;
}

std::optional<BoardMessage> HintLadder::next_lasting(const Board& goal) {
    if (rung_ == Rung::Shortage) {
        rung_ = Rung::Idea;
        if (const std::optional<Shortage>& shortage = study_.get().shortage) {
            return *shortage;
        }
    }
    if (std::exchange(rung_, Rung::Piece) == Rung::Idea) {
        return key_idea(level_, goal, study_.get().solution.ways_at_par == 1);
    }
    return std::nullopt;
}

BoardMessage HintLadder::climb(const Board& board) {
    const std::variant<Board, BoardMessage> found = goal_for(board);
    const Board* const goal = std::get_if<Board>(&found);
    if (goal == nullptr) {
        return std::get<BoardMessage>(found);
    }
    const bool is_news = has_news_of(board);
    last_hinted_ = board;
    if (is_news) {
        return standing_of(level_, board, *goal);
    }
    if (std::optional<BoardMessage> hint = next_lasting(*goal)) {
        return lasting_.emplace(*std::move(hint));
    }
    const std::optional<NextPiece> piece = next_piece(level_, board, *goal);
    foreseen_ = piece ? piece->result : board;
    return piece ? BoardMessage{*piece} : CellHint{CellHint::Kind::AlreadyWon};
}

} // namespace refract
