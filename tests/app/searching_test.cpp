#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/hard_levels.hpp"

namespace refract::test {
namespace {

TEST_CASE("A long search shows itself, rests while minimized, and can be stopped and asked to go on",
          "[searching]") {
    Rig rig{{.data_dir = {}, .environment = {.workers = TaskQueue::default_workers}}, returning()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    TaskResources& resources = rig.services().tasks.resources();
    resources.default_time_limit = TaskResources::Seconds{500};
    rig.services().levels.add(long_haul_won());
    player->use_all({"the-lab", "level 1", GENERATE("play", "edit")});
    rig.wait_for_text("Par is from");
    CHECK(rig.shows("of 500 s."));

    rig.window_event(SDL_WINDOWEVENT_MINIMIZED);
    CHECK(resources.is_paused);
    rig.window_event(SDL_WINDOWEVENT_RESTORED);
    CHECK_FALSE(resources.is_paused);

    player->use("stop-searching");
    rig.wait_until([&rig] { return rig.has_control("search-longer"); });
    CHECK(rig.shows("Par is from"));
    player->use("search-longer");
    rig.wait_for_text("of 1000 s.");
    rig.window_event(SDL_WINDOWEVENT_MINIMIZED);
}

} // namespace
} // namespace refract::test
