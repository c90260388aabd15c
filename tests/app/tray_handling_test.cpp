#include "app/layout.hpp"
#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/tray_boards.hpp"

#include "refract/generate/puzzles.hpp"

namespace refract::test {
namespace {

constexpr Cell b1{1, 0};
constexpr Cell c1{2, 0};
constexpr Cell water{3, 0};

/// Red reaches B3 by a backslash on B1. The other receiver keeps the level from being won.
app::Launch on_harbor() {
    return on(with_tray(
        sketch({5, 3},
               {{"A1", Emitter{}}, {"D1", Terrain::Void}, {"B3", Receiver{}}, {"E3", Receiver{Color::Blue}}}),
        {Mirror{}, Mirror{}, Glass{}}));
}

std::vector<std::string> steps_saved(Rig& rig) {
    rig.game().save();
    return rig.progress().unfinished.empty() ? std::vector<std::string>{}
                                             : rig.progress().unfinished.begin()->second.steps;
}

void start_dragging(Rig& rig, app::Point from, app::Point to) {
    rig.mouse_button(SDL_MOUSEBUTTONDOWN, from);
    rig.hover(to);
}

void drag_between(Rig& rig, app::Point from, app::Point to) {
    start_dragging(rig, from, to);
    rig.mouse_button(SDL_MOUSEBUTTONUP, to);
}

void turn_wheel(Rig& rig) {
    SDL_Event event{};
    event.wheel.type = SDL_MOUSEWHEEL;
    event.wheel.y = 1;
    rig.send(event);
}

TEST_CASE("The light follows a piece in the hand, which can be turned there and costs nothing yet",
          "[tray]") {
    Rig rig{on_harbor()};
    start_dragging(rig, rig.control("tray mirror").center(), rig.cell(b1));
    CHECK(rig.shows("0 / 2"));
    if (GENERATE(true, false)) {
        turn_wheel(rig);
    } else {
        rig.click(rig.cell(b1), SDL_BUTTON_RIGHT);
    }
    CHECK(rig.shows("1 / 2"));
    CHECK(rig.figure("Moves") == "0");
    rig.hover(rig.cell(c1));
    CHECK(rig.shows("0 / 2"));
    rig.mouse_button(SDL_MOUSEBUTTONUP, rig.cell(b1));
    CHECK(steps_saved(rig) == std::vector<std::string>{"place B1 backslash"});
}

TEST_CASE("A piece is dragged between cells and back to the tray, and a bad drop returns it", "[tray]") {
    Rig rig{on_harbor()};
    drag_between(rig, rig.control("tray glass").center(), rig.cell(water));
    CHECK(rig.shows("only on plain floor"));
    drag_between(rig, rig.control("tray glass").center(), rig.cell(b1));
    drag_between(rig, rig.cell(b1), rig.cell(water));
    drag_between(rig, rig.cell(b1), rig.control("hint").center());
    drag_between(rig, rig.cell(b1), rig.cell(c1));
    CHECK(rig.figure("Moves") == "1");
    drag_between(rig, rig.cell(c1), rig.control("tray mirror").center());
    CHECK(steps_saved(rig) == std::vector<std::string>{"place B1 glass", "move B1 C1", "remove C1"});
    CHECK(rig.figure("Moves") == "0");
}

TEST_CASE("A shaky click turns or chooses a piece as a steady one does", "[tray]") {
    Rig rig{on_harbor()};
    const app::Point slot = rig.control("tray mirror").center();
    drag_between(rig, slot, slot + app::Point{16, 0});
    CHECK(rig.has_control("turn-in-hand"));
    drag_between(rig, rig.cell(b1), rig.cell(b1, {0.3F, 0}));
    drag_between(rig, rig.cell(b1), rig.cell(b1, {0, 0.3F}));
    CHECK(steps_saved(rig) == std::vector<std::string>{"place B1 slash", "turn B1"});
}

TEST_CASE("A finger may rest on a piece before it drags, and a second finger turns it", "[tray]") {
    Rig rig{on_harbor()};
    rig.click(rig.cell(c1));
    rig.finger(SDL_FINGERDOWN, rig.cell(c1));
    rig.wait(1);
    rig.finger(SDL_FINGERMOTION, rig.cell(b1));
    SDL_Event second{};
    second.tfinger.type = SDL_FINGERDOWN;
    second.tfinger.fingerId = 99;
    rig.send(second);
    rig.finger(SDL_FINGERUP, rig.cell(b1));
    CHECK(rig.shows("1 / 2"));

    rig.restart();
    CHECK(rig.shows("1 / 2"));
    rig.key(SDLK_z);
    CHECK(rig.figure("Moves") == "1");
    rig.key(SDLK_z);
    CHECK(rig.figure("Moves") == "0");
}

TEST_CASE("Keys lift a piece, carry it and let it go; and an undo empties the hand", "[tray]") {
    Rig rig{on_harbor()};
    for (const SDL_Keycode key : {SDLK_UP, SDLK_TAB, SDLK_t, SDLK_SPACE}) {
        rig.key(key);
    }
    rig.key(SDLK_SPACE, KMOD_LSHIFT);
    rig.key(SDLK_LEFT);
    CHECK(rig.shows("1 / 2"));
    rig.key(GENERATE(SDLK_ESCAPE, SDLK_z));
    CHECK(rig.shows("0 / 2"));
    CHECK_FALSE(rig.has_control("turn-in-hand"));
    CHECK(steps_saved(rig) == std::vector<std::string>{"place C1 backslash"});
}

TEST_CASE("Beams that meet head-on each have a lane, with nothing between", "[tray]") {
    Rig rig{on(sketch({5, 1}, {{"A1", Emitter{}}, {"E1", Emitter{Color::Blue, Direction::Left}}})),
            {.reduced_motion = true}};
    rig.wait(1);
    const app::Surface picture = rig.picture();
    const float scale = static_cast<float>(picture->w) / rig.game().page().bounds().w;
    const auto color_at = [&](float down) {
        const app::Point at = rig.cell({2, 0}, {0, down}) * scale;
        return pixel_at(picture, static_cast<int>(at.x), static_cast<int>(at.y));
    };
    CHECK(color_at(0.12F).r > color_at(0.12F).b + 60);
    CHECK(color_at(-0.12F).b > color_at(-0.12F).r + 60);
    CHECK(color_at(0).r + color_at(0).g < color_at(0.12F).r + color_at(0.12F).g - 60);
}

TEST_CASE("Five levels open the next chapter, and eight light its lamp on the map", "[tray]") {
    Rig rig{{}, cramped()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use("campaign lighthouse");
    player->use("chapter 2");
    CHECK(rig.shows("Clear 5 more levels of The Harbor"));
    CHECK_FALSE(rig.has_control("lighthouse/09"));
    CHECK(layout_faults(rig).empty());
    player->use("chapter 1");
    for (int number = 4; number <= 8; ++number) {
        player->use(number == 4 ? "lighthouse/04" : "next");
        player->solve(shipped("lighthouse", number));
        CHECK(rig.shows(shipped("lighthouse", number).hint));
    }
    player->use("next");
    CHECK(rig.shows("First Watch"));
    player->go_back();
    player->use("chapter 1");
    for (int number = 1; number <= 3; ++number) {
        player->use(number == 1 ? "lighthouse/01" : "next");
        player->solve(shipped("lighthouse", number));
    }
    player->use_all({"next", "continue"});
    CHECK(rig.has_control("lighthouse/09"));
    player->use("chapter 1");
    CHECK(rig.shows("This chapter's lamp is lit."));

    player->go_back();
    for (const char* const control :
         {"settings", "open-chapters", "back", "campaign lighthouse", "chapter 12", "lighthouse/96"}) {
        player->use(control);
    }
    CHECK(rig.shows("Daybreak"));
    rig.restart();
    CHECK(rig.services().profile.preferences.opens_all_chapters);
}

TEST_CASE("The last level of Refract points to Lighthouse", "[tray]") {
    Rig rig{on_level("refract", 30)};
    const std::unique_ptr<Player> player = player_with(Device::Keyboard, rig);
    player->solve(shipped("refract", 30));
    player->use("way-on");
    CHECK(rig.has_control("lighthouse/01"));
    player->go_back();
    CHECK(rig.has_control("quit"));
}

TEST_CASE("Every hint of every level fits its place", "[tray]") {
    Rig rig{{}, cramped()};
    std::string faults;
    for (int number = 1; number <= 96; ++number) {
        rig.services().screens.play(shipped("lighthouse", number));
        rig.game().update(0);
        for (int rung = 0; rung < 2; ++rung) {
            rig.key(SDLK_h);
            rig.wait_until([&rig] { return !rig.shows("Thinking"); });
            // The second press may already place a piece, which leaves no hint on show.
            REQUIRE((rig.has_control("dismiss-hint") || rig.figure("Moves") == "1"));
            faults += layout_faults(rig);
        }
        rig.key(SDLK_ESCAPE);
    }
    INFO(faults);
    CHECK(faults.empty());
}

TEST_CASE("Endless has tray puzzles, with seeds and records of their own", "[tray]") {
    Rig rig{{}, cramped()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    player->use("endless");
    player->use("seed hard");
    rig.type("T1-42");
    rig.key(SDLK_RETURN);
    rig.wait_for_text("Hard T1-42");
    player->solve(generate_tray_puzzle(Difficulty::Hard, 42));
    CHECK(rig.progress().records.begin()->second.level == parse_puzzle_id("endless/tray-1/hard/42"));
    player->use("another");
    rig.wait_until([&rig] { return rig.has_control("hint"); });
    CHECK(rig.has_control("tray mirror"));
    player->go_back();
    CHECK(rig.shows("1 solved"));
    CHECK(layout_faults(rig).empty());
    player->use("kind sockets");
    CHECK_FALSE(rig.shows("1 solved"));
}

TEST_CASE("The Lab lifts a layout into a tray, edits that, and says what cannot go with it", "[tray]") {
    Rig rig{{}, cramped()};
    const std::unique_ptr<Player> player = player_with(Device::Mouse, rig);
    Level layout = shipped("lighthouse", 17);
    layout.board = solved_board(layout);
    layout.tray = {};
    rig.services().screens.edit_as_new(layout);
    rig.game().update(0);
    player->use_all({"make-it-a-puzzle", "with-a-tray", "make-it"});
    rig.wait_for_text("Tricks to spot: both faces.");
    CHECK(layout_faults(rig).empty());

    player->use("brush glass");
    player->use("add-to-tray");
    rig.wait_for_text("Shortcut: it can be won with 1 piece left over");
    CHECK(rig.has_control("show-the-shortcut"));
    CHECK(layout_faults(rig).empty());
    player->use("tray glass");
    rig.wait_for_text("It needs");

    const Level before = *rig.game().level_in_view();
    player->use("brush socket");
    rig.click(rig.cell({1, 1}));
    CHECK(rig.game().notice() == "B2: a level with a tray cannot have a socket.");
    player->use("details");
    player->use("drift-period");
    player->go_back();
    CHECK(*rig.game().level_in_view() == before);
}

} // namespace
} // namespace refract::test
