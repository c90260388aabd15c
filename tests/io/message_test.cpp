// Levels as people send them.

#include "io/formats/json_outline.hpp"
#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include "refract/core/functional.hpp"
#include "refract/io/parcel.hpp"

namespace refract::test {
namespace {

constexpr std::string_view sent_map = "# Dungeon MirrorPuzzle Small room 4x3\n"
                                      "✦•▬•\n"
                                      "☻•••\n"
                                      "••✧•\n"
                                      "/* 1\n"
                                      "Author: A model\n";

std::string with_each(std::string_view text, char old, std::string_view instead) {
    std::string changed;
    for (const char letter : text) {
        changed += letter == old ? std::string{instead} : std::string{letter};
    }
    return changed;
}

std::string indented(std::string_view text, const std::string& indent) {
    return indent + with_each(text, '\n', "\n" + indent);
}

/// What a chat, a forum or a mailer may do to a text.
std::vector<std::string> ways_to_send(const std::string& text) {
    return {"```json\n" + text + "```\n",
            "```" + text.substr(0, text.size() - 1) + "```",
            "~~~\n" + text + "~~~\n",
            "\n\nHi {name}, it's my \"best\" one, #1 :-{\n\n" + text + "\nHave fun :-}\n",
            "# My level\n\nSee https://example.org/a\n\n```\n" + text + "```\n\n\"Enjoy\", they said.",
            "{\"a\": 1} is not a level, but this is:\n" + text,
            indented(text, "    "),
            "Mine: " + indented(text, "  ").substr(2),
            indented(text, "\u00A0\u00A0"),
            "You wrote:\n" + indented(text, "> "),
            with_each(text, '\n', "\r"),
            with_each(text, '\n', "\r\r\n"),
            with_each("Here:\n```\n" + text + "```", '\n', "\r\n")};
}

TEST_CASE("A level file reads the same however it is sent", "[io]") {
    Random random{13};
    for (int round = 0; round < 20; ++round) {
        Level level = random_level(random, {round % 2 == 0, true});
        level.story =
            "A \"}\" and a\u00A0// are text, as are “quotes”, ``` and " + share_code(shipped("refract", 1));
        for (const std::string& sent : ways_to_send(write_level(level))) {
            CAPTURE(sent);
            const LoadedLevel loaded = parse_level(sent);
            REQUIRE(loaded.level == level);
            REQUIRE(loaded.warnings.empty());
        }
    }
}

TEST_CASE("A map reads the same however it is sent", "[io]") {
    const Level level = parse_level(sent_map).level;
    REQUIRE(level.author == "A model");
    std::vector<std::string> texts = ways_to_send(std::string{sent_map});
    texts.push_back(with_each(sent_map, ' ', "\u00A0"));
    for (const std::string& sent : texts) {
        CAPTURE(sent);
        CHECK(parse_level(sent).level == level);
    }
}

TEST_CASE("A fault in a level that was sent is named, with its line in the message", "[io]") {
    const auto [text, cause] = GENERATE(table<std::string, std::string>(
        {{"Hi!\n```\n{\n\"format\": 1,\n\"size\" [3, 3]\n}\n```", "line 5"},
         {"Hi!\n{“format”: 1, “size”: [3, 3]}", "line 2: its straight quotes"},
         {"Hi!\n{\"format\": 1, \"size\": [3, 3]},\n\"pieces\": []}", "expected end of input"},
         {"Hi!\n```\n" + std::string{sent_map.substr(0, sent_map.find("/*"))} + "```",
          "line 7: the line for the mirror"},
         {"Hi! {\"colors\": 3}", "this is not a level"}}));
    CAPTURE(text, error_of([&text = text] { return parse_level(text); }));
    CHECK(mentions(error_of([&text = text] { return parse_level(text); }), cause));
}

TEST_CASE("All the levels in a text are found, and one that is damaged costs only itself", "[io]") {
    const std::vector levels{shipped("refract", 1), shipped("drift", 2), shipped("lighthouse", 3)};
    const auto spelled = GENERATE(&share_code, &write_level);
    const auto boards = [](const std::vector<LoadedLevel>& found) {
        return mapped(found, [](const LoadedLevel& loaded) { return loaded.level.board; });
    };
    const std::string text =
        spelled(levels[0]) + "\n" + spelled(levels[1]) + "\nAnd " + spelled(levels[2]) + ".";
    CHECK(boards(parse_parcel(text).levels) == mapped(levels, &Level::board));
    CHECK(parse_parcel(text).levels.front().warnings.empty());
    CHECK(parse_level(text).level.board == levels[0].board);
    CHECK(mentions(parse_level(text).warnings.at(0), "only the first"));

    const std::vector<LoadedLevel> rest = parse_parcel(text.substr(0, text.size() - 12)).levels;
    CHECK(rest.size() == 2);
    CHECK(mentions(rest.front().warnings.at(0), "left out"));
}

TEST_CASE("Brackets are matched outside strings and comments", "[io]") {
    using enum BracketScanner::Counts;
    const auto closed_part = [](std::string_view text, BracketScanner::Counts counts) {
        BracketScanner scanner{text, counts};
        return scanner.advance_to_close() ? std::string{text.substr(0, scanner.position())} : "unclosed";
    };
    for (const std::string object : {"{}", R"({"a": {"b": [1]}})", R"({"}": "\"}\\"})", "{/* } */ // }\n}",
                                     "{\"unclosed }\n}", "{1 / 2}"}) {
        CHECK(closed_part(object + " }]", Braces) == object);
        CHECK(closed_part(object + " }]", AllBrackets) == object);
    }
    CHECK(closed_part(R"({"a": [1} more)", Braces) == R"({"a": [1})");
    CHECK(closed_part(R"({"a": [1} more)", AllBrackets) == "unclosed");
    CHECK(closed_part("{\"\\", Braces) == "unclosed");
}

