#include "support/catch.hpp"
#include "support/circuits.hpp"
#include "support/random_levels.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

#include "refract/io/files.hpp"
#include "refract/io/parcel.hpp"

namespace refract::test {
namespace {

std::string circuit_error(std::string_view pieces, std::string_view more = "") {
    return error_of([&] {
        return parse_level(
            fmt::format(R"({{"format": 3, "size": [4, 4], {} "pieces": [{}]}})", more, pieces));
    });
}

constexpr std::string_view lamp_with_cases =
    R"({"at": "A1", "type": "emitter", "colors": ["none", "red"], "facing": "right"})";

TEST_CASE("A circuit that breaks a rule is refused with the piece's cell and the cause", "[io]") {
    const auto with_lamp = [](std::string_view piece) {
        return fmt::format("{}, {}", lamp_with_cases, piece);
    };
    CHECK(circuit_error(with_lamp(R"({"at": "C1", "type": "receiver", "colors": ["red", "red", "none"]})")) ==
          "the receiver on C1 has colors for 3 cases, but the emitter on A1 has them for 2");
    CHECK(circuit_error(R"({"at": "C1", "type": "receiver", "color": "red", "colors": ["red", "none"]})") ==
          R"(piece 1 at C1: it has both "color" and "colors"; give only one)");
    CHECK(circuit_error(lamp_with_cases, R"("drift_seconds": 2,)") ==
          "drift cannot go with the cases of the emitter on A1");
    CHECK(circuit_error(with_lamp(R"({"at": "B1", "type": "socket"})")) ==
          "B1: a socket cannot go with the cases of the emitter on A1");
    CHECK(circuit_error(
              R"({"at": "B2", "type": "shutter", "axis": "vertical"}, {"at": "C3", "type": "barrel"})") ==
          "C3: a barrel cannot go with the shutter on B2");
    CHECK(circuit_error(R"({"at": "B2", "type": "shutter", "axis": "slash"})") ==
          "B2: the axis of a shutter must be horizontal or vertical");
    CHECK(mentions(circuit_error(R"({"at": "C1", "type": "receiver", "colors": ["red"]})"),
                   R"(piece 1 at C1: "colors": expected a color for each of 2 to 8 cases, found 1)"));
    CHECK(circuit_error(lamp_with_cases, R"("build": true,)") == "a build needs a tray");
    CHECK(circuit_error(R"({"at": "C1", "type": "receiver", "Colours": ["Red", "none"]})").empty());
}

TEST_CASE("In the older formats, colors beside color and build are unknown keys as before", "[io]") {
    const LoadedLevel loaded = parse_level(R"({"format": 2, "size": [2, 2], "build": true, "pieces": [
        {"at": "A1", "type": "receiver", "color": "red", "colors": ["red", "none"]}]})");
    CHECK(format_needed(loaded.level) == 1);
    CHECK(loaded.warnings.size() == 2);
}

TEST_CASE("Random circuits survive a file, a code and a pack's code", "[io]") {
    Random random{3};
    for (int round = 0; round < 200; ++round) {
        Level level = random_circuit(random);
        level.is_build = level.has_tray() && random.one_in(2);
        INFO(write_level(level));
        REQUIRE(parse_level(write_level(level)).level == level);
        REQUIRE(parse_level(share_code(level)).level == level);
        PackDraft draft;
        draft.name = "Pack";
        draft.add(custom_puzzle(level));
        REQUIRE(parse_parcel(pack_code(draft.finished())).packs.at(0).pack.puzzles.at(0).level == level);
    }
}

TEST_CASE("The fixtures of format 3 open, and are written again as they are", "[io]") {
    const auto fixture = [](const char* name) {
        return read_file(source_path("tests/fixtures") / name, max_level_bytes);
    };
    const Level level = parse_level(fixture("level-format3.json")).level;
    CHECK(write_level(level) == fixture("level-format3.json"));
    CHECK(solution_code(level, level.solution) + '\n' == fixture("code-format3.txt"));
    const LoadedLevel sent = parse_level(fixture("code-format3.txt"));
    CHECK(sent.level == level);
    CHECK(sent.shown_solution == level.solution);
}

TEST_CASE("A solution code holds the same level in every mode, with its win", "[io]") {
    const auto [campaign, number] =
        GENERATE(std::pair{"refract", 30}, std::pair{"lighthouse", 96}, std::pair{"drift", 24},
                 std::pair{"dungeon", 30}, std::pair{"circuits", 24});
    const Level level = shipped(campaign, number);
    const LoadedLevel sent = parse_level("Look at this! " + solution_code(level, level.solution));
    CHECK(fingerprint(sent.level) == fingerprint(level));
    CHECK(sent.shown_solution == level.solution);
    CHECK(sent.level.solution.empty());
    CHECK(parse_level(share_code(level)).shown_solution.empty());
}

TEST_CASE("A code whose solution does not win is refused", "[io]") {
    CHECK(error_of([] {
              return parse_level(solution_code(not_gate(), parse_moves("place D2 backslash")));
          }) == "share code: the solution in it does not win");
}

TEST_CASE("A build's code keeps its mark to beat, and being a build changes no fingerprint", "[io]") {
    Level level = not_build();
    CHECK(parse_level(share_code(level)).level == level);
    const std::string as_build = fingerprint(level);
    level.is_build = false;
    CHECK(fingerprint(level) == as_build);
}

} // namespace
} // namespace refract::test
