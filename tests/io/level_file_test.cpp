#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/scratch.hpp"
#include "support/sketch.hpp"

#include "refract/core/text.hpp"
#include "refract/core/unicode.hpp"
#include "refract/io/level_file.hpp"

#include <fmt/format.h>

namespace refract::test {
namespace {

std::string with_piece(std::string_view piece) {
    return R"({"format": 1, "size": [3, 2], "pieces": [{"at": "A1", "type": "glass"}, )" +
           std::string{piece} + "]}";
}

std::string refusal_for(const std::string& text) {
    return error_of([&] { return parse_level(text); });
}

std::string as_utf16(std::string_view text, bool big_endian) {
    std::string bytes;
    for (const char32_t unit : U"\uFEFF" + code_points(text)) {
        const std::string pair{static_cast<char>(unit >> 8U), static_cast<char>(unit & 0xFFU)};
        bytes += big_endian ? pair : std::string{pair.rbegin(), pair.rend()};
    }
    return bytes;
}

TEST_CASE("Any level survives being written and read", "[io]") {
    Random random{3};
    for (int round = 0; round < 300; ++round) {
        Level level = random_level(random, {round % 2 == 0, round % 3 != 0, round % 5 == 0});
        level.name = "\"Quoted\" 日本 \\ 🙂";
        level.solution = legal_moves(level, start_state(level));
        const std::string text = write_level(level);
        CAPTURE(text);
        const LoadedLevel loaded = parse_level(text);
        REQUIRE(loaded.level == level);
        REQUIRE(loaded.warnings.empty());
    }
}

TEST_CASE("A format 1 level with every key keeps its meaning and its fingerprint", "[io]") {
    const std::string text = contents_of(source_path("tests/fixtures/level-format1.json"));
    const LoadedLevel loaded = parse_level(text);
    CHECK(loaded.warnings.empty());
    CHECK(write_level(loaded.level) == text);
    CHECK(fingerprint(loaded.level) == "982b81dd2b3b22f5");
}

TEST_CASE("A format 2 level with every key keeps its meaning and its fingerprint", "[io]") {
    const std::string text = contents_of(source_path("tests/fixtures/level-format2.json"));
    const LoadedLevel loaded = parse_level(text);
    CHECK(loaded.warnings.empty());
    CHECK(write_level(loaded.level) == text);
    CHECK(fingerprint(loaded.level) == "7dff672c311096ce");
}

TEST_CASE("A tray survives a file and a code, and so do the moves that use it", "[io]") {
    Random random{4};
    for (int round = 0; round < 100; ++round) {
        Level level = random_level(random, {.dividers = round % 2 == 0, .tray = true});
        REQUIRE(parse_level(share_code(level)).level == level);
        REQUIRE(level.has_tray());
        level.solution = legal_moves(level, after_random_moves(random, level, start_state(level), 1));
        const LoadedLevel loaded = parse_level(write_level(level));
        REQUIRE(loaded.level == level);
        REQUIRE(loaded.warnings.empty());
    }
}

TEST_CASE("A tray is the same however it is listed, and a bad one is refused for its cause", "[io]") {
    const auto with = [](const std::string& entries) {
        return R"({"format": 2, "size": [3, 2], "pieces": [], "tray": [)" + entries + "]}";
    };
    CHECK(parse_level(with(R"({"type": "Mirror"}, {"type": "glass"}, {"type": "mirror"})")).level ==
          parse_level(with(R"({"type": "glass", "count": 1}, {"type": "mirror", "count": 2})")).level);
    CHECK(fingerprint(parse_level(with(R"({"type": "glass"})")).level) !=
          fingerprint(parse_level(with(R"({"type": "glass", "count": 2})")).level));
    CHECK(mentions(refusal_for(with(R"({"type": "emitter"})")), "tray entry 1: unknown tray piece"));
    CHECK(mentions(refusal_for(with(R"({"type": "filter"})")), "tray entry 1: \"color\" is missing"));
    CHECK(mentions(refusal_for(with(R"({"type": "filter", "color": "none"})")), "a color other than none"));
    CHECK(mentions(refusal_for(with(R"({"type": "glass", "count": 0})")), "tray entry 1: \"count\""));
    CHECK(mentions(refusal_for(with(R"({"type": "glass", "count": 99}, {"type": "glass"})")), "1 to 99"));
    CHECK(parse_level(with(R"({"type": "mirror", "slope": "slash"})")).warnings.size() == 1);
}

TEST_CASE("A level is written in the oldest format that holds it", "[io]") {
    for (const Optic& optic : optic_kinds) {
        CAPTURE(keyword(optic));
        const Level level = sketch({2, 2}, {{"A1", optic}});
        const bool is_divider =
            std::holds_alternative<HalfMirror>(optic) || std::holds_alternative<Dichroic>(optic);
        const int format = std::holds_alternative<Shutter>(optic) ? 3 : is_divider ? 2 : 1;
        CHECK(mentions(write_level(level), fmt::format(R"("format": {})", format)));
        CHECK(share_code(level).starts_with(fmt::format("Rfx{}", format)));
    }
}

TEST_CASE("A fingerprint follows the board, and not the words", "[io]") {
    const Level level = parse_level(with_piece(R"({"at": "B1", "type": "socket"})")).level;
    Level renamed = level;
    renamed.name = "\"size\"";
    renamed.solution = parse_moves("place B1 slash");
    CHECK(fingerprint(renamed) == fingerprint(level));
    CHECK(fingerprint(parse_level(with_piece(R"({"at": "C1", "type": "socket"})")).level) !=
          fingerprint(level));
}

TEST_CASE("Files as people save them read like clean ones", "[io]") {
    const std::string clean = R"({"format": 1, "name": "Žluť", "size": [3, 2], "pieces": [
        {"at": "A1", "type": "emitter", "color": "red", "facing": "right"}, {"at": "B1", "type": "mirror", "slope": "backslash"}]})";
    const std::string casual =
        "// mine\r\n"
        R"({"Format": 1, "NAME": " Žluť ", "size": [3.0, 2], "story": null, "pieces": [ /* two */
        {"at": " a1", "type": "Emitter", "colour": "RED ", "facing": "Right"}, {"AT": "b1", "type": "mirror", "slope": "\\"}]})";
    for (const std::string& variant : {casual, "\xEF\xBB\xBF" + clean, as_utf16(clean, false),
                                       as_utf16(clean, true), as_utf16(clean, false).substr(2)}) {
        const LoadedLevel loaded = parse_level(variant);
        CHECK(loaded.level == parse_level(clean).level);
        CHECK(loaded.warnings.empty());
    }
}

