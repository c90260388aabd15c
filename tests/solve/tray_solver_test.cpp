#include "solve/light_search.hpp"
#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/tray_boards.hpp"

#include "refract/generate/miner.hpp"
#include "refract/play/editor.hpp"
#include "refract/solve/tray_solver.hpp"

namespace refract::test {
namespace {

TEST_CASE("With a tray, par and the winning boards are those of brute force", "[solve]") {
    int deep = 0;
    int shared = 0;
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Level level = random_level(random, {.dividers = seed % 2 == 0, .tray = true});
        const Solution solution = solve(level);
        REQUIRE(solution.status != SolveStatus::Unknown);
        const std::vector<Board> wins = wins_by_brute_force(level);
        REQUIRE(solution.ways_at_par.value_or(0) == std::ssize(wins));
        if (wins.empty()) {
            continue;
        }
        const int par = moves_counted(level, wins.front(), 0);
        REQUIRE(solution.par() == par);
        Budget budget;
        REQUIRE(std::ranges::is_permutation(boards_at_par(level, par + 1, 1000, budget), wins));

        const State from = after_random_moves(random, level, start_state(level), 6);
        const State end = replay(level, from, solve(level, from).moves);
        REQUIRE(std::ranges::count(wins, end.board) == 1);
        deep += par >= 2 ? 1 : 0;
        shared += wins.size() > 1 ? 1 : 0;
    }
    CHECK(deep > 30);
    CHECK(shared > 10);
}

/// A mined level, with a random piece or hole put into it. So it has no winning board, or one, or many.
std::vector<Level> disturbed_levels(std::uint64_t seed) {
    Random random{seed};
    const auto idea = static_cast<Idea>(seed % keywords<Idea>.size());
    std::vector<Level> levels = mapped(prospect({idea, 4}, seed), &Find::level);
    levels.resize(std::min<std::size_t>(levels.size(), 2));
    for (Level& level : levels) {
        const Cell cell = random.pick(level.board.cells_where(&Tile::is_free));
        const Optic piece =
            as_stocked(colored(random.pick(optic_kinds), random.pick(primaries))).value_or(Mirror{});
        if (random.one_in(3)) {
            level.board[cell].optic = piece;
        } else if (random.one_in(2) || level.exits.empty()) {
            level.tray = stocked_with(level.tray, piece);
        } else {
            level.exits.begin()->second =
                random.one_in(2) ? cell : cells_holding<Receiver>(level.board).front();
        }
    }
    return levels;
}

TEST_CASE("On deeper boards, it agrees with the search that follows the real tracer", "[solve]") {
    int compared = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        for (const Level& level : disturbed_levels(seed)) {
            CAPTURE(seed, compared);
            Budget budget;
            LightSearch tracing{level, level.board, Aim::SatisfyReceivers, budget};
            const Cheapest expected = deepen(tracing, Aim::SatisfyReceivers).value_or(Cheapest{{}, 0, 0});
            const Solution solution = solve(level);
            REQUIRE(solution.ways_at_par.value_or(0) == expected.ways);
            REQUIRE(solution.par() == expected.cost);
            ++compared;
        }
    }
    CHECK(compared > 100);
}

TEST_CASE("Water around a level changes no answer, whatever the board's size", "[solve]") {
    const Size size = GENERATE(Size{11, 11}, Size{26, 26});
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        for (const Level& level : disturbed_levels(seed)) {
            CAPTURE(seed);
            Level wide = resized(level, size);
            for (const Cell cell : wide.board.cells()) {
                wide.board[cell].terrain =
                    level.board.contains(cell) ? level.board[cell].terrain : Terrain::Void;
            }
            REQUIRE(solve(wide).ways_at_par == solve(level).ways_at_par);
            REQUIRE(solve(wide).par() == solve(level).par());
        }
    }
}

TEST_CASE("A large tray does not keep the solver from seeing that a level cannot be won", "[solve]") {
    Level level = sketch({8, 8}, {{"A1", Emitter{}}, {"H8", Receiver{Color::Blue}}});
    level.tray = {{*as_stocked(Mirror{}), max_stock}};
    CHECK(solve(level, {.nodes = 10}).status == SolveStatus::Unsolvable);
}

TEST_CASE("Light that the cap on a beam's runs cuts short spoils nothing, with a tray too", "[solve]") {
    // Glass all the way, row after row, and a receiver of darkness at the end.
    Level level = with_tray(sketch({26, 4}, {{"A1", Emitter{}}}), {Mirror{}});
    for (const Cell cell : level.board.cells()) {
        if (cell.row() < 3 && cell != Cell{0, 0}) {
            level.board[cell].optic = Glass{};
        }
    }
    level.board[{25, 0}].optic = Mirror{Slope::Backslash};
    level.board[{25, 1}].optic = level.board[{0, 1}].optic = Mirror{Slope::Slash};
    level.board[{0, 2}].optic = Mirror{Slope::Backslash};
    level.board[{25, 2}].optic = Receiver{Color::None};
    level.board[{0, 3}].optic = Emitter{Color::Blue};
    level.board[{1, 3}].optic = Receiver{Color::Blue};
    REQUIRE(trace(level, level.board).truncated());
    CHECK(solve(level).status == SolveStatus::Solved);
    CHECK(solve(level).par() == 0);
}

} // namespace
} // namespace refract::test
