#pragma once

#include "refract/author/puzzle_maker.hpp"
#include "refract/author/verdict.hpp"
#include "refract/generate/puzzles.hpp"
#include "refract/reason/route_grade.hpp"

/// Applies the measures by which generated puzzles are selected to any level, for the editor. Grades come
/// from the live reasoner, which also gives the hints, and not from the generator's frozen copy.
namespace refract {

/// How hard a level is on the scale of the Endless puzzles with sockets.
struct ReasoningGrade {
    /// The steps and depth are those of `ReasoningEffort`.
    int steps = 0;
    int depth = 0;
    /// The difficulty of the Endless puzzles that take about as many steps.
    Difficulty difficulty = Difficulty::Easy;
    /// True if turning every piece once, and then always making the change that satisfies most receivers,
    /// wins.
    bool greedy_play_wins = false;
};

/// Returns the level's grade. Returns nothing unless its only editable cells are sockets and plain turnable
/// mirrors, and `reasoning_effort` finds its one winning board.
[[nodiscard]] std::optional<ReasoningGrade> reasoning_grade(const Level& level);

/// Returns the grade of a level with a tray, or nothing if the rules did not win it. Easy takes each need by
/// itself, Medium the budget, and Hard one or two rounds of one need against another. Expert takes more
/// rounds, or the strongest rules. Released seeds select by this, so it must never change.
[[nodiscard]] inline std::optional<Difficulty> grade_of(const RouteAnalysis& analysis) {
    if (analysis.outcome != RouteAnalysis::Outcome::Won) {
        return std::nullopt;
    }
    return analysis.rounds > 2 ? Difficulty::Expert : static_cast<Difficulty>(analysis.rules);
}

/// Argues a level with a tray by every rule, with no more work than a hint may take.
[[nodiscard]] RouteAnalysis analyze_for_grade(const Level& level, SearchLimits limits);

/// The figures that the editor shows under its verdict. Which of them are set depends on the kind of level.
struct Measures {
    std::optional<ReasoningGrade> reasoning{};
    /// True for a level that has no tray, free order of moves and one solution at par, but still has no
    /// grade.
    bool is_ungradable = false;
    /// For a level with a tray: how far reasoning gets in it.
    std::optional<RouteAnalysis> routes{};
    /// For a tray level that needs ideas: the false trails of the last of them, up to
    /// `most_false_trails_counted`. It is empty if the limits ran out.
    std::optional<std::vector<Board>> false_trails{};
    /// For a level in which the order of moves matters: the number of moves in a shortest win that are
    /// neither a plain step nor a wait.
    std::optional<int> board_changing_moves{};
    /// The number of waits in that win.
    int waits = 0;
};

inline constexpr int most_false_trails_counted = 40;

/// Measures a level whose verdict is `verdict`. Nothing is set unless the verdict has a shortest win of at
/// least one move.
[[nodiscard]] Measures measure(const Level& level, const Verdict& verdict, SearchLimits limits = {});

/// The result of `make_graded_puzzle`.
struct GradedPuzzle {
    MakePuzzleResult made;
    /// The puzzle's difficulty. It is empty if no puzzle was made, or if the puzzle has no grade.
    std::optional<Difficulty> grade{};
};

/// Calls `make_puzzle` up to twelve times, and returns the puzzle whose grade is nearest to `difficulty`. The
/// difficulty overrides `options.most_hidden`.
[[nodiscard]] GradedPuzzle make_graded_puzzle(const Level& solved_layout, std::uint64_t seed,
                                              SearchLimits limits, Difficulty difficulty,
                                              PuzzleOptions options);

} // namespace refract
