#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include <fstream>

namespace refract::test {
namespace {

/// A socket on B1 and a mirror on D2, and no way to win by accident.
Level bench() {
    return sketch(
        {4, 3},
        {{"A1", Emitter{}}, {"B1", Terrain::Socket}, {"D2", Mirror{.turnable = true}}, {"A3", Receiver{}}});
}

Level hall() {
    Level level = sketch({6, 3}, {{"B1", Tile{.carrier = Carrier::Barrel}},
                                  {"D1", Tile{.item = Item::Key1}},
                                  {"C3", Tile{.carrier = Carrier::Cart, .ways = Ways::Horizontal}},
                                  {"F3", Terrain::Collector}});
    level.character = Cell{0, 0};
    return level;
}

using Steps = std::vector<std::string>;

TEST_CASE("The mouse places, turns and removes, and each costs a move", "[playing]") {
    Rig rig{on(bench())};
    rig.click(rig.cell({1, 0}), SDL_BUTTON_RIGHT);
    rig.click(rig.cell({3, 1}), SDL_BUTTON_RIGHT);
    rig.click(rig.cell({1, 0}));
    rig.click(rig.cell({1, 0}, {0, -0.36F}));
    rig.click(rig.cell({1, 0}));
    rig.click(rig.cell({1, 0}), SDL_BUTTON_MIDDLE);
    rig.click(rig.cell({2, 2}));
    CHECK(rig.steps() ==
          Steps{"place B1 backslash", "turn-back D2", "turn B1", "remove B1", "place B1 slash", "remove B1"});
    CHECK(rig.figure("Moves") == "6");
}

TEST_CASE("The cursor stops at the edge, and undo refunds moves and restarts", "[playing]") {
    Rig rig{on(bench())};
    for (const SDL_Keycode key : {SDLK_UP, SDLK_UP, SDLK_SPACE, SDLK_DELETE, SDLK_RIGHT, SDLK_RIGHT,
                                  SDLK_RIGHT, SDLK_DOWN, SDLK_SPACE}) {
        rig.key(key);
    }
    CHECK(rig.steps() == Steps{"place B1 slash", "remove B1", "turn D2"});
    rig.key(SDLK_r);
    CHECK(rig.figure("Moves") == "0");
    rig.key(SDLK_z);
    CHECK(rig.figure("Moves") == "3");
    rig.key(SDLK_z, KMOD_LCTRL);
    rig.key(SDLK_z, KMOD_LGUI);
    rig.key(SDLK_y);
    CHECK(rig.figure("Moves") == "2");
}

TEST_CASE("Pointing says what a piece does, and a refusal says why", "[playing]") {
    Rig rig{on(bench())};
    rig.hover(rig.cell({0, 2}));
    CHECK(rig.shows("A3 · Receiver: wants red, has no light."));
    rig.key(SDLK_SPACE);
    CHECK(rig.shows("There is nothing to turn there."));
    CHECK(rig.figure("Moves") == "0");
}

TEST_CASE("A hint is free, and its highlight lasts 2.4 seconds", "[playing]") {
    const Level level = shipped("refract", 1);
    Rig rig{on(level), {.reduced_motion = true}};
    rig.click(rig.control("hint").center());
    rig.wait_for_text("Hint: look at " + name_of(cell_of(level.solution[0]).value_or(Cell{0, 0})));
    const app::Surface at_first = rig.picture();
    rig.wait(2.36F);
    CHECK(same_pixels(at_first, rig.picture()));
    rig.wait(0.08F);
    CHECK_FALSE(same_pixels(at_first, rig.picture()));
    CHECK(rig.figure("Moves") == "0");
}

TEST_CASE("A worse replay keeps the record, and a better one replaces it", "[playing]") {
    const Level level = shipped("refract", 2);
    Rig rig{on(level)};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const Place right = std::get<Place>(level.solution[0]);
    const auto win_in_three = [&] {
        player->make_on_board(Place{right.cell, rotated(right.slope, 2)}, {});
        player->make_on_board(Remove{right.cell}, {});
        player->make_on_board(right, {});
    };
    win_in_three();
    CHECK(rig.shows("3 moves, 2 over par."));
    rig.click(rig.control("back").center());
    CHECK(rig.shows("Cleared in 3 moves. Par is 1."));
    player->use("refract/02");
    player->solve(level);
    CHECK(rig.shows("New record (was 3)"));
    player->use("retry");
    win_in_three();
    CHECK(rig.shows("Your best is 1"));
    CHECK(rig.figure("Best") == "1");
}

TEST_CASE("A win reaches the disk at once, and a move soon after", "[playing]") {
    const Level level = shipped("refract", 3);
    Rig rig{on(level)};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const auto on_disk = [&rig] { return SaveFolder{rig.folder().path()}.load().data.progress; };
    player->make_on_board(level.solution[0], {});
    rig.wait(0.5F);
    rig.wait_until([&] { return on_disk().unfinished.size() == 1; });
    player->make_on_board(level.solution[1], {});
    rig.wait_until([&] { return rig.services().autosaver.is_idle(); });
    CHECK(on_disk().records.size() == 1);
    CHECK(on_disk().unfinished.empty());
}

TEST_CASE("Continue resumes an unfinished level with its undo history", "[playing]") {
    Rig rig;
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const Level level = shipped("refract", 20);
    player->use_all({"campaign refract", "chapter 3", "refract/20"});
    for (std::size_t index = 0; index < 3; ++index) {
        player->make_on_board(level.solution[index], {});
    }
    player->use("undo");

    rig.restart();
    player->use("continue");
    CHECK(rig.shows(level.name));
    CHECK(rig.figure("Moves") == "2");
    player->use("redo");
    CHECK(rig.figure("Moves") == "3");
    for (int step = 0; step < 3; ++step) {
        player->use("undo");
    }
    CHECK_FALSE(rig.has_control("undo"));
}

TEST_CASE("The player is told of a damaged save, and keeps the records", "[playing]") {
    const Level level = shipped("refract", 1);
    Rig rig{on(level)};
    player_with(Device::Mouse, rig)->solve(level);
    rig.restart();
    rig.wait_for_disk();
    std::ofstream{rig.folder() / "save.json"} << "{\"form";
    rig.restart();
    CHECK(rig.shows("The save is damaged. Its backup is in use."));
    CHECK(rig.progress().records.size() == 1);
    player_with(Device::Mouse, rig)->use("open-the-folder");
    CHECK(rig.opened_folders() == std::vector{rig.folder().path()});
}

TEST_CASE("While the save cannot be written the player is told, and play goes on", "[playing]") {
    Rig rig{on_level("refract", 1)};
    // A folder in place of the lock file stops root too.
    std::filesystem::create_directory(rig.folder() / "save.lock");
    player_with(Device::Mouse, rig)->solve(shipped("refract", 1));
    rig.wait_until([&] { return rig.game().notice().has_value(); });
    CHECK(rig.game().notice().value_or("").starts_with("Progress is not being saved"));
    rig.key(SDLK_RETURN);
    CHECK(rig.shows(shipped("refract", 2).name));

    std::filesystem::remove(rig.folder() / "save.lock");
    rig.restart();
    CHECK(rig.figure("Best") == "1");
}

TEST_CASE("A level that has changed starts clean, and the old one keeps its game and record", "[playing]") {
    const Level original = shipped("refract", 9);
    Level changed = original;
    changed.board[changed.board.cells_where([](const Tile& tile) { return tile == Tile{}; }).back()].optic =
        Blocker{};
    Rig rig;
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const auto reopen_with = [&rig](const Level& level) {
        rig.restart();
        SDL_SetClipboardText(write_level(level).c_str());
        rig.key(SDLK_v, KMOD_LCTRL);
    };
    reopen_with(original);
    player->solve(original);
    player->use("retry");
    player->make_on_board(original.solution.front(), start_state(original));

    reopen_with(changed);
    CHECK(rig.figure("Moves") == "0");
    CHECK_FALSE(rig.shows("Best"));
    reopen_with(original);
    CHECK(rig.figure("Moves") == "1");
    CHECK(rig.figure("Best") == std::to_string(cost(original.solution)));
}

TEST_CASE("Watching the solution sets no record, and leaves the player's game alone", "[playing]") {
    const Level level = shipped("refract", 3);
    Rig rig{on(level)};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->make_on_board(level.solution[0], {});
    player->open_menu();
    player->use("watch-the-solution");
    rig.wait_until([&rig] { return rig.has_control("step-on"); });
    rig.wait(20);
    CHECK(rig.shows("Step 4 of 4"));
    player->use("stop-watching");
    CHECK(rig.figure("Moves") == "1");
    CHECK(rig.progress().records.empty());
}

TEST_CASE("The countdown runs only in front, under no menu, and with the timer on", "[playing]") {
    Level level = bench();
    level.board[{2, 2}].optic = Mirror{.drifts = true};
    level.drift_period = std::chrono::seconds{3};
    Rig rig{on(level)};
    rig.click(rig.control("skip-story").center());
    rig.wait(1.5F);
    CHECK(rig.shows("Drift in 2 s"));

    rig.key(SDLK_m);
    rig.wait(5);
    rig.key(SDLK_ESCAPE);
    rig.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig.wait(5);
    CHECK(rig.shows("Clock stopped"));
    rig.window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    CHECK(rig.steps().empty());
    rig.wait(1.6F);
    CHECK(rig.shows("1 piece has drifted."));

    rig.services().profile.preferences.drift_timer = false;
    rig.wait(7);
    CHECK_FALSE(rig.shows("has drifted"));
    rig.key(SDLK_n);
    CHECK(rig.steps() == Steps{"drift", "wait"});
    CHECK(rig.figure("Moves") == "0");
}

TEST_CASE("The story types itself out, can be skipped, and never blocks play", "[playing]") {
    Level level = bench();
    level.story = "The first word comes at once, and it takes a while to get to the very last.";
    Rig rig{on(level)};
    rig.wait(0.4F);
    CHECK(rig.shows("The first"));
    CHECK_FALSE(rig.shows("last."));
    SECTION("by a click on it") {
        rig.click(rig.control("skip-story").center());
        CHECK(rig.figure("Moves") == "0");
    }
    SECTION("by a move") {
        rig.key(SDLK_SPACE);
        CHECK(rig.figure("Moves") == "1");
    }
    CHECK(rig.shows("last."));
}

TEST_CASE("The drift clock waits until the story has been read", "[playing]") {
    Rig rig{on_level("drift", 7)};
    rig.wait(60);
    CHECK(rig.shows("start the clock"));
    CHECK(rig.steps().empty());
    SECTION("which a press on it tells") {
        rig.click(rig.control("skip-story").center());
        CHECK(rig.shows("Drift in"));
    }
    SECTION("and so does a move") {
        rig.key(SDLK_n);
        CHECK(rig.shows("Drift in"));
    }
}

TEST_CASE("A click on either tip of a placed mirror turns it, and never removes it", "[playing]") {
    Rig rig{on(bench())};
    rig.click(rig.cell({1, 0}));
    rig.click(rig.cell({3, 1}));
    for (const float across : {0.3F, 0.3F, -0.3F, -0.3F, 0.18F, -0.18F}) {
        const std::size_t before = rig.steps().size();
        rig.click(rig.cell({1, 0}, {across, -std::abs(across)}));
        CHECK(rig.steps().size() == before + 1);
        CHECK(rig.steps().back() == "turn B1");
    }
}

TEST_CASE("In a room a click selects any piece, and only a click on the selected one uses it", "[playing]") {
    Level level = hall();
    level.board[{4, 1}].optic =
        GENERATE(Mirror{.turnable = true}, Mirror{.turnable = true, .switchable = true});
    level.board[{4, 1}].carrier = GENERATE(Carrier::None, Carrier::Cart);
    Rig rig{on(level)};
    rig.click(rig.cell({4, 1}), GENERATE(as<Uint8>{}, SDL_BUTTON_LEFT, SDL_BUTTON_RIGHT));
    CHECK(rig.steps().empty());
    CHECK(rig.shows("Click again to turn it."));
    rig.click(rig.cell({4, 1}));
    CHECK(rig.steps() == Steps{"turn E2"});
}

TEST_CASE("A plate and a flipped mirror are explained when they are met", "[playing]") {
    Level level = hall();
    level.board[{0, 1}].terrain = Terrain::Plate;
    level.board[{4, 1}].optic = Mirror{.switchable = true};
    Rig rig{on(level)};
    rig.key(SDLK_DOWN);
    CHECK(rig.shows("E presses it."));
    rig.key(SDLK_e);
    CHECK_FALSE(rig.shows("presses it."));
    rig.click(rig.cell({4, 1}));
    CHECK(rig.shows("You can flip"));
    rig.click(rig.control("flip").center());
    CHECK(rig.shows("(1). If that beam"));
}

TEST_CASE("A click walks round a barrel, and pushes it only from beside it", "[playing]") {
    Rig rig{on(hall())};
    rig.click(rig.cell({2, 0}));
    rig.wait(1);
    CHECK(rig.steps() == Steps{"walk down", "walk right", "walk right", "walk up"});
    rig.click(rig.cell({1, 0}));
    rig.click(rig.cell({3, 0}));
    // New input does not wait for the walk.
    rig.key(SDLK_s);
    CHECK(rig.steps().size() == 8);
    CHECK(rig.shows("round key in hand"));
}

TEST_CASE("A held key walks on, and quick presses all count", "[playing]") {
    Rig rig{on(hall())};
    rig.key(SDLK_DOWN);
    rig.key_event(SDL_KEYDOWN, SDL_SCANCODE_D, SDLK_d);
    rig.wait(0.5F);
    rig.key_event(SDL_KEYUP, SDL_SCANCODE_D, SDLK_d);
    rig.wait(0.5F);
    CHECK(rig.steps() == Steps{"walk down", "walk right", "walk right", "walk right"});

    for (const SDL_EventType type : {SDL_KEYDOWN, SDL_KEYUP, SDL_KEYDOWN, SDL_KEYUP}) {
        SDL_Event event{};
        event.key.type = type;
        event.key.keysym = {SDL_SCANCODE_LEFT, SDLK_LEFT, 0, 0};
        SDL_PushEvent(&event);
    }
    rig.wait(0.02F);
    CHECK(rig.figure("Moves") == "6");
}

TEST_CASE("A selected cart is driven by a click on where it can go, and stays selected through undo",
          "[playing]") {
    Rig rig{on(hall())};
    rig.click(rig.cell({2, 2}));
    CHECK(rig.has_control("left"));
    CHECK_FALSE(rig.has_control("up"));
    rig.click(rig.cell({3, 2}));
    rig.key(SDLK_z);
    rig.key(SDLK_LEFT);
    CHECK(rig.steps() == Steps{"drive C3 left"});
}

} // namespace
} // namespace refract::test
