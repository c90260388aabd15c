#include "refract/generate/grading.hpp"

#include "v1/frozen/grader.hpp"
#include "v1/steps.hpp"

#include "refract/core/apply.hpp"

namespace refract {
namespace {

/// Between the ranges of the Endless grades.
constexpr std::array<int, all_difficulties.size()> fewest_steps{0, 9, 16, 24};
/// As in those grades too.
constexpr std::array<std::size_t, all_difficulties.size()> most_hidden_in_place{3, 5, 6, 7};
constexpr std::array<std::size_t, all_difficulties.size()> most_hidden_in_tray{2, 3, 4, 6};
constexpr std::uint64_t graded_tries = 12;
/// After so many that are all too hard, one mirror fewer is hidden.
constexpr std::uint64_t tries_per_count = 4;

/// The frozen grader knows no other pieces.
bool is_known_to_grader(const Tile& tile) {
    const auto* const mirror = tile.get<Mirror>();
    return mirror != nullptr ? !mirror->fine && mirror->active && !conduct_of(*mirror).remembers
                             : !is_turnable(tile.optic);
}

void count_deeds(const Level& level, std::span<const Move> moves, Measures& measures) {
    measures.deeds = 0;
    State state = start_state(level);
    for (const Move& move : moves) {
        Outcome outcome = std::get<Outcome>(apply_move(level, state, move));
        if (std::holds_alternative<Wait>(move)) {
            ++measures.waits;
        } else if (!std::holds_alternative<Walk>(move) || outcome.state.board != state.board) {
            ++*measures.deeds;
        }
        state = std::move(outcome.state);
    }
}

} // namespace

std::optional<ReasoningGrade> reasoning_grade(const Level& level) {
    const bool applies = !level.has_tray() && std::ranges::all_of(level.board, is_known_to_grader) &&
                         !trace(level, level.board).truncated();
    const std::optional<v1::Grade> grade = applies ? v1::grade(level) : std::nullopt;
    if (!grade) {
        return std::nullopt;
    }
    const auto above = std::ranges::upper_bound(fewest_steps, grade->steps) - fewest_steps.begin();
    return ReasoningGrade{grade->steps, grade->depth, static_cast<Difficulty>(above - 1),
                          v1::falls_to_greed(level)};
}

Measures measure(const Level& level, const Verdict& verdict, SearchLimits limits) {
    Measures measures;
    const std::vector<Move>& moves = verdict.solution.moves;
    if (moves.empty()) {
        return measures;
    }
    if (why_order_matters(level)) {
        count_deeds(level, moves, measures);
    } else if (verdict.ideas && !verdict.ideas->empty()) {
        Budget budget{limits};
        const int count = count_false_trails(level, replay(level, start_state(level), moves).board,
                                             *verdict.ideas->rbegin(), most_false_trails_counted, budget);
        measures.false_trails = budget.is_spent() ? std::nullopt : std::optional{count};
    } else if (verdict.is_unique) {
        measures.reasoning = reasoning_grade(level);
        measures.is_beyond_grader = !measures.reasoning && !level.has_tray();
    }
    return measures;
}

GradedPuzzle make_graded_puzzle(const Level& solved_layout, std::uint64_t seed, SearchLimits limits,
                                Difficulty difficulty, PuzzlePlan plan) {
    const auto grade = static_cast<std::size_t>(difficulty);
    plan.most_hidden = (plan.hiding == Hiding::InTray ? most_hidden_in_tray : most_hidden_in_place).at(grade);
    const auto attempt = [&](std::uint64_t number) {
        GradedPuzzle graded{make_puzzle(solved_layout, seed * graded_tries + number, limits, plan)};
        const auto* const puzzle = std::get_if<Level>(&graded.made);
        if (const auto found = puzzle != nullptr ? reasoning_grade(*puzzle) : std::nullopt) {
            graded.grade = found->difficulty;
        }
        return graded;
    };
    // Above zero if it is too hard. One without a grade is further off than any with one.
    const auto excess_of = [difficulty](const GradedPuzzle& graded) {
        return graded.grade ? static_cast<int>(*graded.grade) - static_cast<int>(difficulty)
                            : -static_cast<int>(all_difficulties.size());
    };
    GradedPuzzle best = attempt(0);
    const bool has_choice = std::holds_alternative<Level>(best.made) && plan.hiding == Hiding::InPlace;
    for (std::uint64_t more = 1; has_choice && more < graded_tries && excess_of(best) != 0; ++more) {
        if (excess_of(best) > 0 && more % tries_per_count == 0 && plan.most_hidden > 1) {
            --plan.most_hidden;
        }
        if (GradedPuzzle next = attempt(more); std::abs(excess_of(next)) < std::abs(excess_of(best))) {
            best = std::move(next);
        }
    }
    return best;
}

} // namespace refract
