#include "app/players.hpp"
#include "support/catch.hpp"

namespace refract::test {
namespace {

TEST_CASE("One device alone makes par on every level, and the records are there after a restart",
          "[campaigns]") {
    const Device device = GENERATE(Device::Mouse, Device::Keyboard, Device::Touch, Device::Controller);
    // With motion, each screen is drawn as it fades out. That is slow, and the same for every device.
    Rig rig{{}, {.reduced_motion = device != Device::Mouse}};
    const std::vector<Campaign> campaigns = rig.services().campaigns;
    REQUIRE(campaigns.size() == 6);
    {
        const std::unique_ptr<Player> player = player_with(device, rig);
        for (const Campaign& campaign : campaigns) {
            player->use("campaign " + campaign.id);
            std::size_t lamps = 0;
            for (const Puzzle& puzzle : campaign.puzzles) {
                // A campaign begins on its overview, and each chapter on the map.
                if (rig.has_control(id_text(puzzle.id))) {
                    player->use(id_text(puzzle.id));
                }
                CAPTURE(static_cast<int>(device), id_text(puzzle.id));
                REQUIRE(rig.shows(puzzle.level.name));
                player->solve(puzzle.level);
                INFO(rig.text());
                REQUIRE(rig.shows("Unaided"));
                REQUIRE((rig.shows("Solved at par") && rig.shows("New record")) == !puzzle.level.has_tray());
                player->use("next");
                if (rig.has_control("continue")) {
                    ++lamps;
                    player->use("continue");
                }
            }
            CHECK(lamps == campaign.chapters.size());
            REQUIRE(rig.shows(campaign.puzzles.front().level.has_tray() ? "All the light is home"
                                                                        : "Not one move wasted"));
            player->use("title-screen");
        }
    }

    rig.restart();
    for (const Campaign& campaign : campaigns) {
        CHECK(rig.shows(std::map<std::string, std::string>{{"refract", "30 of 30 levels"},
                                                           {"lighthouse", "96 of 96 levels"},
                                                           {"open-sea", "24 of 24 levels"},
                                                           {"circuits", "32 of 32 levels"},
                                                           {"drift", "24 of 24 sectors"},
                                                           {"dungeon", "30 of 30 rooms"}}
                            .at(campaign.id)));
        for (const Puzzle& puzzle : campaign.puzzles) {
            CHECK(rig.progress().best(puzzle) == cost(puzzle.level.solution));
        }
    }
}

TEST_CASE("One device alone reaches every other screen, and quits", "[campaigns]") {
    const Device device = GENERATE(Device::Mouse, Device::Keyboard, Device::Touch, Device::Controller);
    CAPTURE(static_cast<int>(device));
    Rig rig;
    const std::unique_ptr<Player> player = player_with(device, rig);

    player->use("settings");
    player->use("high-contrast");
    CHECK(rig.services().profile.preferences.high_contrast);
    player->use("change-keys");
    CHECK(rig.shows("Restore defaults"));
    player->go_back();
    player->use_all({"progress", "reset-progress"});
    player->use("keep-my-progress");
    player->go_back();

    player->use("continue");
    player->open_menu();
    player->use("guide");
    player->use("topic 8");
    CHECK(rig.shows("same letter"));
    player->use("tab controls");
    CHECK(rig.shows("Right click"));
    player->go_back();
    player->open_menu();
    player->use("watch-the-solution");
    player->go_back();
    player->go_back();
    player->go_back();

    player->use("quit");
    rig.wait_until([&rig] { return !rig.game().is_quitting(); });
    CHECK_FALSE(rig.game().is_running());
}

} // namespace
} // namespace refract::test
