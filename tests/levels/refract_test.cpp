#include "generate/v1/frozen/idle.hpp"
#include "generate/v1/steps.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include "refract/core/random.hpp"
#include "refract/generate/puzzles.hpp"
#include "refract/solve/solver.hpp"

#include <set>

namespace refract::test {
namespace {

bool crosses_an_emitter(const Level& level, const Board& board) {
    return std::ranges::any_of(trace_beams(level, board).segments, [&](const Segment& segment) {
        for (int step = 1; step <= segment.length; ++step) {
            if (board[segment.cell_at(step)].holds<Emitter>()) {
                return true;
            }
        }
        return false;
    });
}

void check_is_fair_puzzle(const Level& level) {
    const Solution best = solve(level);
    CHECK(best.moves == level.solution);
    CHECK(best.solutions_at_par == 1);
    const State solved = replay(level, start_state(level), level.solution);
    CHECK(is_solved(level, solved));
    CHECK(v1::idle_pieces(level, solved.board).empty());
    CHECK_FALSE(crosses_an_emitter(level, solved.board));
}

TEST_CASE("The random numbers are SplitMix64's", "[generate]") {
    Random random{0};
    CHECK(random.next() == 0xE220A8397B1DCDAFU);
    CHECK(random.next() == 0x6E789E6AA1B965F4U);
}

TEST_CASE("The shipped levels are the generator's output, byte for byte", "[generate]") {
    const std::vector<Level> levels = generate_campaign();
    REQUIRE(levels.size() == 30);
    for (std::size_t index = 0; index < levels.size(); ++index) {
        CHECK(write_level(levels[index]) ==
              contents_of(source_path("levels/refract") / level_file_name(index)));
    }
}

TEST_CASE("Any seed gives a fair level of the par asked for", "[generate]") {
    const v1::Recipe recipe{.emitters = {Color::Red, Color::Blue},
                            .turned = 2,
                            .placed = 3,
                            .glasses = 1,
                            .decoys = 2,
                            .max_receivers = 4};
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const Level level = generate(recipe, seed).value_or(Level{});
        CAPTURE(seed);
        REQUIRE(cost(level.solution) == 5);
        check_is_fair_puzzle(level);
    }
}

TEST_CASE("Each of the 30 levels is fair and has a name of its own, and greedy play fails on the late ones",
          "[levels]") {
    std::set<std::string> names;
    for (int number = 1; number <= 30; ++number) {
        const Level level = shipped("refract", number);
        CAPTURE(number);
        check_is_fair_puzzle(level);
        CHECK(names.insert(level.name).second);
        CHECK((number <= 15 || !v1::greedy_play_wins(level)));
        CHECK((number <= 22 || v1::count_outcomes(level, 1000) == 1000));
    }
}

TEST_CASE("Each kind of piece is first met alone, with a lesson", "[levels]") {
    std::set<std::string_view> met{"nothing", "floor", "emitter", "receiver"};
    for (int number = 1; number <= 30; ++number) {
        const Level level = shipped("refract", number);
        const std::size_t known = met.size();
        for (const Tile& tile : level.board) {
            met.insert({keyword(tile.optic), keyword(tile.terrain)});
        }
        CAPTURE(number);
        CHECK(met.size() - known <= (level.lesson.empty() ? 0 : 1));
    }
    CHECK(met.size() == 10);
}

TEST_CASE("The analysis sees idle pieces and greedy wins", "[generate]") {
    const Level level = sketch({4, 3}, {{"A1", Emitter{}},
                                        {"B1", Mirror{.turnable = true}},
                                        {"B3", Receiver{}},
                                        {"D2", Blocker{}},
                                        {"D3", Glass{}}});
    CHECK(v1::idle_pieces(level, after(level, "turn B1").board) == std::vector<Cell>{{3, 1}, {3, 2}});
    CHECK(v1::greedy_play_wins(level));
    CHECK(v1::count_outcomes(level, 100) == 2);
}

} // namespace
} // namespace refract::test
