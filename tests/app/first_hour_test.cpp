#include "app/layout.hpp"
#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

namespace refract::test {
namespace {

Preferences newcomer() {
    return {.is_newcomer = true};
}

TEST_CASE("A newcomer meets each tool when it is first of use, and its key works before that", "[journey]") {
    Rig rig{{}, newcomer()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use("continue");
    CHECK(control_ids(rig) == std::vector<std::string>{"back", "menu"});
    player->solve(shipped("refract", 1));
    player->use("next");
    player->solve(shipped("refract", 2));
    player->use("next");

    const Level level = shipped("refract", 3);
    player->make(level, level.solution.front(), start_state(level));
    CHECK((rig.has_control("undo") && rig.shows("Undo takes back") && !rig.has_control("restart")));
    player->use("undo");
    CHECK((rig.has_control("redo") && rig.shows("Redo makes") && !rig.shows("Undo takes back")));

    CHECK_FALSE(rig.has_control("notes"));
    rig.key(SDLK_v);
    CHECK((rig.has_control("notes") && rig.has_control("note-pencil")));
    rig.key(SDLK_v);

    CHECK_FALSE(rig.has_control("hint"));
    rig.wait(46);
    CHECK((rig.has_control("hint") && rig.shows("Stuck?")));
    CHECK_THAT(layout_faults(rig), is_faultless());

    rig.restart();
    player->use("continue");
    CHECK((rig.has_control("hint") && !rig.shows("Stuck?") && !rig.has_control("set-checkpoint")));
}

TEST_CASE("While a newcomer thinks, nothing is drawn until a new tool is due", "[journey]") {
    Rig rig{on_level("refract", 3), newcomer()};
    rig.wait_for_disk();
    rig.wait(12);
    rig.game().present();
    int frames = 0;
    for (int second = 12; second < 60 && !rig.has_control("hint"); ++second) {
        CHECK(frames == 0);
        REQUIRE(rig.game().may_sleep_for() == 1.F);
        rig.game().update(1);
        frames += rig.game().present() ? 1 : 0;
    }
    CHECK((rig.has_control("hint") && frames == 1));
}

TEST_CASE("Only a player with no progress counts as a newcomer", "[journey]") {
    const bool has_played = GENERATE(false, true);
    const Scratch folder;
    if (has_played) {
        write_file_atomically(folder / "save.json",
                              contents_of(source_path("tests/fixtures/save-format1.json")));
    }
    const app::Platform platform{app::Display::None};
    app::App game{{.data_dir = folder.path(), .level = shipped("refract", 1), .size = small_window}};
    for (const char* const tool : {"hint", "notes", "set-checkpoint", "guide"}) {
        CHECK((game.page().find(tool) != nullptr) == has_played);
    }
}

TEST_CASE("Help asks before it first costs a leaf, and refusing it keeps the leaf", "[journey]") {
    const std::string help = GENERATE("hint", "the-idea", "watch-the-solution");
    Rig rig{on_level("lighthouse", 20), newcomer()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const auto ask = [&] {
        if (help == "hint") {
            rig.key(SDLK_h);
        } else {
            player->use_all({"menu", help.c_str()});
        }
        rig.wait(2);
    };
    ask();
    CHECK(rig.shows("Give up this level's leaf?"));
    CHECK_THAT(layout_faults(rig), is_faultless());
    const bool accepts = GENERATE(false, true);
    player->use(accepts ? "take-help" : "keep-trying");
    rig.wait(2);
    CHECK(rig.progress().helped.size() == (accepts ? 1 : 0));
    if (!accepts) {
        ask();
        CHECK((!rig.shows("Give up this level's leaf?") && rig.progress().helped.size() == 1));
    }
}

TEST_CASE("Drift asks once whether to play against the clock", "[journey]") {
    const bool by_turns = GENERATE(false, true);
    Rig rig{{}, newcomer()};
    const std::unique_ptr<Player> player = player_with(GENERATE(Device::Mouse, Device::Controller), rig);
    player->use_all({"campaign drift", "drift/01", by_turns ? "by-turns" : "against-the-clock"});
    player->go_back();
    player->use("drift/02");
    CHECK_FALSE(rig.has_control("by-turns"));
    CHECK(rig.services().profile.preferences.drift_timer == !by_turns);
}

TEST_CASE("A resumed sector's clock waits for the player", "[journey]") {
    Level level = shipped("refract", 1);
    level.board[{7, 0}].optic = Mirror{.drifts = true};
    level.drift_period = std::chrono::seconds{3};
    Rig rig{on(level)};
    rig.key(SDLK_n);
    rig.restart();
    const std::vector<std::string> before = rig.steps();
    rig.wait(30);
    CHECK(rig.steps() == before);
    rig.key(SDLK_n);
    rig.wait(30);
    CHECK(rig.steps().size() > before.size() + 1);
}

TEST_CASE("The first chapter's lamp is lit however its last level is left, and leads on to Lighthouse",
          "[journey]") {
    Rig rig;
    const std::unique_ptr<Player> player = player_with(GENERATE(Device::Touch, Device::Keyboard), rig);
    const Campaign& first = rig.services().campaigns.front();
    for (const Puzzle& puzzle : std::span{first.puzzles}.first(8)) {
        rig.progress().record_win(puzzle, 9);
    }
    player->use("continue");
    player->solve(first.puzzles.at(8).level);
    if (GENERATE(false, true)) {
        player->use("next");
    } else {
        player->go_back();
    }
    CHECK(rig.shows("Chapter 1 of 4 is lit"));
    player->use("way-on");
    CHECK(rig.has_control("lighthouse/01"));
    player->go_back();
    CHECK(rig.shows("Lighthouse level 1"));
}

TEST_CASE("Packs have a way in that passes no tutorial", "[journey]") {
    Rig rig{{}, newcomer()};
    player_with(Device::Mouse, rig)->use("packs");
    CHECK((rig.shows("If you were sent one") && rig.game().page().focus().focused == "open-a-file"));
    CHECK(rig.services().levels.all_ids().empty());
}

TEST_CASE("The ghost beam can be turned off", "[journey]") {
    const bool is_on = GENERATE(false, true);
    Rig rig{on_level("refract", 1), {.reduced_motion = true, .ghost_beam = is_on}};
    const auto above_the_mirror = [&rig] {
        const app::Surface picture = rig.picture();
        const app::Point at = rig.cell({1, 2}) * rig.game().page().pixels_per_unit();
        int red = 0;
        for (int offset = -20; offset < 20; ++offset) {
            red += pixel_at(picture, static_cast<int>(at.x), static_cast<int>(at.y) + offset).r;
        }
        return red;
    };
    const int before = above_the_mirror();
    rig.hover(rig.cell({1, 4}));
    CHECK((above_the_mirror() > before) == is_on);
}

TEST_CASE("A win with a tray shows its idea and its leaf, and no par", "[journey]") {
    Rig rig{on_level("lighthouse", 17)};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    CHECK_FALSE(rig.shows("Par"));
    player->solve(shipped("lighthouse", 17));
    INFO(rig.text());
    CHECK((rig.shows("Idea: both faces") && rig.shows("Unaided") && !rig.shows("at par") &&
           !rig.shows("record")));
    player->go_back();
    CHECK((rig.shows("both faces") && !rig.shows("At par")));
}

TEST_CASE("Checkpoints are small boards, to pick from and to remove", "[journey]") {
    Rig rig{on_level("refract", 30)};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    const Level level = shipped("refract", 30);
    for (const Move& move : std::span{level.solution}.first(5)) {
        player->make_on_board(move, {});
        player->use("set-checkpoint");
    }
    player->use("checkpoint 3");
    CHECK(rig.figure("Moves") == "3");
    rig.key(SDLK_b);
    CHECK(rig.game().page().focus().focused == "checkpoint 5");
    CHECK_THAT(layout_faults(rig), is_faultless());
    const std::unique_ptr<Player> typist = player_with(Device::Keyboard, rig);
    typist->use_all({"remove checkpoint 1", "checkpoint 1"});
    CHECK(rig.figure("Moves") == "2");
    CHECK((rig.has_control("checkpoint 4") && !rig.has_control("checkpoint 5")));
}

} // namespace
} // namespace refract::test