TEST_CASE("A faulty level gets a message with the place and the cause", "[io]") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {" \n", "it is empty"},
        {"hello", "not a level file"},
        {"{\"format\": 1,\n \"size\" [3, 2]}", "line 2, column 9"},
        {"{\"name\":\n\"\xE9\"}", "line 2: the text is not UTF-8"},
        {R"({"format": 4})", "needs a newer version"},
        {with_piece(R"({"at": "B1", "type": "half-mirror", "slope": "vertical"})"),
         "B1: the slope of a half-mirror must be slash or backslash"},
        {with_piece(R"({"at": "B1", "type": "dichroic", "slope": "slash"})"), "\"color\" is missing"},
        {with_piece(R"({"at": "B1", "type": "dichroic", "slope": "slash", "color": "none"})"),
         "B1: a dichroic needs a color other than none"},
        {R"({"format": 1, "size": [27, 2], "pieces": []})", "each side must be 1 to 26"},
        {R"({"format": 1, "size": [3, 2], "peices": []})",
         "\"pieces\" is missing; is \"peices\" a misspelling?"},
        {R"({"format": 1, "size": [3, 2], "drift_seconds": -4, "pieces": []})", "0.1 to 3600 seconds"},
        {R"({"format": 1, "size": [3, 2], "terrain": ["...", ".?."], "pieces": []})",
         "B2: unknown symbol \"?\""},
        {R"({"format": 1, "size": [3, 2], "terrain": ["...", ".."], "pieces": []})", "row 2 has 2 cells"},
        {"{\"a\":" + std::string(5000, '['), "nested more than 16 deep"},
        {with_piece(R"({"at": "B1", "type": "miror"})"),
         "piece 2 at B1: unknown type \"miror\"; did you mean \"mirror\"?"},
        {with_piece(R"({"at": "D1", "type": "glass"})"), "piece 2 at D1: that is off the 3x2 board"},
        {with_piece(R"({"at": "A1", "type": "blocker"})"), "already taken by the glass"},
        {with_piece(R"({"at": "A1", "type": "socket"})"), "A1: the glass cannot be on socket terrain"},
        {with_piece(R"({"at": "B1", "type": "mirror", "slope": "/", "turnable": "yes"})"),
         "\"turnable\": expected true or false"},
        {with_piece(R"({"at": "B1", "type": "filter", "color": "red", "Colour": "blue"})"), "given twice"},
        {"{\"format\": 1,\n\n\"Format\": 1}", "line 3: the key \"Format\" is given twice"},
        {with_piece(R"({"at": "B1", "type": "portal", "to": "Z9"})"),
         "B1: the portal leads to Z9, which is off the board"},
        {with_piece(R"({"at": "B1", "type": "plate", "wired": ["C1"]})"), "not a gate or trap"},
        {with_piece(R"({"at": "B1", "type": "lift"})"), "the lift cannot be on floor terrain"},
    }));
    const std::string said = refusal_for(text);
    CAPTURE(said, message);
    CHECK(mentions(said, message));
}

TEST_CASE("Bytes that are not UTF-8 are never echoed", "[io]") {
    CHECK(printable("caf\xE9 \x9B é") == "caf\uFFFD \uFFFD é");
}

TEST_CASE("An unknown key is warned about, and control characters are never echoed", "[io]") {
    CHECK(mapped(parse_level(with_piece(R"({"at": "B1", "type": "mirror", "slope": "/", "turnabel": true})"))
                     .warnings,
                 &Phrase::english) ==
          std::vector<std::string>{
              "piece 2 at B1: unknown key \"turnabel\" is ignored; did you mean \"turnable\"?"});
    CHECK(mentions(refusal_for(with_piece(R"({"at": "B1", "type": "\u001b[2J\u009bx"})")), "\" [2J x\""));
}

} // namespace
} // namespace refract::test
