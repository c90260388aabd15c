#include "support/catch.hpp"
#include "support/packs.hpp"
#include "support/random_levels.hpp"
#include "support/scratch.hpp"
#include "support/sketch.hpp"

#include "refract/io/pack_file.hpp"
#include "refract/play/help/par_cache.hpp"

#include <fmt/format.h>

namespace refract::test {
namespace {

std::string first_pack() {
    return contents_of(source_path("tests/fixtures/pack-format1.json"));
}

std::string with_all(std::string text, std::string_view old, std::string_view fresh) {
    for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += fresh.size()) {
        text.replace(at, old.size(), fresh);
    }
    return text;
}

std::string pack_fault(const std::string& text) {
    return error_of([&text] { return parse_pack(text); });
}

TEST_CASE("A pack of format 1 opens whole, and is written as it was", "[io]") {
    const LoadedPack loaded = parse_pack(first_pack()).value();
    CHECK(loaded.all_warnings().empty());
    CHECK(loaded.pack.author == "Žofie");
    CHECK(loaded.pack.groups == std::vector<Chapter>{{"Down", 0, 1}, {"Up", 1, 1}});
    CHECK(loaded.pack.puzzles.at(1).level.look == Look::Terminal);
    CHECK(write_pack(loaded.pack) == first_pack());
    CHECK(mentions(error_of([] { return parse_level(first_pack()); }), "pack of levels"));
}

TEST_CASE("Random packs come back as they were written", "[io]") {
    Random random{5};
    for (int round = 0; round < 40; ++round) {
        PackDraft draft;
        draft.name = random.pick(std::array{"{}", "\"levels\": [", "日本 // x", "a\\"});
        for (int rows = random.below(9); rows > 0; --rows) {
            Level level = random_level(random, {.drift = true, .dungeon = rows % 2 == 0});
            level.name = random.pick(std::array{"]}", "/*", "\"", ""});
            if (random.one_in(3)) {
                draft.rows.emplace_back(level.name);
            } else {
                draft.add(custom_puzzle(level));
            }
        }
        const Campaign pack = draft.finished();
        REQUIRE(parse_pack(write_pack(pack)).value().pack == pack);
        REQUIRE(PackDraft{pack}.finished() == pack);
    }
}

TEST_CASE("A pack as people save and send it is the same pack", "[io]") {
    const std::string clean = first_pack();
    const std::string code = share_code(parse_pack(clean)->pack.puzzles[0].level);
    for (const std::string& text :
         {"\xEF\xBB\xBF" + with_all(clean, "\n", "\r\n"),
          "Here, {for you}:\n```json\n" + clean + "```\nEnjoy", "> " + with_all(clean, "\n", "\n> "),
          with_all(clean, "\n  ", "\n\u00A0 "), with_all(clean, "\"levels\": [", "\"Levels\": [ // [ {\n")}) {
        CAPTURE(text);
        CHECK(write_pack(parse_pack(text).value().pack) == clean);
    }
    CHECK(parse_pack(fmt::format(R"({{"pack": 1, "name": "x", "levels": ["{}"]}})", code))
              ->pack.puzzles.at(0)
              .level.name == "Corner");
    CHECK_FALSE(parse_pack(R"({"format": 1, "pack": "mine", "size": [3, 3], "pieces": []})"));
}

TEST_CASE("One bad level is named, and does not cost the others", "[io]") {
    const auto [old, fresh, cause] = GENERATE(table<std::string, std::string, std::string>(
        {{"\"cyan\"}", "\"cyna\"}", "did you mean"},
         {"\"A1\",", "\"A1\"", "line 18"},
         {"\"format\": 1,\n      \"name\": \"Corner\"", "\"format\": 9, \"name\": \"Corner\"",
          "newer version"}}));
    const LoadedPack loaded = parse_pack(with_all(first_pack(), old, fresh)).value();
    REQUIRE(loaded.left_out.size() == 1);
    CHECK(mentions(loaded.left_out[0].message(), "level 1, \"Corner\""));
    CHECK(mentions(loaded.left_out[0].cause, cause));
    CHECK(loaded.pack.puzzles.size() == 1);
    CHECK(loaded.pack.groups == std::vector<Chapter>{{"Up", 0, 1}});
}

TEST_CASE("A pack that cannot be read says why", "[io]") {
    CHECK(mentions(pack_fault(with_all(first_pack(), "\"pack\": 1", "\"pack\": 2")), "newer version"));
    CHECK(mentions(pack_fault(first_pack().substr(0, first_pack().find("Other"))), "in or after level 2"));
    CHECK(mentions(pack_fault(with_all(with_all(first_pack(), "\":", "”:"), " \"", " “")), "curly"));
    CHECK(mentions(pack_fault(R"({"pack": 1, "name": "x", "levels": 3})"), "expected a list"));
    CHECK(mentions(pack_fault(std::string(max_pack_bytes + 1, ' ')), "8 MiB"));
    std::string levels;
    for (std::size_t count = 0; count < max_pack_levels; ++count) {
        levels += R"({"format": 1, "size": [3, 3], "pieces": []},)";
    }
    const auto pack_with = [](const std::string& list) {
        return fmt::format(R"({{"pack": 1, "name": "x", "levels": [{}]}})", list);
    };
    CHECK(parse_pack(pack_with(levels))->pack.puzzles.size() == max_pack_levels);
    CHECK(mentions(pack_fault(pack_with(levels + "1")), "more than 1000"));
}

TEST_CASE("A look changes neither a fingerprint nor a code, and one that is not known is a warning", "[io]") {
    const Level level = parse_pack(first_pack())->pack.puzzles[1].level;
    const LoadedLevel plain = parse_level(with_all(write_level(level), "terminal", "volcano"));
    CHECK_FALSE(plain.level.look);
    CHECK(plain.warnings.size() == 1);
    CHECK(fingerprint(plain.level) == fingerprint(level));
    CHECK(share_code(plain.level) == share_code(level));
}

TEST_CASE("A pack's stored solution is not taken for par, which the solver fills in", "[io]") {
    Campaign pack =
        parse_pack(with_all(first_pack(), "\"place C1 backslash\"", R"("place C1 slash", "turn C1")"))->pack;
    CHECK_FALSE(pack.puzzles[0].par());
    TaskQueue tasks;
    ParCache pars{tasks};
    for (pars.ask(pack.puzzles); !pars.is_idle(); tasks.run_waiting()) {
        pars.advance();
    }
    pars.fill_in(pack.puzzles);
    CHECK(mapped(pack.puzzles, &Puzzle::par) == std::vector<std::optional<int>>{1, 1});
}

} // namespace
} // namespace refract::test
