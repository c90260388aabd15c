#include "cli/run.hpp"
#include "support/catch.hpp"
#include "support/flawed_levels.hpp"
#include "support/packs.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

#include "refract/io/save_folder.hpp"

#include <nlohmann/json.hpp>

namespace refract::test {
namespace {

using Json = nlohmann::json;

Campaign first_edition() {
    PackDraft draft{pack_of({1, 2})};
    draft.author = "Ada";
    draft.description = "About.";
    draft.ending = "The end.";
    draft.look = Look::Sea;
    draft.edition = {1, parse_date("2026-01-02")};
    draft.rows.emplace(draft.rows.begin(), "One");
    return draft.finished();
}

Campaign packed(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "pack");
    const Run result = run(arguments, write_pack(first_edition()));
    INFO(result.err);
    REQUIRE(result.exit == 0);
    return parse_pack(result.out)->pack;
}

TEST_CASE("check warns of a second solution and of spare pieces, and --strict fails on them", "[cli]") {
    const std::string level = write_level(GENERATE(with_two_ways(), with_spare_mirrors()));
    const Run lenient = run({"check", "-", "--json"}, level);
    const Json row = Json::parse(lenient.out).at(0);
    CHECK(lenient.exit == 0);
    CHECK((row["ok"] == true && row["warnings"].size() == 1 && row["unwanted_solution"].is_array()));
    CHECK((row["solutions"] == 2) != (row["spare_pieces"] == 2));
    CHECK(mentions(run({"check", "-"}, level).out, "; warning: it "));
    const Run strict = run({"check", "-", "--strict", "--json"}, level);
    CHECK(strict.exit == 1);
    CHECK(Json::parse(strict.out).at(0)["fault"] == row["warnings"][0]);

    const Run sound = run({"check", "lighthouse/30", "--strict", "--json"});
    CHECK(sound.exit == 0);
    CHECK(Json::parse(sound.out).at(0)["needs_guess"] == false);
}

TEST_CASE("pack keeps the details of a pack that it adds to, and numbers the edition", "[cli]") {
    const Campaign first = first_edition();
    CHECK(packed({"-"}) == first);
    const Campaign second = packed({"--name", "Gift", "-", "refract/01"});
    CHECK(std::tie(second.author, second.tagline, second.ending, second.theme) ==
          std::tie(first.author, first.tagline, first.ending, first.theme));
    CHECK(second.groups == std::vector{Chapter{"One", 0, 3}});
    CHECK(second.edition == Edition{2, parse_date("2026-05-06")});
    CHECK(packed({"--name", "Other", "-"}).edition.number == 1);
}

TEST_CASE("pack has an option for each detail", "[cli]") {
    const Campaign pack =
        packed({"--description", "", "--ending", "Bye.", "--look", "night", "--chapter", "2:B: two",
                "--chapter", "1:A", "--edition", "7", "--date", "2027-01-01", "-"});
    CHECK((pack.tagline.empty() && pack.ending == "Bye." && pack.theme == "night"));
    CHECK(pack.groups == std::vector{Chapter{"A", 0, 1}, Chapter{"B: two", 1, 1}});
    CHECK(pack.edition == Edition{7, parse_date("2027-01-01")});
    const auto [option, value] = GENERATE(std::pair{"--chapter", "2:Late"}, std::pair{"--chapter", "Plain"},
                                          std::pair{"--date", "today"});
    const Run refused = run({"pack", "--name", "N", option, value, "refract/01"});
    CHECK((refused.exit == 2 && refused.out.empty() && mentions(refused.err, option)));
}

TEST_CASE("Every command takes a pack's level by the name that check prints", "[cli]") {
    const Scratch scratch;
    const Campaign pack = pack_of({1, 2, 3});
    std::string text = write_pack(pack);
    const std::string file = to_utf8(scratch / "a#1.json");
    write_file_atomically(scratch / "a#1.json", text.replace(text.find("emitter"), 7, "lantern"));
    const std::string second = Json::parse(run({"check", file, "--json"}).out).at(1)["level"];
    for (const char* const command : {"trace", "solve", "explain", "share", "convert"}) {
        CHECK(run({command, second}).out == run({command, "-"}, write_level(pack.puzzles[1].level)).out);
    }
    CHECK(Json::parse(run({"check", second, "--json"}).out).at(0)["level"] == second);
    CHECK(packed({"--name", "N", second}).puzzles.at(0).level == pack.puzzles[1].level);
    CHECK(mentions(run({"trace", file + "#1"}).err, "lantern"));
    CHECK(mentions(run({"trace", file + "#4"}).err, "numbered from 1 to 3"));
}

TEST_CASE("mine adds to a folder, and takes an idea as the Lab writes it", "[cli]") {
    const Scratch scratch;
    const auto mine = [&](const char* seed) {
        const Run result = run({"mine", to_utf8(scratch / "out"), "--pieces", "3", "--idea", "both faces",
                                "--kits", "40", "--keep", "1", "--seed", seed, "--json"});
        return path_from_utf8(Json::parse(result.out)["levels"].at(0)["file"].get<std::string>());
    };
    const std::filesystem::path first = mine("1");
    const std::string text = contents_of(first);
    CHECK(mine("1000").filename() == "0002.json");
    CHECK(mine("1") == first);
    CHECK(contents_of(first) == text);
}

TEST_CASE("records says which wins are of an earlier edition", "[cli]") {
    const Scratch scratch;
    const Campaign first = pack_of({1});
    SaveData save;
    save.progress.record_win(first.puzzles[0], 2, first.puzzles[0].level.solution);
    write_file_atomically(scratch / "save.json", write_save(save));
    PackDraft second;
    second.name = first.title;
    Level revised = shipped("refract", 9);
    revised.name = first.puzzles[0].level.name;
    second.add(custom_puzzle(revised));
    const auto listed = [&](const Campaign& pack) {
        write_file_atomically(scratch / "packs" / "1.json", write_pack(pack));
        return Json::parse(run({"records", "--data-dir", to_utf8(scratch.path()), "--json"}).out)["custom"]
            .at(0);
    };
    CHECK_FALSE(listed(first).contains("earlier_edition"));
    CHECK(listed(second.finished())["earlier_edition"] == true);
}

} // namespace
} // namespace refract::test