TEST_CASE("No level hides another", "[io]") {
    const Level level = shipped("refract", 1);
    const std::string code = share_code(level);
    CHECK(parse_parcel(std::string{sent_map} + "And " + code + "\n" + write_level(level)).levels.size() == 3);
    CHECK(parse_parcel(R"({"format": 9, "size": [3, 3]} )" + code).levels.front().level.board == level.board);
    for (const std::string& text : {R"({"file_size": 90, "text": ")" + code + "\"}",
                                    "Mine was cut: {\"format\": 1, \"size\": [8,\nTry " + code}) {
        CHECK(parse_level(text).level.board == level.board);
    }
}

TEST_CASE("A damaged code is passed over with a warning, wherever it stands", "[io]") {
    const Level level = shipped("refract", 1);
    const std::string cut = share_code(shipped("refract", 2)).substr(0, 30);
    const std::string good = GENERATE_COPY(share_code(level), write_level(level));
    const std::array texts{cut + " or " + good, good + " or " + cut};
    for (const std::string& text : texts) {
        CAPTURE(text);
        const LoadedLevel first = parse_level(text);
        CHECK(first.level.board == level.board);
        REQUIRE(first.warnings.size() == 1);
        CHECK(mentions(first.warnings[0], "left out: share code: it is cut short"));
        CHECK(parse_parcel(text).errors.size() == 1);
    }
    CHECK(parse_level("Rfx codes are too short for this: " + good).warnings.empty());
}

TEST_CASE("A text with more levels than the limit is refused, unless only the first is wanted", "[io]") {
    const std::string one =
        GENERATE(share_code(shipped("refract", 1)) + " ", std::string{sent_map},
                 std::string{"eyJncmlkU2l6ZSI6MywiZ3JpZCI6W3sieCI6MCwieSI6MCwidHlwZSI6IndhbGwifV19 "});
    std::string text;
    for (std::size_t count = 0; count < max_levels_in_text; ++count) {
        text += one;
    }
    CHECK(parse_parcel(text).levels.size() == max_levels_in_text);
    CHECK(mentions(error_of([&] { return parse_parcel(text + one); }), "more than 100 levels"));
    CHECK(parse_level(text + one).level == parse_level(one).level);
}

} // namespace
} // namespace refract::test
