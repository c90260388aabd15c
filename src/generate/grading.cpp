#include "refract/generate/grading.hpp"

#include "v1/steps.hpp"

#include "refract/core/apply.hpp"
#include "refract/reason/route_argument.hpp"

namespace refract {
namespace {

/// The fewest steps of reasoning for each difficulty. The limits lie between the bands in v1/endless.cpp.
constexpr std::array<int, all_difficulties.size()> fewest_steps{0, 9, 16, 24};
/// The most pieces to hide for each difficulty, which is about the highest par of its Endless puzzles.
constexpr std::array<std::size_t, all_difficulties.size()> most_hidden_in_place{3, 5, 6, 7};
constexpr std::array<std::size_t, all_difficulties.size()> most_hidden_in_tray{3, 5, 6, 8};
constexpr std::uint64_t graded_tries = 12;
/// After this many tries, one mirror fewer is hidden if the best so far is too hard.
constexpr std::uint64_t tries_per_count = 4;

/// Returns false for a mirror that is switched off or turns by 45 degrees, and for any other turnable piece.
/// The scale of difficulties and the greedy player are defined only for the pieces of Endless.
bool is_plain_tile(const Tile& tile) {
    const auto* const mirror = tile.get<Mirror>();
    return mirror != nullptr ? !mirror->fine && mirror->active : !is_turnable(tile.optic);
}

/// Fills in `board_changing_moves` and `waits` for a win from the level's start.
void count_moves_and_waits(const Level& level, std::span<const Move> moves, Measures& measures) {
    measures.board_changing_moves = 0;
    State state = start_state(level);
    for (const Move& move : moves) {
        Outcome outcome = std::get<Outcome>(apply_move(level, state, move));
        if (std::holds_alternative<Wait>(move)) {
            ++measures.waits;
        } else if (!std::holds_alternative<Walk>(move) || outcome.state.board != state.board) {
            ++*measures.board_changing_moves;
        }
        state = std::move(outcome.state);
    }
}

std::optional<Difficulty> difficulty_of(const Level& level, SearchLimits limits) {
    if (level.is_circuit() || level.is_build) {
        return std::nullopt;
    }
    if (level.has_tray()) {
        return grade_of(analyze_for_grade(level, limits));
    }
    const std::optional<ReasoningGrade> grade = reasoning_grade(level);
    return grade ? std::optional{grade->difficulty} : std::nullopt;
}

} // namespace

std::optional<ReasoningGrade> reasoning_grade(const Level& level) {
    if (!std::ranges::all_of(level.board, is_plain_tile)) {
        return std::nullopt;
    }
    const std::optional<ReasoningEffort> effort = reasoning_effort(level);
    if (!effort) {
        return std::nullopt;
    }
    const auto above = std::ranges::upper_bound(fewest_steps, effort->steps) - fewest_steps.begin();
    return ReasoningGrade{effort->steps, effort->depth, static_cast<Difficulty>(above - 1),
                          v1::greedy_play_wins(level)};
}

RouteAnalysis analyze_for_grade(const Level& level, SearchLimits limits) {
    limits.nodes = std::min(limits.nodes, most_nodes_for_reasons);
    Budget budget{limits};
    return analyze_routes(level, RuleSet::Everything, budget);
}

Measures measure(const Level& level, const Verdict& verdict, SearchLimits limits) {
    Measures measures;
    const std::vector<Move>& moves = verdict.solution.moves;
    // Grades are defined for one lighting and one win.
    if (moves.empty() || level.is_circuit() || level.is_build) {
        return measures;
    }
    if (level.has_tray()) {
        measures.routes = analyze_for_grade(level, limits);
    }
    if (why_order_matters(level)) {
        count_moves_and_waits(level, moves, measures);
    } else if (verdict.ideas && !verdict.ideas->empty()) {
        Budget budget{limits};
        const std::vector<Board> trails =
            find_false_trails(level, replay(level, start_state(level), moves).board, *verdict.ideas->rbegin(),
                              most_false_trails_counted, budget);
        measures.false_trails = budget.is_spent() ? std::nullopt : std::optional{trails};
    } else if (verdict.is_unique) {
        measures.reasoning = reasoning_grade(level);
        measures.is_ungradable = !measures.reasoning && !level.has_tray();
    }
    return measures;
}

GradedPuzzle make_graded_puzzle(const Level& solved_layout, std::uint64_t seed, SearchLimits limits,
                                Difficulty difficulty, PuzzleOptions options) {
    const auto grade = static_cast<std::size_t>(difficulty);
    options.most_hidden =
        (options.hiding == Hiding::InTray ? most_hidden_in_tray : most_hidden_in_place).at(grade);
    const auto attempt = [&](std::uint64_t number) {
        GradedPuzzle graded{make_puzzle(solved_layout, seed * graded_tries + number, limits, options)};
        const auto* const puzzle = std::get_if<Level>(&graded.made);
        graded.grade = puzzle != nullptr ? difficulty_of(*puzzle, limits) : std::nullopt;
        return graded;
    };
    // The excess is positive for a puzzle that is too hard. A puzzle without a grade is further off than any
    // with one.
    const auto excess_of = [difficulty](const GradedPuzzle& graded) {
        return graded.grade ? static_cast<int>(*graded.grade) - static_cast<int>(difficulty)
                            : -static_cast<int>(all_difficulties.size());
    };
    GradedPuzzle best = attempt(0);
    const bool has_choice = std::holds_alternative<Level>(best.made) && !solved_layout.is_circuit() &&
                            options.hiding != Hiding::AsBuild && options.chosen.empty();
    for (std::uint64_t number = 1; has_choice && number < graded_tries && excess_of(best) != 0; ++number) {
        if (excess_of(best) > 0 && number % tries_per_count == 0 && options.most_hidden > 1) {
            --options.most_hidden;
        }
        if (GradedPuzzle next = attempt(number); std::abs(excess_of(next)) < std::abs(excess_of(best))) {
            best = std::move(next);
        }
    }
    return best;
}

} // namespace refract
