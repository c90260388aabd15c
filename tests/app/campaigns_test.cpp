#include "app/players.hpp"
#include "support/catch.hpp"

#include <fmt/format.h>

namespace refract::test {
namespace {

using app::Device;

TEST_CASE("One device alone makes par on every level, and the records are there after a restart",
          "[campaigns]") {
    const Device device = GENERATE(Device::Mouse, Device::Keyboard, Device::Touch, Device::Controller);
    Rig rig;
    const std::vector<Campaign> campaigns = rig.game().campaigns();
    REQUIRE(campaigns.size() == 3);
    {
        const std::unique_ptr<Player> player = player_with(device, rig);
        for (const Campaign& campaign : campaigns) {
            player->use(campaign.title);
            player->use(campaign.puzzles.front().id);
            for (const Puzzle& puzzle : campaign.puzzles) {
                CAPTURE(static_cast<int>(device), puzzle.id);
                REQUIRE(rig.shows(puzzle.level.name));
                player->solve(puzzle.level);
                INFO(rig.text());
                REQUIRE(rig.shows("Solved at par"));
                REQUIRE(rig.shows("New record"));
                player->use("Next");
            }
            REQUIRE(rig.shows("Not one move wasted"));
            player->use("Title screen");
        }
    }

    rig.restart();
    for (const Campaign& campaign : campaigns) {
        CHECK(rig.shows(fmt::format("{0} of {0} {1}s", campaign.puzzles.size(), campaign.unit)));
        for (const Puzzle& puzzle : campaign.puzzles) {
            CHECK(rig.game().progress().best(puzzle) == cost(puzzle.level.solution));
        }
    }
}

TEST_CASE("One device alone reaches every other screen, and quits", "[campaigns]") {
    const Device device = GENERATE(Device::Mouse, Device::Keyboard, Device::Touch, Device::Controller);
    CAPTURE(static_cast<int>(device));
    Rig rig;
    const std::unique_ptr<Player> player = player_with(device, rig);

    player->use("Settings");
    player->use("High contrast");
    CHECK(rig.game().preferences().high_contrast);
    player->use("Change keys");
    CHECK(rig.shows("Restore defaults"));
    player->go_back();
    player->use("Reset progress");
    player->use("Keep my progress");
    player->go_back();

    player->use("Continue");
    player->open_menu();
    player->use("Guide");
    player->use("Portal");
    CHECK(rig.shows("same letter"));
    player->use("tab Controls");
    CHECK(rig.shows("Right click"));
    player->go_back();
    player->open_menu();
    player->use("Watch the solution");
    player->use("Stop watching");
    player->go_back();
    player->go_back();

    player->use("Quit");
    CHECK_FALSE(rig.game().is_running());
}

} // namespace
} // namespace refract::test
