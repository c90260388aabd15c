#include "solve/resuming_search.hpp"
#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/sketch.hpp"

#include "refract/solve/solver.hpp"

namespace refract::test {
namespace {

/// Counts by the rules alone the winning boards that cost just `budget` more, changing only `cells`.
int count_tray_wins(const Level& level, State& state, Tray& left, std::span<const Cell> cells, int budget) {
    if (cells.empty() || budget == 0) {
        return budget == 0 && is_solved(level, state) ? 1 : 0;
    }
    Tile& tile = state.board[cells.front()];
    const Tile before = tile;
    const auto wins_with = [&](const Optic& optic, int price) {
        tile.optic = optic;
        return price <= budget ? count_tray_wins(level, state, left, cells.subspan(1), budget - price) : 0;
    };
    int wins = 0;
    const std::vector<Optic> turns =
        is_turnable(before.optic) ? poses_of(before.optic) : std::vector{before.optic};
    for (std::size_t index = 0; index < turns.size(); ++index) {
        wins += wins_with(turns[index], static_cast<int>(std::min(index, turns.size() - index)));
    }
    for (Stock& stock : left) {
        if (before.is_free() && stock.count > 0) {
            --stock.count;
            for (const Optic& pose : poses_of(stock.piece)) {
                wins += wins_with(pose, 1);
            }
            ++stock.count;
        }
    }
    tile = before;
    return wins;
}

TEST_CASE("With a tray, par and the count of winning boards are those of brute force", "[solve]") {
    int deep = 0;
    int shared = 0;
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Level level = random_level(random, {.dividers = seed % 2 == 0, .tray = true});
        const Solution solution = solve(level);
        REQUIRE(solution.status != SolveStatus::Unknown);

        // Three pieces and two prisms turned right round are the most that a board can cost.
        constexpr int dearest = 7;
        State state = start_state(level);
        Tray left = level.tray;
        const std::vector<Cell> cells = level.board.cells_where([](const Tile&) { return true; });
        int par = -1;
        int wins = 0;
        while (wins == 0 && par < dearest) {
            wins = count_tray_wins(level, state, left, cells, ++par);
        }
        REQUIRE(solution.ways_at_par.value_or(0) == wins);
        if (wins == 0) {
            continue;
        }
        REQUIRE(solution.par() == par);
        const State from = after_random_moves(random, level, state, 6);
        const State end = replay(level, from, solve(level, from).moves);
        REQUIRE(is_solved(level, end));
        REQUIRE(moves_counted(level, end.board, 0) == par);

        Budget budget;
        LightSearch tracing{level, level.board, Aim::SatisfyReceivers, budget};
        REQUIRE(deepen(tracing, Aim::SatisfyReceivers).value_or(Cheapest{{}, 0, 0}).ways == wins);
        deep += par >= 2 ? 1 : 0;
        shared += wins > 1 ? 1 : 0;
    }
    CHECK(deep > 30);
    CHECK(shared > 10);
}

} // namespace
} // namespace refract::test
