#include "support/busy_levels.hpp"
#include "support/catch.hpp"
#include "support/hard_levels.hpp"
#include "support/random_levels.hpp"
#include "support/shipped.hpp"
#include "support/tray_boards.hpp"

#include "refract/solve/best_effort.hpp"
#include "refract/solve/tray_solver.hpp"

namespace refract::test {
namespace {

Level with_so_many_of_each(Level level, int count) {
    for (Stock& stock : level.tray) {
        stock.count = count;
    }
    return level;
}

std::vector<Board> cheapest_wins(const Level& level, int most) {
    return cheapest_by_brute_force(level, most,
                                   [&](const Board& board) { return is_solved(level, {board}); });
}

TEST_CASE("Spare splitters and prisms do not make a short win expensive to prove", "[solve]") {
    const Solution lean = solve(colors_to_share(4));
    REQUIRE(lean.par() >= 4);
    REQUIRE(lean.solutions_at_par.has_value());
    const Solution solution = solve(colors_to_share(GENERATE(6, max_per_kind)), {.nodes = 500'000});
    REQUIRE(solution.status == SolveStatus::Solved);
    CHECK(solution.par() == lean.par());
    CHECK(solution.solutions_at_par == lean.solutions_at_par);
}

TEST_CASE("More pieces of a kind than par could use change neither the answer nor the work", "[solve]") {
    int brute_forced = 0;
    int deep = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        Level level = random_level(random, {.dividers = true, .tray = true});
        const Solution lean = solve(level);
        if (lean.status != SolveStatus::Solved) {
            continue;
        }
        for (const Stock& stock : tray_of_everything(1)) {
            level.tray = random.one_in(5) ? stocked_with(level.tray, stock.piece) : level.tray;
        }
        const Level ample = with_so_many_of_each(level, lean.par() + 1);
        const Level full = with_so_many_of_each(level, max_per_kind);
        Budget for_ample;
        const Solution expected = solve_within(ample, start_state(ample), for_ample);
        Budget for_full{{.nodes = for_ample.nodes()}};
        const Solution solution = solve_within(full, start_state(full), for_full);
        REQUIRE(solution.status == SolveStatus::Solved);
        REQUIRE(for_full.work() == for_ample.work());
        REQUIRE(solution.moves == expected.moves);
        REQUIRE(solution.par() <= lean.par());
        if (solution.par() <= 2) {
            const std::vector<Board> wins = cheapest_wins(full, 2);
            REQUIRE(solution.solutions_at_par == std::ssize(wins));
            REQUIRE(moves_counted(full, wins.front(), 0) == solution.par());
            ++brute_forced;
        }
        deep += solution.par() >= 2 ? 1 : 0;
    }
    CHECK(deep > 20);
    CHECK(brute_forced > 20);
}

/// A small room, beside so many walled-off emitters that one or two branching pieces bring the beams to their
/// cap. The receivers ask for the light that two random pieces give, so the level can be won.
Level room_near_the_beam_cap(Random& random) {
    Level level = with_tray(sketch({26, 13}, {}), {Mirror{}, Splitter{}, HalfMirror{}});
    level = with_so_many_of_each(level, max_per_kind);
    int emitters = static_cast<int>(max_beams) - random.between(1, 3);
    for (const Cell cell : level.board.cells()) {
        if (cell.column() > 4 && emitters-- > 0) {
            level.board[cell].optic = Emitter{};
        } else if (cell.column() >= 4 || cell.row() >= 3) {
            level.board[cell].terrain = Terrain::Wall;
        }
    }
    level.board[{0, 1}].optic = Emitter{};
    Board won = level.board;
    for (int piece = 0; piece < 2; ++piece) {
        const Light light = trace(level, won);
        std::vector<Cell> cells = won.cells_where(&Tile::is_free);
        std::erase_if(cells, [&](Cell cell) { return !light.is_lit(cell); });
        if (!cells.empty()) {
            const Optic kind = piece == 0 ? Splitter{} : random.pick(level.tray).piece;
            const Optic pose = random.pick(poses_of(kind));
            won[random.pick(cells)].optic = pose;
        }
    }
    const Light light = trace(level, won);
    for (const Cell cell : won.cells_where(&Tile::is_free)) {
        if (!random.one_in(3)) {
            level.board[cell].optic = Receiver{light[cell]};
        }
    }
    return level;
}

TEST_CASE("Where spare pieces bring the beams to their cap, the wins are those of brute force", "[solve]") {
    int cut_short = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Level level = room_near_the_beam_cap(random);
        const std::vector<Board> wins = cheapest_wins(level, 2);
        REQUIRE_FALSE(wins.empty());
        Budget budget;
        REQUIRE(std::ranges::is_permutation(boards_at_par(level, 3, 1000, budget), wins));
        REQUIRE(solve(level).solutions_at_par == std::ssize(wins));
        cut_short += trace(level, wins.front()).truncated() ? 1 : 0;
    }
    CHECK(cut_short > 10);
}

TEST_CASE("Par is proven even if the winning boards are too many to count", "[solve]") {
    Level level = colors_to_share(1);
    level.tray = tray_of_everything(max_per_kind);
    Budget whole;
    const Solution counted = solve_within(level, start_state(level), whole);
    const Solution cut = solve(level, {.nodes = whole.nodes() / 2});
    REQUIRE(cut.status == SolveStatus::Solved);
    CHECK(cut.par() == counted.par());
    CHECK_FALSE(cut.solutions_at_par.has_value());
}

TEST_CASE("Where every kind of piece puts the proof out of reach, a win with few kinds is found", "[solve]") {
    Level level = shipped("lighthouse", 93);
    const int par_with_own_tray = cost(level.solution);
    level.tray = tray_of_everything(max_per_kind);
    constexpr SearchLimits limits{.nodes = 2'000'000};
    REQUIRE(solve(level, limits).best() == nullptr);
    const Solution solution = solve_best_effort(level, start_state(level), limits, {}).solution;
    REQUIRE(solution.best() != nullptr);
    CHECK(is_solved(level, replay(level, start_state(level), *solution.best())));
    CHECK(solution.best_cost() <= par_with_own_tray);
}

} // namespace
} // namespace refract::test
