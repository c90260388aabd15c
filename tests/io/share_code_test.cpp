#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/sketch.hpp"

#include "refract/io/files.hpp"
#include "refract/io/level_file.hpp"
#include "refract/io/level_loading.hpp"

#include <algorithm>
#include <sstream>

namespace refract::test {
namespace {

constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t marker_size = 3;
constexpr std::size_t checksum_size = 5;

/// {"name":"a}","gridSize":3,"grid":[]}, which needs no padding and so does not show where it ends.
constexpr std::string_view foreign_code = "eyJuYW1lIjoiYX0iLCJncmlkU2l6ZSI6MywiZ3JpZCI6W119";

std::filesystem::path source_file(std::string_view name) {
    return path_from_utf8(REFRACT_SOURCE_DIR) / name;
}

Level without_solution(const std::filesystem::path& path) {
    Level level = load_level_file(path).level;
    level.solution.clear();
    return level;
}

Level sample() {
    return without_solution(source_file("levels/refract/03.json"));
}

std::string refusal(const std::string& text) {
    return error_of([&] { return parse_level(text); });
}

std::string broken_up(std::string_view code, std::size_t width, std::string_view separator) {
    std::string text;
    for (std::size_t start = 0; start < code.size(); start += width) {
        text.append(code.substr(start, width)).append(separator);
    }
    return text;
}

/// The ways in which a code may arrive.
std::vector<std::string> messages_with(const std::string& code) {
    return {"Try " + code + ", it is hard",
            "\"" + code + "\"",
            "```\n" + code + "\n```",
            "\xE2\x80\x9C" + code + "\xE2\x80\x9D",
            "look\n" + code + "\nthanks",
            "#levels " + code,
            "{" + code + "}",
            "// " + code,
            "Rfx codes, said the ewok, look like " + code,
            "see\xC2\xA0" + code + "\xE2\x80\x8Bnow",
            broken_up(code, 1, "\xE2\x80\x8B"),
            broken_up(code, 2, "\xC2\xA0"),
            broken_up(code, 2, "\r\n") + "bye",
            broken_up(code, 20, " \n> ")};
}

/// Gives an edited code the checksum that docs/share-codes.md describes.
std::string resealed(std::string code) {
    code.resize(code.size() - checksum_size);
    std::uint64_t sum = 0;
    for (const char digit : code) {
        sum = (sum * 62 + digits.find(digit)) % 916'132'829;
    }
    std::string checksum;
    for (; checksum.size() < checksum_size; sum /= 62) {
        checksum.insert(checksum.begin(), digits[static_cast<std::size_t>(sum % 62)]);
    }
    return code + checksum;
}

TEST_CASE("Random levels survive a share code", "[io]") {
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        Level level =
            random_level(random, {.drift = seed % 2 == 0, .dungeon = seed % 4 < 3, .dividers = seed % 5 < 2});
        level.author = seed % 3 == 0 ? "Zoë 光 🕱" : "";
        level.story = std::string(seed * 30, 'Q');
        const std::string code = share_code(level);
        REQUIRE(code.find_first_not_of(digits) == std::string::npos);
        REQUIRE(parse_level(code).level == level);
    }
}

TEST_CASE("The largest level has a share code", "[io]") {
    Level level = sketch({26, 26}, {});
    for (const Cell cell : level.board.cells()) {
        level.board[cell].terrain = cell.y < 13 ? Terrain::Plate : Terrain::OpenGate;
    }
    const std::vector<Cell> gates = cells_of(level.board, Terrain::OpenGate);
    for (const Cell plate : cells_of(level.board, Terrain::Plate)) {
        level.wires[plate] = gates;
    }
    level.name = level.author = std::string(max_name_bytes, 'Z');
    level.story = level.lesson = std::string(max_story_bytes, 'Z');
    level.drift_period = max_drift_period;
    CHECK(parse_level(share_code(level)).level == level);
}

TEST_CASE("Each of the 30 levels fits 120 characters, without its solution", "[io]") {
    for (std::size_t index = 0; index < 30; ++index) {
        CAPTURE(index);
        const auto path = source_file("levels/refract") / level_file_name(index);
        const std::string code = share_code(load_level_file(path).level);
        CHECK(code.size() <= 120);
        CHECK(code == share_code(without_solution(path)));
        CHECK(parse_level(code).level == without_solution(path));
    }
}

TEST_CASE("Each code format stays as it is, and gives away no hint", "[io]") {
    const std::string format = GENERATE("format1", "format2");
    Level level = without_solution(source_file("tests/fixtures/level-" + format + ".json"));
    level.hint.clear();
    const std::string pinned =
        read_file(source_file("tests/fixtures/code-" + format + ".txt"), max_level_bytes);
    CHECK(parse_level(pinned).level == level);
    CHECK(share_code(level) == pinned.substr(0, pinned.find_first_of("\r\n")));
}

TEST_CASE("A code is found in a message", "[io]") {
    const Level level = sample();
    std::istringstream no_input;
    for (const std::string& message : messages_with(share_code(level))) {
        CAPTURE(message);
        CHECK(seems_to_hold_code(message));
        CHECK(open_level(message, no_input).level == level);
    }
    for (const std::string& message : messages_with(std::string{foreign_code})) {
        CAPTURE(message);
        CHECK(seems_to_hold_code(message));
        CHECK(open_level(message, no_input).level.name == "a}");
    }
    for (const std::string_view text :
         {"", "OUR\nfriend", "ewoks are furry", "a key\nJust fits", "\xFF\xE2"}) {
        CHECK_FALSE(seems_to_hold_code(text));
    }
}

TEST_CASE("A file that mentions a code is still a file", "[io]") {
    Level level = sketch({3, 3}, {});
    level.story = "A sequel to " + share_code(sample());
    CHECK(parse_level(write_level(level)).level == level);
    CHECK(parse_level("# Dungeon MirrorPuzzle Hall 3x1\n✦☻✧\n" + level.story).level.name == "Hall");
}

TEST_CASE("Every truncated code is reported as cut short", "[io]") {
    const std::string code = share_code(sample());
    const std::string words = broken_up(std::string(200, '0'), 4, " ");
    for (std::size_t size = marker_size; size < code.size(); ++size) {
        CAPTURE(size);
        REQUIRE(mentions(refusal(code.substr(0, size)), "cut short"));
        REQUIRE(mentions(refusal("Try `" + code.substr(0, size) + "` " + words), "cut short"));
        REQUIRE(mentions(refusal(code.substr(size)), "not a level file"));
    }
}

TEST_CASE("Every changed character of a code is reported as mistyped", "[io]") {
    const std::string code = share_code(sample());
    for (std::size_t place = 0; place < code.size(); ++place) {
        for (const char digit : digits) {
            std::string changed = code;
            changed[place] = digit;
            CAPTURE(changed);
            if (changed != code) {
                REQUIRE(mentions(refusal(changed), place < marker_size ? "starts with Rfx" : "mistyped"));
            }
        }
    }
}

TEST_CASE("A code from a newer version says so", "[io]") {
    std::string code = share_code(sample());
    code[3] = '4';
    code[7] = digits[(digits.find(code[7]) + 3) % digits.size()];
    CHECK(mentions(refusal(resealed(code)), "newer version"));
}

TEST_CASE("Nonsense under a correct checksum is refused, or is a valid level", "[io]") {
    const std::string code = share_code(without_solution(source_file("tests/fixtures/level-format1.json")));
    Random random{1};
    int refused = 0;
    for (int round = 0; round < 1000; ++round) {
        std::string forged = code;
        const auto place = static_cast<std::size_t>(random.between(8, static_cast<int>(code.size()) - 1));
        forged[place] = random.pick(digits);
        refused += refusal(resealed(forged)).empty() ? 0 : 1;
    }
    CHECK(refused > 100);
    // If `resealed` computed a wrong checksum, every code would be refused without reaching the reader.
    CHECK(resealed(code) == code);
}

TEST_CASE("A megabyte of false starts is refused", "[io]") {
    for (const std::string_view start : {"Rfx1zzzy", "Rfx.", " eyJ", "Rfx \n"}) {
        std::string text;
        while (text.size() + start.size() <= max_level_bytes) {
            text += start;
        }
        CHECK_FALSE(refusal(text).empty());
    }
}

TEST_CASE("Spaces round a name are dropped from a code as from a file", "[io]") {
    Level level = sketch({3, 3}, {});
    level.name = "  Wide ";
    CHECK(parse_level(share_code(level)).level.name == "Wide");
    CHECK(parse_level(share_code(level)).level == parse_level(write_level(level)).level);
}

TEST_CASE("A plate with an empty list of wires reads as one with none", "[io]") {
    Level level = sketch({3, 3}, {{"A1", Terrain::Plate}});
    level.wires[{0, 0}] = {};
    CHECK(parse_level(share_code(level)).level.wires.empty());
}

TEST_CASE("A code's wires come in reading order, so that its level keeps one fingerprint", "[io]") {
    Level level =
        sketch({3, 3}, {{"A1", Terrain::Plate}, {"B1", Terrain::OpenGate}, {"C1", Terrain::IdleTrap}});
    level.wires[{0, 0}] = {{2, 0}, {1, 0}};
    CHECK(parse_level(share_code(level)).level.wires.at({0, 0}) == std::vector<Cell>{{1, 0}, {2, 0}});
    CHECK(fingerprint(parse_level(share_code(level)).level) ==
          fingerprint(parse_level(write_level(level)).level));
}

} // namespace
} // namespace refract::test
