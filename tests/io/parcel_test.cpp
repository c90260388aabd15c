// Packs in texts as people send them: several at once, wrapped by mail, or as a code.
#include "support/catch.hpp"
#include "support/packs.hpp"
#include "support/random_levels.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

namespace refract::test {
namespace {

/// With `joint` after every `width` characters.
std::string hard_wrapped(std::string_view text, std::size_t width, std::string_view joint) {
    std::string wrapped;
    for (; text.size() > width; text.remove_prefix(width)) {
        wrapped.append(text.substr(0, width)).append(joint);
    }
    return wrapped.append(text);
}

/// As a mail program does it: at the last space that fits.
std::string wrapped_at_spaces(std::string text, std::size_t width) {
    for (std::size_t start = 0; start + width < text.size();) {
        const std::size_t end = text.find('\n', start);
        const std::size_t cut = end - start > width ? text.rfind(' ', start + width) : end;
        text[cut] = '\n';
        start = cut + 1;
    }
    return text;
}

TEST_CASE("Every pack and level of a text is found, whether it is a file or a code", "[io]") {
    const Campaign first = pack_of({1, 2}, "First");
    const Campaign second = pack_of({3}, "Second");
    const Level level = shipped("refract", 4);
    const Parcel parcel =
        parse_parcel(fmt::format("Two for you:\n{}\nand\n{}\nand this one:\n{}Enjoy!",
                                 GENERATE_COPY(write_pack(first), pack_code(first)),
                                 GENERATE_COPY(write_pack(second), pack_code(second)), write_level(level)));
    CHECK(mapped(parcel.packs, &LoadedPack::pack) == std::vector{first, second});
    CHECK(mapped(parcel.levels, &LoadedLevel::level) == std::vector{level});
    CHECK(parcel.packs.front().all_warnings().empty());
}

TEST_CASE("A pack that cannot be read costs only itself, and is named with its line", "[io]") {
    const std::string good = write_pack(pack_of({1}));
    const Parcel parcel = parse_parcel(good + R"({"pack": 1, "name": "x" "levels": []})");
    CHECK(parcel.packs.size() == 1);
    CHECK(mentions(parcel.packs.at(0).warnings.at(0),
                   fmt::format("line {}", std::ranges::count(good, '\n') + 1)));
}

TEST_CASE("Where one level is wanted, an unreadable first level is an error", "[io]") {
    const std::string good = write_level(shipped("refract", 1));
    const std::string bad = R"({"format": 1, "size": [99, 3], "pieces": []})";
    CHECK(mentions(error_of([&] { return parse_level_or_packs(bad + good); }), "each side must be"));
    CHECK(mentions(error_of([&] { return parse_level_or_packs(R"({"pack": 9, "levels": []})" + good); }),
                   "newer version"));

    const auto first = std::get<LoadedLevel>(parse_level_or_packs(good + good));
    CHECK(first.level == shipped("refract", 1));
    REQUIRE(first.warnings.size() == 1);
    CHECK(mentions(first.warnings[0], "only the first is read"));
}

TEST_CASE("An empty pack does not keep the next pack of a text from being played", "[io]") {
    const std::string empty = write_pack(pack_of({}, "Empty"));
    const auto error_for = [](const std::string& text) {
        return error_of([&] {
            require_playable_pack(std::get<Parcel>(parse_level_or_packs(text)));
            return 0;
        });
    };
    CHECK(error_for(empty + write_pack(pack_of({1}))).empty());
    CHECK(error_for(empty + empty) == "the pack has no levels");
}

TEST_CASE("An import is progress only if the text is a save", "[io]") {
    const std::string save = contents_of(source_path("tests/fixtures/save-format1.json"));
    CHECK(std::get<Progress>(parse_import(save)).records.contains("0123456789abcdef"));
    CHECK(std::holds_alternative<Progress>(parse_import(save + std::string(max_pack_bytes, ' '))));
    CHECK(
        mentions(error_of([] { return parse_import(R"({"format": 9, "records": {}})"); }), "newer version"));

    const std::string level = R"({"format": 1, "records": {}, "size": [3, 3], "pieces": []})";
    CHECK(std::get<Parcel>(parse_import(level)).levels.size() == 1);
    CHECK(std::get<Parcel>(parse_import(pack_code(pack_of({1})))).packs.size() == 1);
    CHECK(
        mentions(error_of([&] { return parse_import(level + std::string(max_pack_bytes, ' ')); }), "8 MiB"));
}

TEST_CASE("A file that mail has wrapped is said to be so", "[io]") {
    PackDraft draft;
    draft.name = "Wrapped";
    draft.add(custom_puzzle(shipped("drift", 1)));
    draft.add(custom_puzzle(shipped("refract", 2)));
    const std::size_t width = GENERATE(60U, 72U, 76U, 78U);
    for (const std::string& file : {write_pack(draft.finished()), write_level(shipped("drift", 1))}) {
        const std::string fault = error_of([&] {
            for (const LoadedPack& loaded : parse_parcel(wrapped_at_spaces(file, width)).packs) {
                throw InputError(loaded.all_warnings().at(0));
            }
            return 0;
        });
        CAPTURE(width, fault);
        CHECK(mentions(fault, "a mail program has wrapped it"));
    }
}

TEST_CASE("A pack code of version 1 opens whole, and is written as it was", "[io]") {
    const std::string code{trimmed(contents_of(source_path("tests/fixtures/pack-code-version1.txt")))};
    const Campaign pack = parse_pack(contents_of(source_path("tests/fixtures/pack-format1.json")))->pack;
    CHECK(parse_pack(code)->pack == pack);
    CHECK(pack_code(pack) == code);
    CHECK(mentions(error_of([&] { return parse_level(code); }), "pack of levels"));
}

TEST_CASE("A pack's code holds all of it, and survives wrapping, quoting and a word processor", "[io]") {
    Random random{23};
    for (int round = 0; round < 40; ++round) {
        PackDraft draft;
        draft.name = random.pick(std::array{"RfxPack", "日本 “x”"});
        draft.ending = random.pick(std::array{"", "The end."});
        draft.look = random.one_in(2) ? std::optional{Look::Sea} : std::nullopt;
        for (int rows = random.below(6); rows >= 0; --rows) {
            draft.add(custom_puzzle(random.one_in(2)
                                        ? shipped("lighthouse", random.between(1, 96))
                                        : random_level(random, {.drift = true, .dungeon = true})));
            if (random.one_in(3)) {
                draft.rows.emplace_back(std::string{"Next"});
            }
        }
        const Campaign pack = draft.finished();
        const char* const joint = random.pick(std::array{"\n", "\r\n> > ", "-\n", "\u00AD", "\u200B", " "});
        const Parcel parcel = parse_parcel(
            "Try “" + hard_wrapped(pack_code(pack), static_cast<std::size_t>(random.between(3, 78)), joint) +
            "”, please.");
        CAPTURE(round);
        REQUIRE((parcel.packs.size() == 1 && parcel.levels.empty()));
        REQUIRE(parcel.packs.front().pack == pack);
        REQUIRE(parcel.packs.front().all_warnings().empty());
    }
}

TEST_CASE("A pack's code and its file agree on a hint that has no tray", "[io]") {
    Campaign pack = pack_of({1});
    pack.puzzles.at(0).level.hint = "Left over.";
    CHECK(parse_pack(pack_code(pack))->pack == parse_pack(write_pack(pack))->pack);
}

TEST_CASE("A damaged pack code says what is wrong with it", "[io]") {
    std::string code = pack_code(pack_of({1, 2}));
    const auto fault_of = [](const std::string& text) {
        return error_of([&] { return parse_parcel("> " + hard_wrapped(text, 40, "\n> ")); });
    };
    CHECK(mentions(fault_of(code.substr(0, 90)), "pack code: it is cut short, at 90 of its"));
    code[50] = code[50] == 'a' ? 'b' : 'a';
    CHECK(mentions(fault_of(code), "pack code: it is mistyped"));
}

TEST_CASE("A level whose story mentions a pack's code is still that level", "[io]") {
    Level level = shipped("refract", 1);
    level.story = pack_code(pack_of({1}));
    CHECK(parse_level(write_level(level)).level == level);
}

} // namespace
} // namespace refract::test
