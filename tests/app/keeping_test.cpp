// What the player has made, while other programs change the data folder or keep the game from it.

#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include "refract/io/system.hpp"

namespace refract::test {
namespace {

Level two_mirrors() {
    const Mirror turnable{.turnable = true};
    return sketch({6, 5}, {{"A1", Emitter{}}, {"B3", turnable}, {"F5", turnable}, {"A5", Receiver{}}});
}

void send_quit(Rig& rig) {
    SDL_Event event{};
    event.type = SDL_QUIT;
    rig.send(event);
}

TEST_CASE("A game that two copies play at once keeps the moves of both", "[keeping]") {
    const Level level = two_mirrors();
    Rig rig{on(level)};
    rig.wait_for_disk();
    SaveData theirs;
    theirs.progress.unfinished[fingerprint(level)] = {{"turn B3", "turn B3", "turn B3"}};
    theirs.preferences.muted = true;
    SaveFolder{rig.folder().path()}.store(theirs);
    SECTION("An idle one follows the other") {
        CHECK(rig.figure("Moves") == "0");
        rig.window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    }
    SECTION("Undo leads from one game into the other") {
        rig.click(rig.cell({5, 4}));
        rig.wait_for_disk();
        CHECK(rig.figure("Moves") == "1");
        rig.key(SDLK_z);
        rig.key(SDLK_z);
    }
    rig.wait_for_disk();
    CHECK(rig.figure("Moves") == "3");
    CHECK(rig.services().profile.preferences.muted);
}

TEST_CASE("A level that is edited outside is renamed, and edited further, as it now is", "[keeping]") {
    Rig rig{{}, returning()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const std::filesystem::path file = rig.folder() / "levels" / "1.json";
    player->use_all({"the-lab", "new-level", "back", "level 1", "rename"});
    rig.wait_for_disk();
    Level theirs = two_mirrors();
    write_file_atomically(file, write_level(theirs));
    rig.type("Ours");
    player->use_all({"ok", "level 1", "edit"});
    rig.wait_for_disk();
    theirs.name = "Ours";
    CHECK(load_level_file(file).level == theirs);

    write_file_atomically(file, write_level(shipped("refract", 1)));
    rig.window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig.wait_for_disk();
    CHECK(rig.shows(shipped("refract", 1).name));
    rig.key(SDLK_z);
    CHECK(rig.draft() == theirs);
    CHECK(rig.services().levels.loaded_ids().size() == 1);
}

TEST_CASE("Shrinking cuts nothing off unasked, and its undo outlasts the visit", "[keeping]") {
    Rig rig{{}, returning()};
    const std::unique_ptr<Player> player = player_with(Device::Keyboard, rig);
    rig.services().levels.add(two_mirrors());
    player->use_all({"the-lab", "level 1", "edit", "details", "width"});
    rig.key(SDLK_LEFT);
    CHECK(rig.shows("no room for what is on F5"));
    CHECK(rig.draft() == two_mirrors());
    player->use("cut-off");
    CHECK(rig.draft().size() == Size{5, 5});
    player->go_back();
    player->go_back();
    player->use_all({"level 1", "edit"});
    rig.key(SDLK_z);
    CHECK(rig.draft() == two_mirrors());
}

TEST_CASE("Quitting while saves fail asks first", "[keeping]") {
    const Level level = two_mirrors();
    Rig rig{on(level)};
    rig.wait_for_disk();
    std::optional<system::FileLock> lock{rig.folder() / "save.lock"};
    REQUIRE(lock->try_lock());
    rig.click(rig.cell({5, 4}));
    rig.window_event(SDL_WINDOWEVENT_CLOSE);
    send_quit(rig);
    REQUIRE(rig.game().is_running());
    CHECK(rig.shows("another program holds"));

    lock.reset();
    player_with(Device::Mouse, rig)->use(GENERATE("try-again", "quit-anyway"));
    CHECK_FALSE(rig.game().is_running());
    rig.restart();
    CHECK(rig.figure("Moves") == "1");
}

#ifndef __APPLE__
TEST_CASE("A signal ends the game though saves fail", "[keeping]") {
    Rig rig{on(two_mirrors())};
    write_file_atomically(rig.folder() / "save.json" / "in the way", "");
    rig.click(rig.cell({5, 4}));
    send_quit(rig);
    CHECK(rig.services().autosaver.failure().has_value());
    CHECK_FALSE(rig.game().is_running());
}
#endif

TEST_CASE("A level that is opened takes the place of the one that is open, and goes on with its game",
          "[keeping]") {
    const Level level = GENERATE(two_mirrors(), shipped("refract", 30));
    const Cell mirror = level.board.cells_where(&Tile::is_editable).front();
    Rig rig;
    for (int count = 1; count <= 6; ++count) {
        rig.paste(write_level(level));
        rig.wait(0.5F);
        rig.click(rig.cell(mirror));
        rig.key(SDLK_r);
    }
    rig.key(SDLK_ESCAPE);
    CHECK(rig.progress().unfinished.at(fingerprint(level)).steps.size() == 12);
    rig.key(SDLK_ESCAPE);
    CHECK(rig.has_control("quit"));
}

} // namespace
} // namespace refract::test
