#pragma once

#include "refract/author/puzzle_maker.hpp"
#include "refract/author/verdict.hpp"
#include "refract/generate/puzzles.hpp"

/// The measures that our own puzzles are chosen by, for anyone's level.
namespace refract {

/// How the grader of Endless fares with a level.
struct ReasoningGrade {
    /// The settings that it rules out, and its rounds of looking ahead.
    int steps = 0;
    /// The most rounds that it follows one supposition for.
    int depth = 0;
    /// That of the Endless puzzles which take as many steps.
    Difficulty difficulty = Difficulty::Easy;
    /// Turning everything, and then always making the move that satisfies most receivers, wins.
    bool falls_to_greed = false;
};

/// Nothing unless it has only sockets and plain turnable mirrors, and one winning board that reasoning finds.
[[nodiscard]] std::optional<ReasoningGrade> reasoning_grade(const Level& level);

struct Measures {
    std::optional<ReasoningGrade> reasoning{};
    /// Reasoning was the measure to take, and does not apply.
    bool is_beyond_grader = false;
    /// For a tray that needs an idea: boards that win without its last one, given one more mirror.
    std::optional<int> false_trails{};
    /// Where the order of moves matters: those of a shortest win that are more than a plain step, and its
    /// waits.
    std::optional<int> deeds{};
    int waits = 0;
};

inline constexpr int most_false_trails_counted = 40;

[[nodiscard]] Measures measure(const Level& level, const Verdict& verdict, SearchLimits limits = {});

struct GradedPuzzle {
    MadePuzzle made;
    /// Nothing if no puzzle was made, or reasoning does not grade it.
    std::optional<Difficulty> grade{};
};

/// Of several puzzles that `make_puzzle` makes, the one that comes nearest to `difficulty`. That sets how
/// many pieces are hidden.
[[nodiscard]] GradedPuzzle make_graded_puzzle(const Level& solved_layout, std::uint64_t seed,
                                              SearchLimits limits, Difficulty difficulty, PuzzlePlan plan);

} // namespace refract
