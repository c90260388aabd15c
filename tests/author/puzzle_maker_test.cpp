#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/sketch.hpp"

#include "refract/author/puzzle_maker.hpp"
#include "refract/generate/grading.hpp"
#include "refract/solve/solver.hpp"
#include "refract/words/sentences.hpp"

namespace refract::test {
namespace {

/// A beam that goes down a 26x26 board in steps, over twelve mirrors.
Level staircase() {
    Level layout = sketch({26, 26}, {{"A1", Emitter{}}});
    layout.name = "Stairs";
    layout.story = "Mind the step.";
    for (int step = 0; step < 6; ++step) {
        layout.board[{3 * step + 3, 3 * step}].optic = Mirror{Slope::Backslash};
        layout.board[{3 * step + 3, 3 * step + 3}].optic = Mirror{Slope::Backslash};
    }
    return layout;
}

std::string advice_on(const Level& layout, SearchLimits limits = {}) {
    const auto result = make_puzzle(layout, 1, limits);
    return std::holds_alternative<LayoutProblem>(result)
               ? words::sentence_for(std::get<LayoutProblem>(result)).english()
               : "";
}

void check_puzzle(const Level& layout, const Level& puzzle) {
    REQUIRE_NOTHROW(validate(puzzle));
    REQUIRE(puzzle.name == layout.name);
    REQUIRE(puzzle.story == layout.story);
    const Solution best = solve(puzzle);
    REQUIRE(best.solutions_at_par == 1);
    REQUIRE(best.par() >= 1);
    REQUIRE(best.moves == puzzle.solution);
    for (const Cell cell : layout.board.cells()) {
        const Tile& tile = layout.board[cell];
        if (tile != puzzle.board[cell]) {
            REQUIRE((tile.holds<Mirror>() || (tile == Tile{} && puzzle.board[cell].holds<Receiver>())));
        }
    }
}

TEST_CASE("A long path hides seven mirrors, about half of them by removal", "[author]") {
    const Level layout = staircase();
    const Level puzzle = std::get<Level>(make_puzzle(layout, 1));
    check_puzzle(layout, puzzle);
    CHECK(puzzle.solution.size() == 7);
    const std::size_t sockets = cells_of(puzzle.board, Terrain::Socket).size();
    CHECK((sockets == 3 || sockets == 4));
    CHECK(std::get<Level>(make_puzzle(layout, 1)) == puzzle);
    CHECK(std::get<Level>(make_puzzle(layout, 2)) != puzzle);
}

TEST_CASE("Random layouts become puzzles with one best solution", "[author]") {
    int made = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        Level layout = random_level(random, {.dungeon = seed % 2 == 0});
        for (const Cell cell : cells_holding<Receiver>(layout.board)) {
            std::get<Receiver>(layout.board[cell].optic).color = trace(layout, layout.board)[cell];
        }
        for (const Cell cell : cells_of(layout.board, Terrain::Collector)) {
            layout.board[cell] = {};
        }
        if (const auto result = make_puzzle(layout, seed); std::holds_alternative<Level>(result)) {
            check_puzzle(layout, std::get<Level>(result));
            ++made;
        }
    }
    CHECK(made > 20);
}

TEST_CASE("A board full of sockets gets a puzzle that can still be checked", "[author]") {
    Level layout = staircase();
    for (const Cell cell : layout.board.cells()) {
        if (layout.board[cell] == Tile{} && (cell.x + cell.y) % 2 == 1) {
            layout.board[cell].terrain = Terrain::Socket;
        }
    }
    check_puzzle(layout, std::get<Level>(make_puzzle(layout, 1)));
}

TEST_CASE("A layout that cannot become a puzzle gets advice", "[author]") {
    CHECK(mentions(advice_on(sketch({3, 3}, {{"A1", Emitter{}}, {"B2", Mirror{}}})), "Put a mirror"));
    CHECK(mentions(advice_on(sketch({2, 1}, {{"A1", Emitter{}}, {"B1", Mirror{}}})), "more free cells"));
    CHECK(mentions(advice_on(staircase(), {.nodes = 0}), "too many ways"));

    Level layout = staircase();
    layout.board[parse_cell("A9")].optic = Receiver{};
    CHECK(mentions(advice_on(layout), "receiver at A9"));
    layout.board[parse_cell("A8")].carrier = Carrier::Cart;
    CHECK(mentions(advice_on(layout), "cart at A8"));
    layout.character = parse_cell("A7");
    CHECK(mentions(advice_on(layout), "character"));
    layout.drift_period = std::chrono::seconds{1};
    CHECK(mentions(advice_on(layout), "drift"));
}

TEST_CASE("A harder puzzle hides more, and decoys stay empty in its one solution", "[author]") {
    int easier_par = 0;
    for (const Difficulty difficulty : all_difficulties) {
        const GradedPuzzle graded = make_graded_puzzle(staircase(), 1, {}, difficulty, {.decoys = 3});
        const auto& puzzle = std::get<Level>(graded.made);
        CHECK(graded.grade == reasoning_grade(puzzle).value().difficulty);
        const Solution best = solve(puzzle);
        CHECK(best.solutions_at_par == 1);
        CHECK(best.par() > easier_par);
        easier_par = best.par();
        const Board won = replay(puzzle, start_state(puzzle), best.moves).board;
        CHECK(std::ranges::count(won, Tile{Terrain::Socket}) == 3);
    }
}

TEST_CASE("An Endless puzzle measures as its own grade", "[author]") {
    for (const Difficulty difficulty : all_difficulties) {
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            const Level level = generate_endless(difficulty, seed);
            const ReasoningGrade grade = measure(level, judge(level)).reasoning.value();
            CHECK(grade.difficulty == difficulty);
            CHECK((difficulty < Difficulty::Hard || !grade.greedy_play_wins));
        }
    }
    const Level tray = generate_tray_puzzle(Difficulty::Hard, 1);
    CHECK(measure(tray, judge(tray)).false_trails.value().size() > 1);
}

} // namespace
} // namespace refract::test
