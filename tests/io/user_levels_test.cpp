#include "support/catch.hpp"
#include "support/game_copy.hpp"
#include "support/memory_disk.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

namespace refract::test {
namespace {

Level level_named(const std::string& name) {
    Level level = sketch({3, 3}, {{"A1", Emitter{}}});
    level.name = name;
    return level;
}

void put_level(const Scratch& scratch, std::string_view file, const std::string& name) {
    write_file_atomically(scratch / "levels" / file, write_level(level_named(name)));
}

std::vector<std::string> names_in(const Scratch& scratch) {
    return mapped(GameCopy{scratch.path()}.settle().shelved(), &Level::name);
}

using Names = std::vector<std::string>;

TEST_CASE("The shelf keeps levels, newest first, and a removed one can come back in a later run", "[save]") {
    const Scratch scratch;
    GameCopy{scratch.path()}.levels.add(level_named("First"));
    GameCopy{scratch.path()}.levels.add(level_named("Second"));
    CHECK(names_in(scratch) == Names{"Second", "First"});
    {
        GameCopy copy{scratch.path()};
        copy.levels.remove(copy.levels.loaded_ids().at(0));
    }
    CHECK(names_in(scratch) == Names{"First"});
    GameCopy{scratch.path()}.levels.add(level_named("Third"));
    GameCopy{scratch.path()}.settle().levels.restore();
    CHECK(names_in(scratch) == Names{"Third", "Second", "First"});
    CHECK_FALSE(GameCopy{scratch.path()}.settle().levels.can_restore());
}

TEST_CASE("A damaged level on the shelf is reported once, and never written over", "[save]") {
    const Scratch scratch;
    write_file_atomically(scratch / "levels" / "1.json", "{");
    GameCopy{scratch.path()}.levels.add(level_named("New"));
    GameCopy copy{scratch.path()};
    CHECK(copy.levels.loaded_ids().size() == 1);
    CHECK(copy.levels.take_faults().size() == 1);
    CHECK(copy.look().levels.take_faults().empty());
    CHECK(contents_of(scratch / "levels" / "1.json") == "{");
}

TEST_CASE("Two copies of the game do not write over each other's new levels", "[save]") {
    const Scratch scratch;
    {
        GameCopy early{scratch.path()};
        CHECK(early.levels.loaded_ids().empty());
        GameCopy{scratch.path()}.levels.add(level_named("A"));
        early.levels.add(level_named("B"));
        early.levels.add(level_named("C"));
    }
    CHECK(names_in(scratch) == Names{"C", "B", "A"});
}

TEST_CASE("Files of any name are listed, and a new level takes the place of none", "[save]") {
    const Scratch scratch;
    for (const char* const file :
         {"1.json", "999999999.json", "99999999999.json", "my level.JSON", "007.json"}) {
        put_level(scratch, file, file);
    }
    write_file_atomically(scratch / "levels" / "code.txt", share_code(level_named("code.txt")));
    write_file_atomically(scratch / "levels" / "notes.txt", "Ideas for later");
    put_level(scratch, ".hidden.json", "hidden");
    GameCopy copy{scratch.path()};
    copy.settle().levels.add(level_named("A"));
    copy.levels.add(level_named("B"));
    CHECK(copy.settle().levels.take_faults().empty());
    CHECK(names_in(scratch) == Names{"999999999.json", "007.json", "B", "A", "1.json", "99999999999.json",
                                     "code.txt", "my level.JSON"});
}

TEST_CASE("A file that was edited outside is never replaced by what was read before", "[save]") {
    const Scratch scratch;
    put_level(scratch, "1.json", "Old");
    GameCopy copy{scratch.path()};
    const UserLevels::Entry stale{copy.levels.loaded_ids().at(0), level_named("Old")};
    put_level(scratch, "1.json", "Theirs");
    SECTION("A change goes beside it") {
        if (GENERATE(false, true)) {
            copy.look();
        }
        const UserLevels::Id id = copy.levels.store(stale, level_named("Mine"));
        CHECK(copy.settle().levels.find(id)->name == "Mine");
        CHECK(names_in(scratch) == Names{"Mine", "Theirs"});
        CHECK(copy.shelved().size() == 2);
        CHECK(mentions(copy.messages.at(0), "outside the game"));
    }
    SECTION("It goes into the trash as it is") {
        copy.levels.remove(stale.id);
        copy.settle().levels.restore();
        CHECK(copy.look().shelved() == std::vector{level_named("Theirs")});
    }
}

TEST_CASE("A file that the game did not write is copied to originals when its level is changed", "[save]") {
    const Scratch scratch;
    const auto [file, kept, text] = GENERATE(table<std::string, std::string, std::string>(
        {{"a.json", "a-1.json", "// My notes\n" + write_level(level_named("Old"))},
         {"a.txt", "a-1.txt", "From Ann: " + share_code(level_named("Old"))}}));
    write_file_atomically(scratch / "levels" / file, text);
    GameCopy copy{scratch.path()};
    const UserLevels::Id id = copy.levels.loaded_ids().at(0);
    CHECK(copy.levels.store({id, level_named("Old")}, level_named("New")) == id);
    copy.settle();
    CHECK(names_in(scratch) == Names{"New"});
    CHECK(contents_of(scratch / "levels" / "originals" / kept) == text);
}

TEST_CASE("What could not be read at the start is added to once it can be", "[save]") {
    MemoryFiles files;
    SaveData old;
    old.progress.unfinished["old"] = {{"turn A1"}};
    old.preferences.music_volume = 10;
    files.put("data/save.json", write_save(old));
    files.put("data/levels/1.json", write_level(level_named("Old")));
    bool is_unreadable = true;
    const MemoryDisk disk{files, [&](MemoryDisk::Access access) {
                              return is_unreadable && access == MemoryDisk::Access::Reading;
                          }};
    GameCopy copy{"data", disk};
    CHECK(copy.levels.loaded_ids().empty());
    copy.profile.progress.unfinished["new"] = {{"turn B1"}};
    copy.profile.save();
    copy.levels.add(level_named("New"));
    CHECK(copy.settle().saver.failure().has_value());

    is_unreadable = false;
    CHECK(copy.look().shelved() == std::vector{level_named("New"), level_named("Old")});
    CHECK(copy.profile.progress.unfinished.size() == 2);
    CHECK(copy.profile.preferences == old.preferences);
    CHECK(SaveFolder{"data", disk}.load().data == SaveData{copy.profile});
}

TEST_CASE("A level is listed once, whichever of its write and a look at the folder ends first", "[save]") {
    const Scratch scratch;
    put_level(scratch, "old.txt", "Old");
    GameCopy copy{scratch.path()};
    const UserLevels::Id id = copy.settle().levels.loaded_ids().at(0);
    SECTION("A new one") {
        CHECK(copy.levels.add(level_named("New")) != id);
    }
    SECTION("One whose file changes its name") {
        CHECK(copy.levels.store({id, level_named("Old")}, level_named("New")) == id);
    }
    SECTION("One that comes out of the trash") {
        copy.levels.remove(id);
        CHECK(copy.settle().levels.restore() == id);
    }
    const std::vector<Level> expected = copy.shelved();
    REQUIRE_FALSE(expected.empty());
    copy.levels.look_for_changes();
    copy.tasks.run_waiting();
    copy.levels.advance();
    CHECK(copy.shelved() == expected);
    CHECK(copy.levels.all_ids().size() == expected.size());
    CHECK(copy.settle().shelved() == expected);
}

TEST_CASE("Of a thousand levels a screenful is waited for, and leaving waits for none", "[save]") {
    MemoryFiles files;
    for (int number = 1; number <= 1000; ++number) {
        files.put(fmt::format("data/levels/{}.json", number),
                  write_level(level_named(std::to_string(number))));
    }
    int accesses = 0;
    const MemoryDisk disk{files, [&accesses](MemoryDisk::Access /*access*/) { return ++accesses < 0; }};
    CHECK(GameCopy{"data", disk}.shelved().front().name == "1000");
    CHECK(accesses < 20);
    CHECK(GameCopy{"data", disk}.settle().shelved().size() == 1000);
    CHECK(accesses < 1100);
}

TEST_CASE("An exported file's name is safe whatever the level is called", "[io]") {
    const Scratch scratch;
    const auto [name, file] =
        GENERATE(table<std::string, std::string>({{"../../Up: here?", "refract-up-here-1.refract"},
                                                  {"CON", "refract-con-1.refract"},
                                                  {"日本", "refract-1.refract"}}));
    const Level level = level_named(name);
    const std::filesystem::path path = LevelFolder{scratch.path()}.export_file(level);
    CHECK(path == scratch / "exports" / file);
    CHECK(load_level_file(path).level == level);
    CHECK(LevelFolder{scratch.path()}.export_file(level) != path);
}

} // namespace
} // namespace refract::test
