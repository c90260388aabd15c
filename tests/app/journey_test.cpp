#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

#include "refract/io/level_file.hpp"

namespace refract::test {
namespace {

void begin_game(Rig& rig, Player& player) {
    const Level level = *rig.game().level_in_view();
    player.make(level, solve(level).moves.front(), start_state(level));
}

TEST_CASE("Continue goes to the last game, in Endless, Daily or a level from outside", "[journey]") {
    Rig rig;
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use_all({"continue", "back", "back"});
    switch (GENERATE(0, 1, 2)) {
    case 0: player->use_all({"endless", "play medium"}); break;
    case 1: player->use_all({"daily", "today"}); break;
    default: rig.paste(share_code(generate_endless(Difficulty::Hard, 5))); break;
    }
    rig.work();
    const std::string name = rig.game().level_in_view()->name;
    begin_game(rig, *player);

    rig.restart();
    player->use("continue");
    rig.wait_until([&rig] { return rig.has_control("restart"); });
    Level level = *rig.game().level_in_view();
    CHECK(level.name == name);
    CHECK(rig.figure("Moves") == "1");

    player->use("restart");
    level.solution = solve(level).moves;
    player->solve(level);
    rig.restart();
    CHECK(rig.shows("Refract level 1"));
}

TEST_CASE("Endless puts an unfinished game aside for a new puzzle, and never offers a solved one",
          "[journey]") {
    Rig rig;
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use_all({"endless", "new easy"});
    CHECK_FALSE(rig.has_control("aside easy"));
    player->use("play easy");
    const Level level = *rig.game().level_in_view();
    begin_game(rig, *player);
    player->use("back");
    CHECK(rig.shows("Continue"));
    player->use("new easy");

    rig.restart();
    player->use("endless");
    CHECK(rig.shows("Unfinished (1)"));
    player->use_all({"play easy", "back", "aside easy", "play easy"});
    CHECK(rig.game().level_in_view()->name == level.name);
    CHECK(rig.figure("Moves") == "1");

    player->use("restart");
    player->solve(level);
    player->use("back");
    rig.wait(0.1F);
    CHECK(rig.shows("1 solved"));
    CHECK_FALSE(rig.has_control("aside easy"));
    player->use("play easy");
    CHECK(rig.game().level_in_view()->name != level.name);
}

TEST_CASE("The calendar draws a day at par otherwise than one over par", "[journey]") {
    const Date day = first_daily + std::chrono::days{4};
    const auto count_gold = [day](int over_par) {
        Rig rig{{.data_dir = {}, .environment = {.today = [day] { return day + std::chrono::days{1}; }}},
                {.reduced_motion = true}};
        rig.progress().record_win({DailyPuzzle{day}, "day", {}},
                                  cost(daily_level({day}).solution) + over_par);
        player_with(Device::Touch, rig)->use("daily");
        const app::Rect box = rig.control(id_text(DailyPuzzle{day}));
        const app::Theme theme = rig.game().page().theme();
        const auto count = [&](app::Rgba color) {
            const app::Surface picture = rig.picture();
            const float scale = static_cast<float>(picture->w) / rig.game().page().bounds().w;
            int found = 0;
            for (int index = 0; index < 40 * 40; ++index) {
                const app::Point at = app::Point{box.x + 4, box.bottom() - 44} * scale;
                found += pixel_at(picture, static_cast<int>(at.x) + index % 40,
                                  static_cast<int>(at.y) + index / 40)
                                     .hex() == color.hex()
                             ? 1
                             : 0;
            }
            return found;
        };
        rig.wait_until([&] { return count(theme.gold) + count(theme.accent) > 0; });
        return count(theme.gold);
    };
    CHECK(count_gold(0) > 0);
    CHECK(count_gold(1) == 0);
}

TEST_CASE("Left and Right follow a chapter's road from level to level", "[journey]") {
    Rig rig;
    player_with(Device::Keyboard, rig)->use("campaign refract");
    for (const auto& [key, level] : {std::pair{SDLK_RIGHT, "refract/02"}, std::pair{SDLK_RIGHT, "refract/03"},
                                     std::pair{SDLK_LEFT, "refract/02"}}) {
        rig.key(key);
        CHECK(rig.game().page().focus().focused == level);
    }
}

TEST_CASE("An overview has its groups, and an ending leads to what is still to clear", "[journey]") {
    Rig rig;
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const Campaign& drift = *std::ranges::find(rig.services().campaigns, "drift", &Campaign::id);
    for (const Puzzle& puzzle : std::span{drift.puzzles}.subspan(1)) {
        rig.progress().record_win(puzzle, 9);
    }
    player->use("campaign drift");
    CHECK(rig.shows("Prisms and filters"));
    player->use("drift/01");
    player->solve(drift.puzzles.front().level);
    player->use_all({"next", "continue"});
    CHECK(rig.shows("On to Dungeon"));
    player->use("way-on");
    CHECK(rig.has_control("dungeon/01"));
    player->go_back();
    CHECK(rig.has_control("quit"));
}

TEST_CASE("Continue puts no puzzle aside that was never begun", "[journey]") {
    Rig rig;
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use_all({"endless", "play easy"});
    begin_game(rig, *player);
    player->use_all({"back", "new easy", "back", "continue"});
    rig.wait_until([&rig] { return rig.has_control("restart"); });
    player->use("back");
    CHECK_FALSE(rig.has_control("aside easy"));
}

} // namespace
} // namespace refract::test
