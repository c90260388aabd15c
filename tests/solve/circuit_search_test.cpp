#include "solve/circuit/trimming.hpp"
#include "support/catch.hpp"
#include "support/circuits.hpp"
#include "support/random_levels.hpp"

#include "refract/io/level_file.hpp"
#include "refract/solve/tray_solver.hpp"

namespace refract::test {
namespace {

TEST_CASE("On random circuits, the search finds the same wins as trying every board", "[circuit-search]") {
    Random random{8};
    int with_shutter = 0;
    int unsolvable = 0;
    for (int round = 0; round < 150; ++round) {
        const Level level = random_circuit(random);
        INFO(write_level(level));
        const std::vector<Board> expected = wins_by_brute_force(level);
        const Solution solution = solve(level);
        REQUIRE(solution.status == (expected.empty() ? SolveStatus::Unsolvable : SolveStatus::Solved));
        if (expected.empty()) {
            ++unsolvable;
            continue;
        }
        REQUIRE(solution.solutions_at_par == std::ssize(expected));
        Budget budget;
        REQUIRE(std::ranges::is_permutation(boards_at_par(level, solution.par(), expected.size() + 1, budget),
                                            expected));
        with_shutter += solution.par() > 1 && !cells_holding<Shutter>(expected.front()).empty() ? 1 : 0;
    }
    CHECK(with_shutter > 20);
    CHECK(unsolvable > 1);
}

TEST_CASE("A board whose receivers are right, but whose latch never settles, is mended by a further piece",
          "[circuit-search]") {
    const Level level = with_tray(sketch({5, 4}, {{"A2", Emitter{}},
                                                  {"B2", Shutter{}},
                                                  {"D2", Mirror{Slope::Backslash}},
                                                  {"E3", Emitter{Color::Green, Direction::Left}},
                                                  {"D3", Shutter{}},
                                                  {"B3", Mirror{Slope::Backslash}},
                                                  {"A4", Receiver{Color::None}}}),
                                  {Blocker{}});
    const Solution solution = solve(level);
    CHECK(solution.par() == 1);
    CHECK(solution.solutions_at_par == 2);
}

TEST_CASE("A search of a circuit that runs out says so, and trims the win that it was given",
          "[circuit-search]") {
    Level level = not_build();
    level.solution.push_back(parse_move("place A4 slash"));
    CHECK(solve(level, {.nodes = 1}).status == SolveStatus::Unknown);

    Random random{1};
    Budget budget{{.nodes = 20'000}};
    const Board trimmed = trimmed_win(level, solved_board(level), random, budget);
    CHECK(is_solved(level, State{trimmed}));
    CHECK(placed_cells(level, trimmed).size() == 2);
}

} // namespace
} // namespace refract::test
