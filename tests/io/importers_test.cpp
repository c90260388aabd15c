#include "support/catch.hpp"
#include "support/sketch.hpp"

#include "refract/io/level_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace refract::test {
namespace {

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string code;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const auto byte = [bytes](std::size_t index) {
            return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0U;
        };
        code += digits[(byte(bit / 8) << 8U | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63U];
    }
    return code + std::string((4 - code.size() % 4) % 4, '=');
}

std::string solstice_code(std::string_view cells) {
    return base64(
        fmt::format(R"({{"name":"Nuit","quote":"été","gridSize":3,"driftDuration":7,"grid":[{}]}})", cells));
}

std::vector<std::string> map_lines() {
    return {"# Dungeon MirrorPuzzle Small hall 6x3",
            "✦▬𝟘★⎵☻ beyond the width",
            "⇕·⇉𝟘⬧𝟘",
            "¹𝟙🕱⇻░✧",
            "2",
            "",
            "0 1",
            "/* 1",
            "| 2*",
            "\\ 3",
            "1 0 1",
            "Author: Someone"};
}

std::string joined(const std::vector<std::string>& lines, std::string_view ending = "\n") {
    return fmt::format("{}{}", fmt::join(lines, ending), ending);
}

TEST_CASE("A Solstice Crypt code becomes a level", "[io]") {
    const Level level = parse_level(solstice_code(R"(
        {"x":0,"y":0,"type":"emitter","color":7,"dir":{"x":0,"y":1}}, {"x":1,"y":0,"type":"portal"},
        {"x":2,"y":0,"type":"mirror","angle":270,"rotatable":true,"driftable":true}, {"x":0,"y":1,"type":"splitter","angle":90},
        {"x":1,"y":1,"type":"receiver","color":1,"dir":"LEFT"}, {"x":2,"y":1,"type":"portal","portalId":1},
        {"x":0,"y":2,"type":"wall"}, {"x":1,"y":2,"type":"portal","portalId":1}, {"x":2,"y":2,"type":"portal","portalId":2})"))
                            .level;

    Level expected = sketch({3, 3}, {{"A1", Emitter{Color::White, Direction::Down}},
                                     {"C1", Mirror{Slope::Backslash, true, true}},
                                     {"A2", Prism{Direction::Down}},
                                     {"B2", Receiver{Color::Red, true}},
                                     {"A3", Blocker{}},
                                     {"B1", Terrain::Portal},
                                     {"C2", Terrain::Portal},
                                     {"B3", Terrain::Portal},
                                     {"C3", Terrain::Portal}});
    expected.name = "Nuit";
    expected.story = "été";
    expected.drift_period = std::chrono::seconds{7};
    expected.exits = {{{1, 0}, {2, 1}}, {{2, 1}, {1, 0}}, {{1, 2}, {1, 0}}};
    CHECK(write_level(level) == write_level(expected));
}

TEST_CASE("A faulty Solstice Crypt code says what is wrong", "[io]") {
    const auto refusal = [](const std::string& code) { return error_of([&] { return parse_level(code); }); };
    CHECK(mentions(refusal(solstice_code(R"({"x":0,"y":0,"type":"lens"})")), "unknown piece \"lens\""));
    CHECK(
        mentions(refusal(solstice_code(R"({"x":3,"y":0,"type":"wall"})")), "x 3, y 0 is off the 3x3 board"));
    const std::string whole = solstice_code(R"({"x":0,"y":0,"type":"wall"})");
    for (std::size_t length = 3; length < whole.find_last_not_of('='); ++length) {
        REQUIRE(mentions(refusal(whole.substr(0, length)), "cut short"));
    }
}

TEST_CASE("A Puzzle Dungeon map becomes a level", "[io]") {
    const Level level = parse_level(joined(map_lines())).level;
    CHECK(level.name == "Small hall");
    CHECK(level.author == "Someone");
    CHECK(level.character == Cell{5, 0});
    CHECK(level.board[{1, 0}] ==
          Tile{.carrier = Carrier::Barrel, .optic = Mirror{.turnable = true, .fine = true}});
    CHECK(level.board[{0, 1}] == Tile{.carrier = Carrier::Cart,
                                      .ways = Ways::Vertical,
                                      .optic = Mirror{.slope = Slope::Vertical,
                                                      .fine = true,
                                                      .active = false,
                                                      .flipped = true,
                                                      .switchable = true}});
    CHECK(level.board[{2, 1}].ways == Ways::Right);
    CHECK(level.board[{3, 1}].terrain == Terrain::Floor);
    CHECK(level.board[{2, 2}].item == Item::Enemy);
    CHECK((level.exits == std::map<Cell, Cell>{{{2, 0}, {5, 1}}, {{5, 1}, {0, 1}}}));
    CHECK(level.wires.at({4, 0}) == std::vector<Cell>{{3, 0}});
    CHECK(parse_level("\xEF\xBB\xBF" + joined(map_lines(), "\r\n")).level == level);
}

TEST_CASE("A faulty map gets a message with its line number", "[io]") {
    const auto with_line = [](std::size_t number, const std::string& line) {
        std::vector<std::string> lines = map_lines();
        lines[number - 1] = line;
        return error_of([&] { return parse_level(joined(lines)); });
    };
    CHECK(mentions(with_line(1, "# Dungeon BarrelPuzzle x 6x3"),
                   "line 1 (the title): this is a \"BarrelPuzzle\" map"));
    CHECK(with_line(3, "⇕·⇉") == "line 3 (row 2): the row is short: 3 cells of 6");
    CHECK(mentions(with_line(4, "••••••"), "exactly one collector"));
    CHECK(mentions(with_line(5, "3"), "line 5 (the portal at C1): bad index \"3\": there are 3 portals"));
    CHECK(mentions(with_line(8, "/ 4"), "line 8 (the mirror at B1)"));
    CHECK(mentions(with_line(11, "2"), "line 11 (the plate at E1): bad index"));

    std::vector<std::string> cut = map_lines();
    cut.resize(9);
    CHECK(error_of([&] { return parse_level(joined(cut)); }) ==
          "line 10: the line for the mirror at C2 is missing");
}

} // namespace
} // namespace refract::test
