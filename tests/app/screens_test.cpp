#include "app/layout.hpp"
#include "app/players.hpp"
#include "app/tours.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/cases.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/keywords.hpp"
#include "refract/io/level_loading.hpp"

#include <set>

namespace refract::test {
namespace {

TEST_CASE("No text is clipped or overlaps on any level, win panel, overview or ending", "[screens]") {
    CHECK_THAT(Tour{.inspect = layout_faults}.every_level(GENERATE(Device::Mouse, Device::Controller)),
               is_faultless());
}

TEST_CASE("The title, an overview, a level and its win lay out in a window of any shape", "[screens]") {
    const auto [campaign, number] = GENERATE(std::pair{"refract", 30}, std::pair{"lighthouse", 96},
                                             std::pair{"drift", 24}, std::pair{"dungeon", 15});
    const app::PixelSize size = GENERATE(from_range(window_sizes));
    CAPTURE(campaign, size.width);
    Rig rig{sized(on_level(campaign, number), size), cramped()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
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

TEST_CASE("No text is clipped or overlaps in a menu, a mode or the Lab, in a window of any shape",
          "[screens]") {
    const Tour tour{.size = GENERATE(from_range(window_sizes)), .inspect = layout_faults};
    CAPTURE(tour.size.width);
    for (const char* const campaign : {"refract", "lighthouse", "drift", "dungeon"}) {
        CHECK_THAT(tour.menus_over(campaign), is_faultless());
    }
    CHECK_THAT(tour.endless_daily_and_lab(), is_faultless());
    CHECK_THAT(tour.packs_and_bad_files(), is_faultless());
    CHECK_THAT(tour.making_a_pack(), is_faultless());
}

TEST_CASE("No text is clipped or overlaps in a hint or a playback", "[screens]") {
    const auto [campaign, number] = GENERATE(from_range(hinted_levels));
    CHECK_THAT(Tour{.inspect = layout_faults}.hints_on(campaign, number), is_faultless());
}

TEST_CASE("The guide lists the keys of the mode that it was opened from, and no others", "[screens]") {
    const auto [campaign, own] =
        GENERATE(std::pair{"refract", ""}, std::pair{"lighthouse", "Take from the tray"},
                 std::pair{"drift", "Wait for a drift"}, std::pair{"dungeon", "Press a plate"});
    Rig rig{on_level(campaign, 8)};
    player_with(Device::Mouse, rig)->use_all({"guide", "tab controls"});
    for (const std::string_view row : {"Take from the tray", "Wait for a drift", "Press a plate"}) {
        CHECK(rig.shows(row) == (row == own));
    }
}

TEST_CASE("A toast covers no control on any screen, and goes with its screen", "[screens]") {
    Rig rig{{}, cramped()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    app::Notices& notices = rig.services().notices;
    for (const char* const control : {"campaign refract",
                                      "refract/02",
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
        notices.toast(tr("Share code copied."));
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
            // The one exception shows a loop of shutters, which never wins.
            CHECK(is_solved(level, end) == light_case(level, end.board, 0).is_settled);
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
    const std::unique_ptr<Player> player = player_with(Device::Keyboard, rig);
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
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use("continue");
    player->solve(rig.services().campaigns.front().puzzles.front().level);
    rig.restart();
    player->use("settings");
    player->use_all({"progress", "reset-progress"});
    rig.key(SDLK_RETURN);
    CHECK(rig.progress().records.size() == 1);
    player->use_all({"progress", "reset-progress"});
    player->use("reset");
    rig.restart();
    CHECK(rig.progress().records.empty());
    CHECK(parse_save(contents_of(rig.folder() / "save.before-reset-1.json")).data.progress.records.size() ==
          1);
}

TEST_CASE("A dropped file opens, and a faulty one leaves the screen as it was", "[screens]") {
    Rig rig;
    rig.drop_file(source_path("tests/fixtures/level-format1.json"));
    CHECK(rig.shows("Every key"));
    rig.drop_file(source_path("LICENSE"));
    CHECK(rig.game().notice().value_or("").find("this is not a level file") != std::string::npos);
    CHECK(rig.shows("Every key"));
}

} // namespace
} // namespace refract::test
