#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"

#include "refract/io/level_shelf.hpp"

namespace refract::test {
namespace {

TEST_CASE("The shelf keeps levels, newest first, and a removed one can come back", "[io]") {
    const Scratch scratch;
    const LevelShelf shelf{scratch.path()};
    const LevelShelf::Id first = shelf.add(shipped("refract", 1));
    const LevelShelf::Id second = shelf.add(shipped("dungeon", 8));
    CHECK(shelf.list().entries.at(0).level == shipped("dungeon", 8));

    shelf.remove(second);
    CHECK(shelf.add(shipped("drift", 1)) != second);
    CHECK(shelf.last_removed() == second);
    shelf.restore(second);
    CHECK_FALSE(shelf.last_removed().has_value());
    CHECK(shelf.list().entries.size() == 3);
    CHECK(shelf.list().entries.back().id == first);
}

TEST_CASE("A damaged level on the shelf is reported, and never written over", "[io]") {
    const Scratch scratch;
    const LevelShelf shelf{scratch.path()};
    write_file_atomically(scratch / "levels" / "1.json", "{");
    static_cast<void>(shelf.add(shipped("refract", 1)));
    CHECK(shelf.list().entries.size() == 1);
    CHECK(shelf.list().faults.size() == 1);
    CHECK(contents_of(scratch / "levels" / "1.json") == "{");
}

TEST_CASE("An exported file's name is safe whatever the level is called", "[io]") {
    const Scratch scratch;
    Level level = shipped("refract", 1);
    const auto [name, file] =
        GENERATE(table<std::string, std::string>({{"../../Up: here?", "refract-up-here-1.json"},
                                                  {"CON", "refract-con-1.json"},
                                                  {"日本", "refract-1.json"}}));
    level.name = name;
    const std::filesystem::path path = LevelShelf{scratch.path()}.export_file(level);
    CHECK(path == scratch / "exports" / file);
    CHECK(load_level_file(path).level == level);
    CHECK(LevelShelf{scratch.path()}.export_file(level) != path);
}

} // namespace
} // namespace refract::test
