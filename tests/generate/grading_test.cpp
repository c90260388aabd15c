// The editor grades with the live reasoner, and the generator selects with its frozen copy. These tests
// notice when the two come apart. If the live reasoner has learned something, check that the limits between
// the difficulties in grading.cpp still give an Endless puzzle its own grade.

#include "generate/v1/frozen/grader.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include "refract/generate/grading.hpp"
#include "refract/reason/reasoning.hpp"

namespace refract::test {
namespace {

/// Returns the live grade, after checking that the frozen grader agrees with it.
std::optional<ReasoningGrade> grade_agreed_on(const Level& level) {
    INFO(level.name);
    const std::optional<ReasoningGrade> live = reasoning_grade(level);
    const std::optional<v1::Grade> frozen = v1::grade(level);
    REQUIRE(live.has_value() == frozen.has_value());
    if (live) {
        CHECK(live->steps == frozen->steps);
        CHECK(live->depth == frozen->depth);
    }
    return live;
}

TEST_CASE("The live reasoner grades the shipped levels as the frozen one does", "[generate]") {
    int graded = 0;
    for (const auto& [campaign, count] :
         {std::pair{"refract", 30}, std::pair{"drift", 24}, std::pair{"dungeon", 30}}) {
        for (int number = 1; number <= count; ++number) {
            graded += grade_agreed_on(shipped(campaign, number)) ? 1 : 0;
        }
    }
    CHECK(graded == 34);
}

TEST_CASE("The live reasoner grades Endless puzzles as the frozen one does", "[generate]") {
    for (const Difficulty difficulty : all_difficulties) {
        for (std::uint64_t seed = 1; seed <= 25; ++seed) {
            CHECK(grade_agreed_on(generate_endless(difficulty, seed)).value().difficulty == difficulty);
        }
    }
}

TEST_CASE("A level with a tray, or with a turnable piece that Endless lacks, has no grade", "[generate]") {
    CHECK_FALSE(reasoning_grade(shipped("lighthouse", 1)));
    const Level level =
        sketch({3, 3}, {{"A2", Emitter{}}, {"B2", HalfMirror{.turnable = true}}, {"B3", Receiver{}}});
    CHECK(reasoning_effort(level));
    CHECK_FALSE(reasoning_grade(level));
}

} // namespace
} // namespace refract::test
