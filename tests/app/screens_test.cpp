#include "app/layout.hpp"
#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/keywords.hpp"
#include "refract/io/level_loading.hpp"

#include <set>

namespace refract::test {
namespace {

TEST_CASE("No text is clipped or overlaps on any level, win panel, overview or ending", "[screens]") {
    const app::Device device = GENERATE(app::Device::Mouse, app::Device::Controller);
    Rig rig{{}, cramped()};
    const std::unique_ptr<Player> player = player_with(device, rig);
    std::string faults;
    for (const Campaign& campaign : rig.services().campaigns) {
        player->use("campaign " + campaign.id);
        for (const Puzzle& puzzle : campaign.puzzles) {
            if (rig.has_control(puzzle.id)) {
                faults += layout_faults(rig);
                player->use(puzzle.id);
            }
            State state = start_state(puzzle.level);
            for (const Cell cell :
                 device == app::Device::Mouse
                     ? state.board.cells_where([](const Tile& tile) { return tile != Tile{}; })
                     : std::vector<Cell>{}) {
                rig.hover(rig.cell(cell));
                faults += layout_faults(rig);
            }
            for (const Move& move : puzzle.level.solution) {
                player->make(puzzle.level, move, state);
                state = replay(puzzle.level, state, {&move, 1});
                faults += layout_faults(rig);
            }
            player->use("next");
        }
        faults += layout_faults(rig);
        player->use("all-levels");
        faults += layout_faults(rig);
        player->go_back();
        faults += layout_faults(rig);
    }
    INFO(faults);
    CHECK(faults.empty());
}

TEST_CASE("The title, an overview, a level and its win lay out in a window of any shape", "[screens]") {
    const auto [campaign, number] = GENERATE(std::pair{"refract", 30}, std::pair{"lighthouse", 96},
                                             std::pair{"drift", 24}, std::pair{"dungeon", 15});
    const app::PixelSize size = GENERATE(from_range(window_sizes));
    CAPTURE(campaign, size.width);
    Rig rig{sized(on_level(campaign, number), size), cramped()};
    const std::unique_ptr<Player> player = player_with(app::Device::Mouse, rig);
    std::string faults = layout_faults(rig);
    CHECK((rig.control("hint").x < rig.cell({4, 0}).x) == (size.height > size.width));
    player->solve(shipped(campaign, number));
    for (int screen = 0; screen < 2; ++screen) {
        faults += layout_faults(rig);
        player->go_back();
    }
    faults += layout_faults(rig);
    INFO(faults);
    CHECK(faults.empty());
}

TEST_CASE("No text is clipped or overlaps in the guide, the settings or a menu, in any theme", "[screens]") {
    const std::string campaign = GENERATE("refract", "lighthouse", "drift", "dungeon");
    Rig rig{sized(on_level(campaign, 12), GENERATE(from_range(window_sizes))), cramped()};
    const std::unique_ptr<Player> player = player_with(app::Device::Mouse, rig);
    std::string faults;
    for (const char* const control : {"notes", "note-pencil", "hint", "notes", "menu", "watch-the-solution",
                                      "stop-watching", "menu", "settings", "change-keys", "shortcut primary",
                                      "back", "reset-progress", "keep-my-progress", "back", "guide"}) {
        player->use(control);
        faults += layout_faults(rig);
    }
    for (const std::string& tab : control_ids(rig)) {
        if (tab.starts_with("tab ")) {
            player->use(tab);
            for (const std::string& topic : control_ids(rig)) {
                player->use(topic == "back" || topic.starts_with("tab ") ? tab : topic);
                rig.game().draw();
                faults += layout_faults(rig);
            }
        }
    }
    INFO(faults);
    CHECK(faults.empty());
}

TEST_CASE("No text is clipped or overlaps in Endless, Daily or the Lab", "[screens]") {
    Rig rig{sized({}, GENERATE(from_range(window_sizes))), cramped()};
    const std::unique_ptr<Player> player = player_with(app::Device::Mouse, rig);
    std::string faults;
    const auto visit = [&](const std::vector<std::string>& controls) {
        for (const std::string& control : controls) {
            player->use(control);
            rig.game().draw();
            faults += layout_faults(rig);
        }
    };
    visit({"endless", "seed easy", "cancel", "play expert", "hint"});
    rig.wait_for_text("Hint: look at");
    visit({"hint", "back", "back", "daily", "today"});
    player->solve(daily_level(rig.services().today()));
    faults += layout_faults(rig);
    visit({"calendar", "back", "the-lab", "got-it", "make-it-a-puzzle", "make-it", "erase", "select",
           "select-all", "move", "pick", "link"});
    rig.wait_for_text("one best solution");
    visit({"brush emitter",  "brush receiver",
           "brush mirror",   "brush prism",
           "brush filter",   "brush half-mirror",
           "brush dichroic", "slope",
           "brush gate",     "brush trap",
           "brush lock",     "brush one-way",
           "brush cart",     "runs",
           "runs",           "runs",
           "runs",           "runs",
           "runs",           "brush key",
           "shape",          "brush character",
           "show-solution",  "back",
           "play-it",        "back",
           "menu",           "resume",
           "details",        "story",
           "cancel",         "back",
           "back",           "level 1",
           "delete"});
    INFO(faults);
    CHECK(faults.empty());
}

TEST_CASE("No text is clipped or overlaps in a hint or a playback", "[screens]") {
    const auto [campaign, number] = GENERATE(std::pair{"refract", 29}, std::pair{"refract", 19},
                                             std::pair{"drift", 11}, std::pair{"dungeon", 8});
    Rig rig{on_level(campaign, number), cramped()};
    const std::unique_ptr<Player> player = player_with(app::Device::Mouse, rig);
    std::string faults;
    player->use_all({"menu", "watch-the-solution"});
    rig.wait_until([&rig] { return rig.has_control("step-on"); });
    while (rig.has_control("step-on")) {
        player->use("step-on");
        faults += layout_faults(rig);
    }
    player->use("stop-watching");
    for (int presses = 0; rig.has_control("hint"); ++presses) {
        REQUIRE(presses < 200);
        player->use("hint");
        rig.wait_until([&rig] { return !rig.shows("Thinking"); });
        rig.wait(rig.has_control("dismiss-hint") ? 0 : 1);
        faults += layout_faults(rig);
    }
    INFO(faults);
    CHECK(faults.empty());
}

TEST_CASE("The guide lists the keys of the mode that it was opened from, and no others", "[screens]") {
    const auto [campaign, own] =
        GENERATE(std::pair{"refract", ""}, std::pair{"lighthouse", "Take from the tray"},
                 std::pair{"drift", "Wait for a drift"}, std::pair{"dungeon", "Press a plate"});
    Rig rig{on_level(campaign, 8)};
    player_with(app::Device::Mouse, rig)->use_all({"guide", "tab controls"});
    for (const std::string_view row : {"Take from the tray", "Wait for a drift", "Press a plate"}) {
        CHECK(rig.shows(row) == (row == own));
    }
}

TEST_CASE("A toast covers no control on any screen, and goes with its screen", "[screens]") {
    Rig rig{{}, cramped()};
    const std::unique_ptr<Player> player = player_with(app::Device::Mouse, rig);
    app::Notices& notices = rig.services().notices;
    for (const char* const control : {"campaign refract",
                                      "refract/12",
                                      "menu",
                                      "leave",
                                      "back",
                                      "campaign lighthouse",
                                      "lighthouse/01",
                                      "back",
                                      "back",
                                      "campaign dungeon",
                                      "dungeon/04",
                                      "guide",
                                      "back",
                                      "back",
                                      "back",
                                      "settings",
                                      "back",
                                      "daily",
                                      "back",
                                      "endless",
                                      "back",
                                      "the-lab",
                                      "got-it",
                                      "back",
                                      "back"}) {
        CAPTURE(control);
        notices.toast("Share code copied.");
        rig.wait(0.1F);
        const app::Page page = rig.game().page();
        const app::Rect box = notices.place_over(page).value();
        CHECK(std::ranges::none_of(page.controls(), [box](const app::Control& other) {
            return box.area_shared_with(other.box) > 0;
        }));
        player->use(control);
        CHECK_FALSE(rig.game().notice());
    }
}

TEST_CASE("Text with no spaces is wrapped too", "[screens]") {
    Level level = shipped("refract", 1);
    level.name = "Mine";
    level.lesson = std::string(50, 'W');
    Rig rig{on(level)};
    CHECK(layout_faults(rig).empty());
    CHECK(std::ranges::count(rig.text(), 'W') == 50);
}

TEST_CASE("The layout check notices text that does not fit", "[screens]") {
    Level level = shipped("refract", 1);
    level.name = std::string(90, 'W');
    Rig rig{on(level)};
    CHECK(layout_faults(rig).starts_with("clipped: WWW"));
}

TEST_CASE("The guide has an example of every piece, carrier and terrain, and each ends solved", "[screens]") {
    std::set<std::string_view> shown;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{source_path("assets/guide")}) {
        if (entry.is_regular_file()) {
            const Level level = load_level_file(entry.path()).level;
            CAPTURE(level.name);
            const State end = replay(level, start_state(level), level.solution);
            CHECK(is_solved(level, end));
            for (const Cell cell : level.board.cells()) {
                const Tile& tile = level.board[cell];
                shown.insert({keyword(end.board[cell].optic), keyword(tile.terrain), keyword(tile.carrier)});
            }
        }
    }
    for (int terrain = 0; terrain <= static_cast<int>(Terrain::Collector); ++terrain) {
        CHECK(shown.contains(keyword(static_cast<Terrain>(terrain))));
    }
    for (const std::string_view name : keywords<Optic>) {
        CHECK(shown.contains(name));
    }
    for (const std::string_view name : keywords<Carrier>) {
        CHECK(shown.contains(name));
    }
}

TEST_CASE("The guide opens from any screen, and goes back to it", "[screens]") {
    Rig rig;
    const std::unique_ptr<Player> player = player_with(app::Device::Keyboard, rig);
    for (const char* const control : {"campaign drift", "drift/01"}) {
        player->use(control);
        rig.pause();
        const std::string before = rig.text();
        rig.key(SDLK_F1);
        CHECK(rig.has_control("tab colors"));
        rig.key(SDLK_ESCAPE);
        CHECK(rig.text() == before);
    }
}

TEST_CASE("Resetting progress must be confirmed, and keeps a copy", "[screens]") {
    Rig rig;
    const std::unique_ptr<Player> player = player_with(app::Device::Mouse, rig);
    player->use("continue");
    player->solve(rig.services().campaigns.front().puzzles.front().level);
    rig.restart();
    player->use("settings");
    player->use("reset-progress");
    rig.key(SDLK_RETURN);
    CHECK(rig.progress().records.size() == 1);
    player->use("reset-progress");
    player->use("reset");
    rig.restart();
    CHECK(rig.shows("0 of 30 levels"));
    CHECK(parse_save(contents_of(rig.folder() / "save.before-reset-1.json")).data.progress.records.size() ==
          1);
}

TEST_CASE("A dropped file opens, and a faulty one leaves the screen as it was", "[screens]") {
    Rig rig;
    const auto drop = [&rig](const std::filesystem::path& path) {
        SDL_Event event{};
        event.drop.type = SDL_DROPFILE;
        event.drop.file = SDL_strdup(to_utf8(path).c_str());
        rig.send(event);
    };
    drop(source_path("tests/fixtures/level-format1.json"));
    CHECK(rig.shows("Every key"));
    drop(source_path("LICENSE"));
    CHECK(rig.game().notice().value_or("").find("this is not a level file") != std::string::npos);
    CHECK(rig.shows("Every key"));
}

} // namespace
} // namespace refract::test
