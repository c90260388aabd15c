#include "app/players.hpp"
#include "sharing.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

namespace refract::test {
namespace {

/// Builds red light from A2, a turnable mirror on D2 and a receiver on D5, and copies the code.
std::string build_and_copy() {
    Rig rig{{}, returning()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use_all({"the-lab", "new-level", "brush emitter"});
    rig.click(rig.cell({0, 1}));
    rig.wait_for_text("Unsolvable");
    player->use("brush receiver");
    rig.click(rig.cell({3, 4}));
    player->use_all({"brush mirror", "turnable"});
    rig.click(rig.cell({3, 1}));
    rig.wait_for_text("Par 1, one best solution.");
    player->use_all({"details", "name"});
    rig.type("Žluťoučký 2x");
    rig.key(SDLK_BACKSPACE);
    rig.key(SDLK_RETURN);
    player->go_back();
    rig.key(SDLK_c, KMOD_LCTRL);
    return app::clipboard_text();
}

TEST_CASE("A level built in the Lab is pasted into a fresh profile, and won there", "[lab]") {
    const std::string code = build_and_copy();
    Rig rig;
    SDL_SetClipboardText(("Try this: `" + code + "`!").c_str());
    rig.key(SDLK_v, KMOD_LCTRL);
    CHECK(rig.shows("Žluťoučký 2 "));
    rig.wait_until([&] { return rig.figure("Par") == "1"; });
    rig.click(rig.cell({3, 1}));
    CHECK(rig.shows("Solved at par"));

    rig.key(SDLK_v, KMOD_LCTRL);
    CHECK(rig.figure("Best") == "1");
    CHECK(rig.services().levels.loaded_ids().size() == 1);

    SDL_SetClipboardText(code.substr(0, code.size() - 3).c_str());
    rig.key(SDLK_v, KMOD_LCTRL);
    CHECK(mentions(rig.game().notice().value_or(""), "cut"));
    CHECK(rig.figure("Best") == "1");
}

TEST_CASE("Make it a puzzle says when the path cannot reach the grade that was asked for", "[lab]") {
    const bool is_reachable = GENERATE(true, false);
    Rig rig;
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use_all(
        {"the-lab", "got-it", "make-it-a-puzzle", is_reachable ? "grade easy" : "grade expert", "make-it"});
    std::optional<std::string> said;
    rig.wait_until([&] { return (said = rig.game().notice()).has_value(); });
    CHECK(mentions(said.value_or(""), is_reachable ? "the mirrors are hidden" : "The nearest grade"));
}

TEST_CASE("The first visit brings a demo, which becomes a puzzle; a test run changes nothing", "[lab]") {
    Rig rig;
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use_all({"the-lab", "got-it"});
    rig.wait_for_text("Already solved.");
    const Level demo = rig.draft();
    player->use_all({"make-it-a-puzzle", "make-it"});
    rig.wait_for_text("one best solution");

    const Level puzzle = rig.draft();
    rig.key(SDLK_p);
    player->solve(puzzle);
    CHECK(rig.shows("Solved"));
    rig.key(SDLK_p);
    CHECK(rig.draft() == puzzle);
    CHECK(rig.progress().records.empty());
    rig.key(SDLK_z);
    CHECK(rig.draft() == demo);

    rig.restart();
    player->use("the-lab");
    CHECK(rig.shows(demo.name));
    CHECK_FALSE(rig.has_control("got-it"));
}

TEST_CASE("Dragging paints in one step, and the tools move, link, pick and erase", "[lab]") {
    Rig rig{{}, returning()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const auto drag = [&rig](Cell from, Cell to) {
        rig.mouse_button(SDL_MOUSEBUTTONDOWN, rig.cell(from));
        rig.hover(rig.cell(to));
        rig.mouse_button(SDL_MOUSEBUTTONUP, rig.cell(to));
    };
    player->use_all({"the-lab", "new-level", "brush wall"});
    drag({0, 0}, {5, 0});
    CHECK(cells_of(rig.draft().board, Terrain::Wall).size() == 6);
    player->use("undo");
    CHECK(cells_of(rig.draft().board, Terrain::Wall).empty());

    player->use("brush plate");
    rig.click(rig.cell({0, 0}));
    player->use("brush gate");
    rig.click(rig.cell({2, 2}));
    player->use("link");
    drag({0, 0}, {2, 2});
    player->use("move");
    drag({2, 2}, {4, 4});
    CHECK(rig.draft().wires.at({0, 0}) == std::vector<Cell>{{4, 4}});
    player->use("pick");
    rig.click(rig.cell({4, 4}));
    player->use("closed");
    CHECK(rig.draft().board[{4, 4}].terrain == Terrain::OpenGate);
    rig.click(rig.cell({4, 4}), SDL_BUTTON_RIGHT);
    CHECK(rig.draft().wires.empty());
}

TEST_CASE("A draft reaches the disk while the game runs", "[lab]") {
    Rig rig{{}, returning()};
    player_with(Device::Mouse, rig)->use_all({"the-lab", "new-level", "brush glass"});
    rig.click(rig.cell({1, 1}));
    const std::filesystem::path file = rig.folder() / "levels" / "1.json";
    // Windows refuses to open a file while it is being replaced.
    rig.wait_until([&] {
        return rig.services().autosaver.is_idle() && std::filesystem::exists(file) &&
               mentions(contents_of(file), "glass");
    });
    CHECK(load_level_file(file).level == rig.draft());
}

TEST_CASE("A stroke is kept though the Lab is left in the middle of it", "[lab]") {
    Rig rig{{}, returning()};
    player_with(Device::Mouse, rig)->use_all({"the-lab", "new-level", "brush glass"});
    rig.mouse_button(SDL_MOUSEBUTTONDOWN, rig.cell({1, 1}));
    rig.key(SDLK_ESCAPE);
    CHECK(rig.draft().board[{1, 1}].holds<Glass>());
}

TEST_CASE("A pasted level is kept once, and again if its story has changed", "[lab]") {
    Rig rig;
    Level level = sketch({3, 3}, {{"A1", Emitter{}}});
    for (const char* const story : {"First", "First", "Second"}) {
        level.story = story;
        SDL_SetClipboardText(write_level(level).c_str());
        rig.key(SDLK_v, KMOD_LCTRL);
    }
    CHECK(rig.services().levels.loaded_ids().size() == 2);
}

TEST_CASE("Of several pasted codes all are kept, in their order, and the first opens", "[lab]") {
    Rig rig;
    Level level = sketch({3, 3}, {{"A1", Emitter{}}});
    std::string message;
    for (const char* const name : {"One", "Two", "Two", "Three"}) {
        level.name = name;
        message += fmt::format("{}: {}\n", name, share_code(level));
    }
    rig.paste(message);
    CHECK(rig.shows("One"));
    CHECK(mentions(rig.game().notice().value_or(""), "3 were new"));
    UserLevels& levels = rig.services().levels;
    CHECK(mapped(levels.loaded_ids(), [&](UserLevels::Id id) { return levels.find(id)->name; }) ==
          std::vector<std::string>{"One", "Two", "Three"});
}

TEST_CASE("A clipboard past the limit is called too large", "[lab]") {
    Rig rig;
    rig.paste(std::string(max_level_bytes + 1, ' '));
    CHECK(mentions(rig.game().notice().value_or(""), "too large"));
}

TEST_CASE("Keys or a controller alone can paint and resize", "[lab]") {
    Rig rig{{}, returning()};
    const std::unique_ptr<Player> player = player_with(GENERATE(Device::Keyboard, Device::Controller), rig);
    player->use_all({"the-lab", "new-level", "board"});
    CHECK(rig.draft().board[{0, 0}].holds<Mirror>());
    player->use_all({"brush glass", "board"});
    CHECK(cells_holding<Glass>(rig.draft().board).size() == 1);
    player->use_all({"details", "width"});
    for (int step = 0; step < 30; ++step) {
        rig.key(SDLK_RIGHT);
    }
    CHECK(rig.draft().size() == Size{26, 6});
}

TEST_CASE("Touch or a controller alone can name a level", "[lab]") {
    Rig rig{{}, returning()};
    const std::unique_ptr<Player> player = player_with(GENERATE(Device::Touch, Device::Controller), rig);
    player->use_all({"the-lab", "new-level", "details", "name", "shift", "key o", "key h", "space", "key 2",
                     "key x", "delete", "ok"});
    player->go_back();
    CHECK(rig.draft().name == "Oh 2");
}

TEST_CASE("A shipped level opens as a copy, which can be renamed, copied, exported, deleted and brought back",
          "[lab]") {
    Rig rig{on_level("dungeon", 8), returning()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use_all(
        {"menu", "edit-a-copy-in-the-lab", "back", "back", "back", "the-lab", "level 1", "rename"});
    rig.type("!");
    player->use_all(
        {"ok", "level 1", "make-a-copy", "level 2", "export-a-file", "open-the-folder", "level 1", "delete"});
    CHECK(rig.draft().name == shipped("dungeon", 8).name + " (copy)! (copy)");
    CHECK(rig.draft().board == shipped("dungeon", 8).board);
    CHECK(rig.opened_folders() == std::vector{rig.folder() / "exports"});
    CHECK_FALSE(rig.has_control("level 1"));
    player->use("bring-back-deleted");
    CHECK(rig.has_control("level 1"));
}

TEST_CASE("A second copy of a level gets a name of its own", "[lab]") {
    Rig rig{on_level("dungeon", 8), returning()};
    player_with(Device::Mouse, rig)
        ->use_all({"menu", "edit-a-copy-in-the-lab", "back", "menu", "edit-a-copy-in-the-lab"});
    CHECK(rig.draft().name == shipped("dungeon", 8).name + " (copy) (2)");
}

TEST_CASE("Endless shows its seed, explains a hint, resumes, and goes on to another", "[lab]") {
    Rig rig;
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const Level level = generate_endless(Difficulty::Hard, 77);
    player->use_all({"endless", "seed hard"});
    rig.type("77");
    player->use("ok");
    rig.wait_for_text("seed 77");
    player->use("hint");
    rig.wait_for_text("Hint: look at");
    player->use("hint");
    CHECK_FALSE(rig.shows("Hint: look at"));
    player->make_on_board(level.solution.front(), {});

    rig.restart();
    player->use_all({"endless", "play hard"});
    rig.work();
    CHECK(rig.figure("Moves") == "1");
    player->use("restart");
    player->solve(level);
    player->use("another");
    rig.work();
    player->use("back");
    CHECK(rig.shows("1 solved"));
}

TEST_CASE("Daily keeps a streak over midnight, opens past days, and copies a result", "[lab]") {
    Date today = std::chrono::year{2027} / 3 / 1;
    Rig rig{{.data_dir = {}, .environment = {.today = [&today] { return today; }}}};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use_all({"daily", "today"});
    rig.work();
    player->solve(daily_level({today}));
    player->use("calendar");
    CHECK_FALSE(rig.has_control("daily/2027-03-02"));
    player->use_all({"earlier", "daily/2027-02-28"});
    rig.work();
    player->solve(daily_level({today - std::chrono::days{1}}));
    player->use_all({"copy-result", "calendar"});
    CHECK(app::clipboard_text() == "Refract Daily 2027-02-28 (expert): at par ★, streak 2");

    today += std::chrono::days{1};
    rig.wait(0.1F);
    CHECK(rig.shows("March 2, 2027"));
    CHECK(rig.figure("Streak") == "2");
}

} // namespace
} // namespace refract::test
