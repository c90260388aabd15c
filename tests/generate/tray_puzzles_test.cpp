#include "support/catch.hpp"
#include "support/tray_boards.hpp"

#include "refract/author/verdict.hpp"
#include "refract/generate/puzzles.hpp"

namespace refract::test {
namespace {

TEST_CASE("A tray puzzle has one winning board with every piece, and from Hard on an idea with a false trail",
          "[generate]") {
    const Difficulty difficulty = GENERATE(from_range(all_difficulties));
    Ideas seen;
    for (std::uint64_t seed = 1000; seed < 1030; ++seed) {
        CAPTURE(keyword(difficulty), seed);
        const Level level = generate_tray_puzzle(difficulty, seed);
        validate(level);
        const Verdict verdict = judge(level);
        REQUIRE(verdict.solution.moves == level.solution);
        REQUIRE(verdict.solution.par() == count_pieces(level.tray));
        REQUIRE(verdict.idle.empty());
        REQUIRE(verdict.ideas);
        Budget budget;
        const auto has_trail = [&](Idea idea) {
            return count_false_trails(level, solved_board(level), idea, 1, budget) > 0;
        };
        REQUIRE((difficulty < Difficulty::Hard || std::ranges::any_of(*verdict.ideas, has_trail)));
        seen.insert(verdict.ideas->begin(), verdict.ideas->end());
    }
    CHECK((difficulty < Difficulty::Hard || seen.size() >= 8));
}

TEST_CASE("A tray puzzle's seed names its version, and a later one is refused", "[generate]") {
    CHECK(generate_tray_puzzle(Difficulty::Easy, 7).name == "Easy T1-7");
    CHECK(parse_seed_text(" t1-7 ").number == "7");
    CHECK(parse_seed_text("T1-7").generator == Generator{PuzzleKind::WithTray, 1});
    CHECK(parse_seed_text("t2-7").generator == Generator::newest(PuzzleKind::WithTray));
    CHECK(generate_reasoned_puzzle(Difficulty::Easy, 7).name == "Easy T2-7");
    CHECK_FALSE(parse_seed_text("7").generator);
    CHECK(parse_seed_text("-7").number == "-7");
    CHECK(mentions(error_of([] { return parse_seed_text("T3-7"); }), "needs a newer version"));
}

} // namespace
} // namespace refract::test
