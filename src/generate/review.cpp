#include "refract/generate/review.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"

namespace refract {
namespace {

/// Returns whichever of the verdict's two wins does not end as the level's stored solution does.
std::vector<Move> other_win(const Level& level, const Verdict& verdict) {
    const State start = start_state(level);
    const std::vector<Move> rival = verdict.rival.value_or(std::vector<Move>{});
    const bool is_rival_stored =
        is_win(level, start, level.solution) &&
        replay(level, start, level.solution).board == replay(level, start, rival).board;
    return is_rival_stored ? verdict.solution.moves : rival;
}

void add_grade(Review& result, const Level& level, SearchLimits limits) {
    if (level.is_circuit() || why_order_matters(level)) {
        return;
    }
    bool is_stuck = false;
    if (level.has_tray()) {
        const RouteAnalysis analysis = analyze_for_grade(level, limits);
        result.grade = grade_of(analysis);
        is_stuck = analysis.outcome == RouteAnalysis::Outcome::Stuck;
    } else if (const std::optional<ReasoningGrade> reasoning = reasoning_grade(level)) {
        result.grade = reasoning->difficulty;
    }
    if (result.grade || is_stuck) {
        result.needs_guess = is_stuck;
    }
    if (is_stuck) {
        result.flaws.push_back(DesignFlaw::NeedsGuess);
    }
}

} // namespace

Review review(const Level& level, SearchLimits limits) {
    const State start = start_state(level);
    if (level.is_build) {
        if (is_solved(level, start)) {
            return {.flaws = {DesignFlaw::SolvedAtStart}};
        }
        return is_win(level, start, level.solution) ? Review{} : Review{.flaws = {DesignFlaw::NoMarkToBeat}};
    }
    Review result{judge(level, limits)};
    const Verdict& verdict = result.verdict;
    if (verdict.solution.status != SolveStatus::Solved) {
        const bool is_proven = verdict.solution.status == SolveStatus::Unsolvable;
        result.flaws = {is_proven ? DesignFlaw::Unsolvable : DesignFlaw::ParUnknown};
        result.solutions = is_proven ? std::optional{0} : std::nullopt;
        return result;
    }
    if (verdict.solution.moves.empty()) {
        result.flaws = {DesignFlaw::SolvedAtStart};
        return result;
    }
    result.solutions = verdict.is_unique ? 1 : verdict.solution.solutions_at_par;
    if (verdict.spare_pieces > 0) {
        result.flaws.push_back(DesignFlaw::SparePieces);
        result.unwanted = verdict.shortcut;
    }
    if (verdict.rival || result.solutions > 1) {
        result.flaws.push_back(DesignFlaw::SeveralSolutions);
        result.unwanted = result.unwanted.empty() ? other_win(level, verdict) : result.unwanted;
    }
    if (result.flaws.empty()) {
        add_grade(result, level, limits);
    }
    return result;
}

} // namespace refract
