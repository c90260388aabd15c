#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/sketch.hpp"

#include "refract/play/help/winning_line.hpp"
#include "refract/solve/solver.hpp"

namespace refract::test {
namespace {

TEST_CASE("Wherever a route can be joined, the rest of it wins", "[play]") {
    Random random{34};
    const Features features = GENERATE(Features{}, Features{.drift = true}, Features{.dungeon = true});
    int joined = 0;
    for (int round = 0; round < 150; ++round) {
        const Level level = random_level(random, features);
        const Solution solution = solve(level, {.nodes = 20'000});
        const State state = after_random_moves(random, level, start_state(level), random.below(4));
        const auto rest = moves_to_finish(level, {start_state(level), solution.moves}, state);
        if (solution.status == SolveStatus::Solved && rest) {
            CAPTURE(round);
            REQUIRE(is_solved(level, replay(level, state, *rest)));
            ++joined;
        }
    }
    CHECK(joined > 20);
}

TEST_CASE("A mirror that the route switches off may have been turned", "[play]") {
    const Mirror mirror{.turnable = true, .switchable = true};
    const Level level = sketch({3, 1}, {{"A1", Emitter{}}, {"B1", mirror}, {"C1", Receiver{}}});
    const WinningLine route{start_state(level), parse_moves("toggle B1")};
    CHECK(moves_to_finish(level, route, after(level, "turn B1")).value() == route.moves);
}

} // namespace
} // namespace refract::test
