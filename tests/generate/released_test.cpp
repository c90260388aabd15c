// Players' records are keyed by these boards. If one has changed, fix the generator: the fixtures never
// change.

#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

#include "refract/io/level_file.hpp"
#include "refract/play/progress/daily.hpp"

#include <sstream>

namespace refract::test {
namespace {

TEST_CASE("800 Endless seeds give the puzzles that were released", "[released]") {
    std::istringstream pins{contents_of(source_path("tests/fixtures/endless-version1.txt"))};
    int count = 0;
    std::uint64_t seed = 0;
    for (std::string difficulty, pinned; pins >> difficulty >> seed >> pinned; ++count) {
        CAPTURE(difficulty, seed);
        REQUIRE(fingerprint(generate_endless(parse_difficulty(difficulty), seed)) == pinned);
    }
    CHECK(count == 800);
}

TEST_CASE("400 seeds of tray puzzles give those of their version", "[released]") {
    std::istringstream pins{contents_of(source_path("tests/fixtures/tray-version1.txt"))};
    int count = 0;
    std::uint64_t seed = 0;
    for (std::string difficulty, pinned; pins >> difficulty >> seed >> pinned; ++count) {
        CAPTURE(difficulty, seed);
        REQUIRE(fingerprint(generate_tray_puzzle(parse_difficulty(difficulty), seed)) == pinned);
    }
    CHECK(count == 400);
}

TEST_CASE("So do 200 of version 2", "[released]") {
    std::istringstream pins{contents_of(source_path("tests/fixtures/tray-version2.txt"))};
    int count = 0;
    std::uint64_t seed = 0;
    for (std::string difficulty, pinned; pins >> difficulty >> seed >> pinned; ++count) {
        CAPTURE(difficulty, seed);
        REQUIRE(fingerprint(generate_reasoned_puzzle(parse_difficulty(difficulty), seed)) == pinned);
    }
    CHECK(count == 200);
}

TEST_CASE("The levels of Lighthouse, Open Sea and Circuits keep their fingerprints", "[released]") {
    const auto [campaign, levels] =
        GENERATE(std::pair{"lighthouse", 96}, std::pair{"open-sea", 24}, std::pair{"circuits", 32});
    std::istringstream pins{contents_of(source_path("tests/fixtures/" + std::string{campaign} + ".txt"))};
    int count = 0;
    for (std::string pinned; pins >> pinned;) {
        CHECK(fingerprint(shipped(campaign, ++count)) == pinned);
    }
    CHECK(count == levels);
}

TEST_CASE("200 Daily dates give the puzzles that were released", "[released]") {
    std::istringstream pins{contents_of(source_path("tests/fixtures/daily-version1.txt"))};
    constexpr std::chrono::days apart{5};
    Date date = first_daily;
    for (std::string day, pinned; pins >> day >> pinned; date += apart) {
        REQUIRE(date_text(date) == day);
        CAPTURE(day);
        REQUIRE(fingerprint(daily_level({date})) == pinned);
    }
    CHECK(date == first_daily + 200 * apart);
}

TEST_CASE("The second halves of Drift and Dungeon keep their fingerprints", "[released]") {
    std::istringstream pins{contents_of(source_path("tests/fixtures/second-halves.txt"))};
    int count = 0;
    int number = 0;
    for (std::string campaign, pinned; pins >> campaign >> number >> pinned; ++count) {
        CHECK(fingerprint(shipped(campaign, number)) == pinned);
    }
    CHECK(count == 27);
}

} // namespace
} // namespace refract::test
