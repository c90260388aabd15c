// What hands are used to from other desktop programs.

#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

namespace refract::test {
namespace {

using app::Point;

Level three_sockets() {
    return sketch({4, 3}, {{"A2", Emitter{}},
                           {"B1", Terrain::Socket},
                           {"C1", Terrain::Socket},
                           {"D1", Terrain::Socket},
                           {"D3", Receiver{}}});
}

void double_click(Rig& rig, Point at) {
    rig.click(at);
    // As if the next screen were slow to come.
    rig.game().update(0.7F);
    rig.wait(0.1F);
    rig.mouse_button(SDL_MOUSEBUTTONDOWN, at + Point{2, 1});
    rig.mouse_button(SDL_MOUSEBUTTONUP, at + Point{2, 1});
}

TEST_CASE("A double click on any control does what a single one does", "[habits]") {
    const auto way =
        GENERATE(std::vector<std::string>{}, std::vector<std::string>{"campaign refract"},
                 std::vector<std::string>{"the-lab"}, std::vector<std::string>{"the-lab", "level 1"});
    Rig rig{{}, {.reduced_motion = true, .has_seen_lab = true}};
    const auto go_there = [&] {
        while (!rig.has_control("quit")) {
            rig.key(SDLK_ESCAPE);
        }
        for (const std::string& id : way) {
            rig.click(rig.control(id).center());
        }
    };
    const auto outcome = [&rig] {
        rig.wait_for_storage();
        std::vector<std::string> ids = mapped(rig.game().page().controls(), &app::Control::id);
        // It comes when the verdict does.
        std::erase(ids, "show-solution");
        return ids;
    };
    rig.services().levels.add(shipped("refract", 30));
    go_there();
    for (const app::Control& control : std::vector{rig.game().page().controls()}) {
        if (control.id == "quit" || control.id == "delete" || control.id == "make-a-copy") {
            continue;
        }
        CAPTURE(way, control.id);
        go_there();
        rig.click(control.box.center());
        const std::vector<std::string> single = outcome();
        go_there();
        double_click(rig, control.box.center());
        CHECK(outcome() == single);
    }
    CHECK(rig.steps().empty());
    CHECK(*rig.services().levels.find(UserLevels::Id{1}) == shipped("refract", 30));
}

TEST_CASE("A double Space does not skip the win card, and a later one goes on", "[habits]") {
    Rig rig{on_level("refract", 1)};
    player_with(Device::Keyboard, rig)->solve(shipped("refract", 1));
    rig.wait(0.2F);
    rig.key_event(SDL_KEYDOWN, SDL_SCANCODE_SPACE, SDLK_SPACE);
    CHECK(rig.shows("Solved at par"));
    rig.wait(0.3F);
    rig.key_event(SDL_KEYDOWN, SDL_SCANCODE_SPACE, SDLK_SPACE);
    CHECK(rig.shows(shipped("refract", 2).name));
}

TEST_CASE("Quick clicks on one thing all count", "[habits]") {
    Rig rig{on(sketch({3, 3}, {{"B2", Mirror{.turnable = true}}, {"C3", Receiver{}}}))};
    double_click(rig, rig.cell({1, 1}));
    CHECK(rig.figure("Moves") == "2");
}

TEST_CASE("A pointer that passes or is nudged takes nothing from the keyboard", "[habits]") {
    Rig rig{on(three_sockets())};
    const std::unique_ptr<Player> player = player_with(Device::Keyboard, rig);
    rig.hover(rig.cell({3, 0}));
    rig.key(SDLK_LEFT);
    rig.hover(rig.cell({3, 0}) + Point{5, 5});
    rig.key(SDLK_SPACE);
    CHECK(rig.steps() == std::vector<std::string>{"place C1 slash"});

    player->open_menu();
    player->use_all({"settings", "progress", "reset-progress"});
    rig.hover(rig.control("reset").center());
    rig.key(SDLK_RETURN);
    CHECK_FALSE(rig.has_control("reset"));
    CHECK(rig.progress().resets == 0);
}

TEST_CASE("Nor does one that the window opens under", "[habits]") {
    Rig rig{on(three_sockets())};
    SDL_Event resting{};
    resting.motion.type = SDL_MOUSEMOTION;
    resting.motion.x = 200;
    resting.motion.y = 300;
    rig.send(resting);
    rig.key(SDLK_SPACE);
    CHECK(rig.steps() == std::vector<std::string>{"place B1 slash"});
}

TEST_CASE("One button reaches par in all of the first campaign", "[habits]") {
    Rig rig{on_level("refract", 1), {.reduced_motion = true}};
    for (int number = 1; number <= 30; ++number) {
        CAPTURE(number);
        for (const Move& move : shipped("refract", number).solution) {
            const auto* const place = std::get_if<Place>(&move);
            for (int clicks = place != nullptr && place->slope == Slope::Backslash ? 2 : 1; clicks > 0;
                 --clicks) {
                rig.click(rig.cell(cell_of(move).value()));
            }
        }
        REQUIRE(rig.shows("Solved at par"));
        rig.key(SDLK_RETURN);
        if (number < 30 && rig.has_control("continue")) {
            rig.click(rig.control("continue").center());
            rig.key(SDLK_RETURN);
        }
    }
}

TEST_CASE("Shift, Ctrl and a held click are the second button", "[habits]") {
    Rig rig{on(three_sockets())};
    rig.key_event(SDL_KEYDOWN, SDL_SCANCODE_LSHIFT, SDLK_LSHIFT, KMOD_LSHIFT);
    rig.click(rig.cell({1, 0}));
    rig.key_event(SDL_KEYDOWN, SDL_SCANCODE_RCTRL, SDLK_RCTRL, KMOD_RCTRL);
    rig.click(rig.cell({2, 0}));
    rig.key_event(SDL_KEYUP, SDL_SCANCODE_RCTRL, SDLK_RCTRL);
    rig.mouse_button(SDL_MOUSEBUTTONDOWN, rig.cell({3, 0}));
    rig.wait(0.6F);
    rig.mouse_button(SDL_MOUSEBUTTONUP, rig.cell({3, 0}));
    CHECK(rig.steps() ==
          std::vector<std::string>{"place B1 backslash", "place C1 backslash", "place D1 backslash"});
}

TEST_CASE("A paint drag that leaves the board paints only where it comes back", "[habits]") {
    Rig rig{{}, returning()};
    player_with(Device::Mouse, rig)->use_all({"the-lab", "new-level", "brush wall"});
    rig.mouse_button(SDL_MOUSEBUTTONDOWN, rig.cell({0, 0}));
    rig.wait(0.6F);
    rig.hover(rig.cell({0, 0}, {0, -1}));
    rig.hover(rig.cell({5, 0}));
    rig.mouse_button(SDL_MOUSEBUTTONUP, rig.cell({6, 0}));
    CHECK(cells_of(rig.draft().board, Terrain::Wall) == std::vector<Cell>{{0, 0}, {5, 0}, {6, 0}});
}

TEST_CASE("The keypad's arrows are arrows", "[habits]") {
    Rig rig{on(three_sockets())};
    const int lock = GENERATE(KMOD_NONE, KMOD_NUM);
    for (const SDL_Keycode key : {SDLK_KP_6, SDLK_KP_2, SDLK_KP_6, SDLK_KP_4, SDLK_KP_8, SDLK_SPACE}) {
        rig.key(key, lock);
    }
    CHECK(rig.steps() == std::vector<std::string>{"place C1 slash"});
}

TEST_CASE("The wheel, Page Up and Page Down turn whatever has pages", "[habits]") {
    Rig rig{{.data_dir = {}, .environment = {.today = [] { return Date{std::chrono::year{2027} / 3 / 1}; }}},
            returning()};
    for (int count = 0; count < 13; ++count) {
        rig.services().levels.add(three_sockets());
    }
    const auto [place, by] = GENERATE(table<std::string, int>(
        {{"campaign lighthouse", 1}, {"the-lab", 1}, {"guide", 1}, {"endless", 1}, {"daily", -1}}));
    rig.click(rig.control(place).center());
    rig.wait_until([&rig] { return !rig.shows("Par …"); });
    const std::string first = rig.text();
    rig.wheel(-by);
    const std::string second = rig.text();
    CHECK(second != first);
    rig.wheel(by);
    CHECK(rig.text() != second);
    rig.key(by > 0 ? SDLK_PAGEDOWN : SDLK_PAGEUP);
    CHECK(rig.text() == second);
}

TEST_CASE("In a list that fits, the page keys go to its ends", "[habits]") {
    Rig rig;
    rig.click(rig.control("settings").center());
    rig.wheel(-1);
    CHECK(rig.game().page().focus().focused == "music");
    rig.key(SDLK_PAGEDOWN);
    CHECK(rig.control(rig.game().page().focus().focused).y == rig.control("change-keys").y);
    rig.key(SDLK_PAGEUP);
    CHECK(rig.game().page().focus().focused == "back");
}

TEST_CASE("The calendar wakes by itself to see the date change", "[habits]") {
    Date today = std::chrono::year{2027} / 3 / 1;
    Rig rig{{.data_dir = {}, .environment = {.today = [&today] { return today; }}}};
    rig.click(rig.control("daily").center());
    rig.wait(10);
    rig.game().present();
    REQUIRE(rig.game().may_sleep_for().value_or(0) > 0);
    today += std::chrono::days{1};
    rig.game().update(1);
    CHECK(rig.game().present());
    CHECK(rig.shows("March 2, 2027"));
}

TEST_CASE("A mistyped seed can be mended", "[habits]") {
    Rig rig;
    player_with(Device::Mouse, rig)->use_all({"endless", "seed easy"});
    rig.type("12x");
    rig.key(SDLK_RETURN);
    CHECK(rig.shows("\"12x\" is not"));
    rig.key(SDLK_BACKSPACE);
    rig.key(SDLK_RETURN);
    rig.work();
    CHECK(rig.shows("seed 12"));
}

TEST_CASE("A touch that never ends holds nothing up", "[habits]") {
    Rig rig{on(three_sockets())};
    rig.finger(SDL_FINGERDOWN, rig.control("menu").center(), 7);
    REQUIRE(rig.services().input.is_holding());
    const auto tap = [&rig](SDL_FingerID finger) {
        rig.finger(SDL_FINGERDOWN, rig.cell({1, 0}), finger);
        rig.finger(SDL_FINGERUP, rig.cell({1, 0}), finger);
        CHECK(rig.figure("Moves") == "1");
    };
    const std::vector<std::function<void()>> endings{[&] { rig.window_event(SDL_WINDOWEVENT_FOCUS_LOST); },
                                                     [&] { rig.wait(9); },
                                                     [&] {
                                                         rig.hover(rig.cell({0, 0}));
                                                     },
                                                     [&] { tap(7); }, [&] { tap(8); }};
    endings.at(GENERATE(0U, 1U, 2U, 3U, 4U))();
    CHECK_FALSE(rig.services().input.is_holding());
    CHECK(rig.game().page().focus().pressed.empty());
    CHECK_FALSE(rig.shows("Paused"));
}

} // namespace
} // namespace refract::test
