#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

#include "refract/io/user_levels.hpp"

namespace refract::test {
namespace {

/// A shelf as one run of the game has it. All is written by the time it is gone.
struct Session {
    explicit Session(const Scratch& scratch) : shelf(scratch.path(), saver, tasks) {}

    TaskQueue tasks{[] {}};
    Autosaver saver{tasks, [](const std::string& /*message*/) {}};
    UserLevels shelf;
};

TEST_CASE("The shelf keeps levels, newest first, and a removed one can come back in a later run", "[save]") {
    const Scratch scratch;
    const UserLevels::Id first = Session{scratch}.shelf.add(shipped("refract", 1));
    const UserLevels::Id second = Session{scratch}.shelf.add(shipped("dungeon", 8));
    CHECK(Session{scratch}.shelf.entries().at(0).level == shipped("dungeon", 8));

    Session{scratch}.shelf.remove(second);
    CHECK(Session{scratch}.shelf.entries().size() == 1);
    CHECK(Session{scratch}.shelf.add(shipped("drift", 1)) != second);
    Session{scratch}.shelf.restore();

    Session last{scratch};
    CHECK_FALSE(last.shelf.can_restore());
    REQUIRE(last.shelf.entries().size() == 3);
    CHECK(last.shelf.entries()[1].level == shipped("dungeon", 8));
    CHECK(last.shelf.entries()[2].id == first);
}

TEST_CASE("A damaged level on the shelf is reported, and never written over", "[save]") {
    const Scratch scratch;
    write_file_atomically(scratch / "levels" / "1.json", "{");
    Session{scratch}.shelf.add(shipped("refract", 1));
    CHECK(Session{scratch}.shelf.entries().size() == 1);
    CHECK(Session{scratch}.shelf.faults().size() == 1);
    CHECK(contents_of(scratch / "levels" / "1.json") == "{");
}

TEST_CASE("Two copies of the game do not write over each other's new levels", "[save]") {
    const Scratch scratch;
    {
        Session early{scratch};
        CHECK(early.shelf.entries().empty());
        Session{scratch}.shelf.add(shipped("refract", 1));
        early.shelf.add(shipped("refract", 2));
        early.shelf.add(shipped("refract", 3));
    }
    CHECK(Session{scratch}.shelf.entries().size() == 3);
}

TEST_CASE("An exported file's name is safe whatever the level is called", "[io]") {
    const Scratch scratch;
    Level level = shipped("refract", 1);
    const auto [name, file] =
        GENERATE(table<std::string, std::string>({{"../../Up: here?", "refract-up-here-1.json"},
                                                  {"CON", "refract-con-1.json"},
                                                  {"日本", "refract-1.json"}}));
    level.name = name;
    const std::filesystem::path path = Session{scratch}.shelf.export_file(level);
    CHECK(path == scratch / "exports" / file);
    CHECK(load_level_file(path).level == level);
    CHECK(Session{scratch}.shelf.export_file(level) != path);
}

} // namespace
} // namespace refract::test
