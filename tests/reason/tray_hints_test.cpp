#include "support/catch.hpp"
#include "support/hard_levels.hpp"
#include "support/random_levels.hpp"
#include "support/tray_boards.hpp"

#include "refract/reason/tray_hints.hpp"
#include "refract/solve/solver.hpp"

namespace refract::test {
namespace {

TEST_CASE("A full tray has the nearest win of one that just suffices", "[reason]") {
    const Level full = colors_to_share(max_per_kind);
    const Level minimal = colors_to_share(4);
    const Solution solution = solve(minimal);
    Budget budget{{.nodes = 2'000'000}};
    const Board won = replay(minimal, start_state(minimal), solution.moves).board;
    CHECK(nearest_win(full, won, solution.par(), budget) == won);
}

TEST_CASE("A board is compared with the nearest win", "[reason]") {
    int among_several = 0;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Level level = random_level(random, {.dividers = true, .tray = true});
        const std::vector<Board> wins = wins_by_brute_force(level);
        if (wins.empty()) {
            continue;
        }
        const Board board = after_random_moves(random, level, {random.pick(wins)}, random.below(3)).board;
        const auto count_shared = [&](const Board& win) {
            std::ptrdiff_t shared = 0;
            for (const Cell cell : board.cells()) {
                shared += board[cell] != level.board[cell] && win[cell] == board[cell] ? 1 : 0;
            }
            return shared;
        };
        Budget budget;
        const Board goal = nearest_win(level, board, moves_counted(level, wins.front(), 0), budget).value();
        REQUIRE(std::ranges::count(wins, goal) == 1);
        const ChangedCells cells = compare_with_goal(level, board, goal);
        REQUIRE(std::ssize(cells.right) == std::ranges::max(mapped(wins, count_shared)));
        REQUIRE(std::ranges::none_of(cells.wrong, [&](Cell cell) { return board[cell] == goal[cell]; }));
        among_several += wins.size() > 1 ? 1 : 0;
    }
    CHECK(among_several > 6);
}

} // namespace
} // namespace refract::test
