#include "support/catch.hpp"
#include "support/play_fixture.hpp"
#include "support/scratch.hpp"
#include "support/sketch.hpp"

#include "refract/io/files.hpp"
#include "refract/io/save_folder.hpp"
#include "refract/io/system.hpp"
#include "refract/play/progress/endless.hpp"

#include <fstream>
#include <future>

namespace refract::test {
namespace {

namespace fs = std::filesystem;

SaveData with_records(std::map<std::string, Record> records) {
    SaveData data;
    data.progress.records = std::move(records);
    return data;
}

void overwrite(const fs::path& path, std::string_view text) {
    std::ofstream{path, std::ios::binary} << text;
}

TEST_CASE("A format 1 save opens whole", "[save]") {
    const std::string text = contents_of(source_path("tests/fixtures/save-format1.json"));
    const SaveData data = parse_save(text).data;
    CHECK(data.progress.records.at("0123456789abcdef") == Record{CampaignLevel{"refract", 7}, 3});
    CHECK(data.progress.unfinished.at("fedcba9876543210") ==
          Journal{{"turn D2", "drift", "restart", "place D5 backslash"}, 1});
    CHECK(data.progress.seeds.at("hard") == 4242);
    CHECK(data.progress.last_played == PuzzleId{CampaignLevel{"refract", 8}});
    CHECK(data.preferences == Preferences{30,
                                          40,
                                          115,
                                          true,
                                          true,
                                          true,
                                          true,
                                          false,
                                          true,
                                          WindowPlace{-20, 40, 900, 700},
                                          {{"undo", "U"}}});
    CHECK(write_save(data) == text);
}

TEST_CASE("A save with a winning layout opens whole", "[save]") {
    const std::string text = contents_of(source_path("tests/fixtures/save-format1-layout.json"));
    const SaveData data = parse_save(text).data;
    CHECK(write_save(data) == text);
    CHECK(data.progress.records.at("0123456789abcdef").layout ==
          JournalSteps{"place B2 shutter horizontal", "place E2 backslash"});
}

TEST_CASE("A save with notes and a game put aside opens whole", "[save]") {
    const std::string text = contents_of(source_path("tests/fixtures/save-format1-notes.json"));
    SaveData data = parse_save(text).data;
    CHECK(write_save(data) == text);
    CHECK(data.progress.records.at("0123456789abcdef").is_unaided);
    CHECK(data.progress.helped.contains("fedcba9876543210"));
    const Notes& notes = data.progress.notes.at("fedcba9876543210");
    CHECK(notes.markup.marks.at({1, 1}) == Mark::TrialBackslash);
    CHECK(notes.markup.strokes.at({{1, 1}, {1, 0}}) == Color::Cyan);
    CHECK(notes.checkpoints == std::vector<JournalSteps>{{}, {"turn B1", "drift"}});
    const EndlessPuzzle last = std::get<EndlessPuzzle>(data.progress.played_since.value().level);
    CHECK(last.seed_shown() == "T1-12");
    CHECK(SeriesProgress{data.progress, last.series}.put_aside() ==
          std::vector{EndlessPuzzle{last.series, 7}});
}

TEST_CASE("Notes that cannot be read cost only themselves, and are written back", "[save]") {
    const std::string bad =
        GENERATE(R"("marks": {"A1": "maybe"})", R"("pencil": {"A1 C1": "red"})", R"("checkpoints": [7])");
    const SaveFile file =
        parse_save(R"({"format": 1, "records": {}, "notes": {"good": {"marks": {"a1": "Empty"}}, "bad": {)" +
                   bad + "}}}");
    CHECK(file.data.progress.notes.size() == 1);
    CHECK(mentions(write_save(file.data, file.unknown), "\"bad\""));
}

TEST_CASE("A save with a shortened game and notes from before a win opens whole", "[save]") {
    PlayFixture fixture;
    fixture.progress =
        parse_save(contents_of(source_path("tests/fixtures/save-format1-shortened.json"))).data.progress;
    CHECK(fixture.open_session(small_puzzle()).game().moves() == 200'001);
    CHECK(fixture.progress.notes.at(key_of_notes_before_win(small_puzzle())).markup.marks.size() == 1);
}

TEST_CASE(
    "A save near its limit loses its indents and then its oldest attempts, and is never written past it",
    "[save]") {
    SaveData data = with_records({{"a", {CustomLevel{}, 4}}});
    data.progress.unfinished["b"] = {{"turn A1", "restart", "turn B1", "restart", "turn C1"}, 2};
    data.progress.notes["b"].checkpoints = {{"turn A1"}};
    const std::string compact = write_save(data, {}, write_save(data).size() - 1);
    CHECK(parse_save(compact).data == data);

    const std::string shorter = write_save(data, {}, compact.size() - 1);
    SaveData expected = data;
    expected.progress.unfinished["b"] = {{"turn B1", "restart", "turn C1"}, 2};
    CHECK(parse_save(shorter).data == expected);
    CHECK_THROWS_AS(write_save(data, {}, shorter.size() - 1), FileError);
}

TEST_CASE("With no save there is nothing to say, and loading creates nothing", "[save]") {
    const Scratch scratch;
    const SaveFolder::Loaded loaded = SaveFolder{scratch / "new"}.load();
    CHECK(loaded.data == SaveData{});
    CHECK_FALSE(loaded.notice.has_value());
    CHECK_FALSE(fs::exists(scratch / "new"));
}

TEST_CASE("A save cut at any byte gives way to its backup, and is set aside", "[save]") {
    const Scratch scratch;
    const SaveFolder folder{scratch.path()};
    const SaveData data = with_records({{"a", {CampaignLevel{"refract", 1}, 4}}});
    folder.store(data);
    const std::string whole = contents_of(scratch / "save.json");
    for (std::size_t length = 0; length <= whole.rfind('}'); ++length) {
        overwrite(scratch / "save.json", whole.substr(0, length));
        const SaveFolder::Loaded loaded = folder.load();
        REQUIRE(loaded.data == data);
        REQUIRE(loaded.notice.has_value());
    }
    const std::string damaged = contents_of(scratch / "save.json");
    folder.store(data);
    CHECK(contents_of(scratch / "save.damaged-1.json") == damaged);
    CHECK_FALSE(folder.load().notice.has_value());
}

TEST_CASE("A save from a newer version is never written over, and records are kept beside it", "[save]") {
    const Scratch scratch;
    const SaveFolder folder{scratch.path()};
    const std::string newer = R"({"format": 2, "something": "else"})";
    overwrite(scratch / "save.json", newer);
    CHECK(mentions(folder.load().notice.value_or(""), "newer version"));
    const SaveData data = with_records({{"a", {CustomLevel{}, 4}}});
    folder.store(data);
    CHECK(contents_of(scratch / "save.json") == newer);
    CHECK(folder.load().data == data);
}

TEST_CASE("Of two copies of the game, the better record of each level survives", "[save]") {
    const Scratch scratch;
    const auto keep_saving = [&scratch](const std::string& own, int shared_moves) {
        for (int round = 0; round < 10;) {
            try {
                SaveFolder{scratch.path()}.store(
                    with_records({{own + std::to_string(round), {CustomLevel{}, 1}},
                                  {"shared", {CustomLevel{}, shared_moves}}}));
                ++round;
            } catch (const FolderLocked&) {
                // On a busy machine the other may hold the lock for long. The game tries again too.
            }
        }
    };
    auto other = std::async(std::launch::async, keep_saving, "a", 3);
    keep_saving("b", 5);
    other.get();
    const Progress progress = SaveFolder{scratch.path()}.load().data.progress;
    CHECK(progress.records.size() == 21);
    CHECK(progress.records.at("shared").moves == 3);
}

TEST_CASE("A save of over 16 MiB and a million values opens whole", "[io]") {
    const Scratch scratch;
    SaveData data = with_records({{"a", {CustomLevel{}, 4}}});
    data.progress.unfinished["endless"].steps.assign(1'000'001, "drift");
    SaveFolder{scratch.path()}.store(data);
    CHECK(fs::file_size(scratch / "save.json") > std::size_t{16} << 20U);
    CHECK(SaveFolder{scratch.path()}.load().data == data);
}

TEST_CASE("A reset sticks, and leaves a copy of what it cleared", "[save]") {
    const Scratch scratch;
    const SaveFolder folder{scratch.path()};
    const SaveData before = with_records({{"a", {CustomLevel{}, 4}}});
    folder.store(before);
    SaveData data = before;
    data.progress.reset();
    folder.store(data, before);
    CHECK(folder.load().data.progress.records.empty());
    CHECK(parse_save(contents_of(scratch / "save.before-reset-1.json")).data == before);

    SaveData idle = before;
    idle.preferences.muted = true;
    CHECK(folder.store(idle, before).progress == data.progress);
}

TEST_CASE("Two copies each keep the games and settings that the other saved", "[save]") {
    const Scratch scratch;
    const SaveFolder folder{scratch.path()};
    SaveData base;
    base.progress.unfinished = {{"won", {{"turn A1"}}}, {"shared", {{"turn B1"}}}};
    folder.store(base);

    SaveData first = base;
    first.progress.record_win({CustomLevel{}, "won", {}}, 2);
    first.progress.unfinished["own"] = {{"turn C1"}};
    first.progress.unfinished["shared"].steps.emplace_back("turn B2");
    first.preferences.music_volume = 10;
    folder.store(first, base);
    SaveData second = base;
    second.progress.unfinished["shared"].steps.emplace_back("turn B3");
    second.preferences.keys["undo"] = "U";
    folder.store(second, base);

    const SaveData both = folder.load().data;
    CHECK(both.preferences == Preferences{.music_volume = 10, .keys = {{"undo", "U"}}});
    CHECK(both.progress.unfinished ==
          std::map<std::string, Journal>{
              {"own", {{"turn C1"}}}, {"shared", {{"turn B1", "turn B2", "restart", "turn B1", "turn B3"}}}});
}

TEST_CASE("An older file in the save's place takes no record and no game away", "[save]") {
    const Scratch scratch;
    const SaveFolder folder{scratch.path()};
    SaveData data = with_records({{"a", {CustomLevel{}, 4}}});
    data.progress.unfinished["b"] = {{"turn A1"}};
    folder.store(data);
    overwrite(scratch / "save.json", write_save({}));
    CHECK(folder.load().data == data);
    fs::remove(scratch / "save.backup.json");
    CHECK(folder.store(data, data) == data);
}

TEST_CASE("A bad value costs only itself, and what is not known is written back", "[save]") {
    const Scratch scratch;
    const SaveFolder folder{scratch.path()};
    const std::string bad = GENERATE("101", "-1", "\"loud\"", "[]");
    overwrite(scratch / "save.json", R"({"format": 1, "badges": [1, 2], "resets": 0,
        "records": {"a": {"moves": 4, "stars": 3}, "b": "later"},
        "settings": {"narrator": "cs", "muted": true, "music_volume": )" +
                                         bad + "}}");
    const auto [data, notice, notice_mentions_folder] = folder.load();
    CHECK(mentions(notice.value_or(""), "music_volume"));
    CHECK(data.preferences == Preferences{.muted = true});
    CHECK(data.progress.records == std::map<std::string, Record>{{"a", {UnknownPuzzle{}, 4}}});

    SaveData changed = data;
    changed.progress.records.at("a").moves = 3;
    folder.store(changed, data);
    CHECK(parse_save(contents_of(scratch / "save.json")).unknown ==
          UnknownEntries{{{}, {{"badges", "[1,2]"}}},
                         {{"records"}, {{"b", "\"later\""}}},
                         {{"records", "a"}, {{"stars", "3"}}},
                         {{"settings"}, {{"narrator", "\"cs\""}}}});
    CHECK(folder.load().data == changed);
    CHECK_FALSE(folder.load().notice.has_value());
}

TEST_CASE("A lock that another program holds is named, and nothing is written past it", "[save]") {
    const Scratch scratch;
    const system::FileLock lock{scratch / "save.lock"};
    REQUIRE(lock.try_lock());
    CHECK_THROWS_AS(SaveFolder{scratch.path()}.store(with_records({{"a", {CustomLevel{}, 4}}})),
                    FolderLocked);
    CHECK_FALSE(fs::exists(scratch / "save.json"));
}

#ifdef _WIN32
TEST_CASE("A file that a scanner has open for a moment is still replaced", "[save]") {
    const Scratch scratch;
    write_file_atomically(scratch / "save.json", "old");
    std::ifstream scanner{scratch / "save.json"};
    const auto letting_go = std::async(std::launch::async, [&scanner] {
        std::this_thread::sleep_for(std::chrono::milliseconds{50});
        scanner.close();
    });
    write_file_atomically(scratch / "save.json", "new");
    CHECK(contents_of(scratch / "save.json") == "new");
}
#endif

TEST_CASE("A folder's address names it whatever its letters", "[io]") {
    const std::string url = file_url(fs::temp_directory_path() / path_from_utf8("Ž #1?%"));
    CHECK(url.starts_with("file:///"));
    CHECK(url.ends_with("/%C5%BD%20%231%3F%25"));
}

TEST_CASE("Resources are found in a build tree, an installed tree and a bundle", "[io]") {
    const auto [program, resources] = GENERATE(
        table<std::string, std::string>({{"build", "build/resources"},
                                         {"usr/bin", "usr/share/refract"},
                                         {"Refract.app/Contents/MacOS", "Refract.app/Contents/Resources"}}));
    const Scratch scratch;
    CHECK_THROWS_AS(find_resources(scratch / program), FileError);
    write_file_atomically(scratch / resources / "levels" / "campaigns.json", "[]");
    CHECK(fs::equivalent(find_resources(scratch / program), scratch / resources));
}

} // namespace
} // namespace refract::test
