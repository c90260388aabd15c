#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

#include "refract/core/random.hpp"

namespace refract::test {
namespace {

using app::Action;
using app::Keyboard;
using app::KeyMode;

/// The US layout, but for the keys given.
Keyboard::Layout layout_with(std::map<SDL_Scancode, SDL_Keycode> keys) {
    return [keys = std::move(keys)](SDL_Scancode place) {
        return keys.contains(place) ? keys.at(place) : SDL_GetKeyFromScancode(place);
    };
}

std::string tooltip_of(Rig& rig, std::string_view control) {
    const app::Page page = rig.game().page();
    return page.find(control) != nullptr ? page.say(page.find(control)->tooltip) : "";
}

TEST_CASE("Shortcuts and their labels follow the keyboard layout", "[input]") {
    const app::Platform platform{app::Display::None};
    Keyboard::Choices choices;
    const auto meaning = [](const Keyboard& keyboard, SDL_Scancode place, SDL_Keycode typed,
                            KeyMode mode = KeyMode::Board) {
        return keyboard.action_for({place, typed, 0, 0}, mode);
    };
    SECTION("QWERTZ") {
        const Keyboard keyboard{choices, layout_with({{SDL_SCANCODE_Y, SDLK_z}, {SDL_SCANCODE_Z, SDLK_y}})};
        CHECK(meaning(keyboard, SDL_SCANCODE_Y, SDLK_z) == Action::Undo);
        CHECK(meaning(keyboard, SDL_SCANCODE_Z, SDLK_y) == Action::Redo);
        CHECK(keyboard.label(Action::Undo, KeyMode::Board).english() == "Z");
    }
    SECTION("AZERTY, where Z is also the key for walking up") {
        const Keyboard keyboard{
            choices,
            layout_with({{SDL_SCANCODE_W, SDLK_z}, {SDL_SCANCODE_Z, SDLK_w}, {SDL_SCANCODE_A, SDLK_q}})};
        CHECK(meaning(keyboard, SDL_SCANCODE_W, SDLK_z) == Action::Undo);
        CHECK(keyboard.label(Action::Undo, KeyMode::Board).english() == "Z");
        CHECK(meaning(keyboard, SDL_SCANCODE_W, SDLK_z, KeyMode::Walking) == Action::Up);
        CHECK(meaning(keyboard, SDL_SCANCODE_A, SDLK_q, KeyMode::Walking) == Action::Left);
        CHECK(keyboard.label(Action::Undo, KeyMode::Walking).english().ends_with("+Z"));
        CHECK(keyboard.walking_label() == "ZQSD");
    }
    SECTION("Cyrillic") {
        constexpr SDL_Keycode ya = 0x44F;
        const Keyboard keyboard{choices, layout_with({{SDL_SCANCODE_Z, ya}})};
        CHECK(meaning(keyboard, SDL_SCANCODE_Z, ya) == Action::Undo);
        CHECK(keyboard.action_for({SDL_SCANCODE_Z, ya, KMOD_LCTRL, 0}, KeyMode::Board) == Action::Undo);
        CHECK(keyboard.label(Action::Undo, KeyMode::Board).english() == "Я");
    }
}

TEST_CASE("A rebound key swaps with its old owner, works, and is remembered", "[input]") {
    Rig rig{on_level("refract", 3)};
    const std::unique_ptr<Player> player = player_with(Device::Keyboard, rig);
    player->open_menu();
    player->use("settings");
    player->use("change-keys");
    player->use("shortcut undo");
    rig.key(SDLK_h);

    rig.restart();
    player->make_on_board(shipped("refract", 3).solution[0], {});
    CHECK(tooltip_of(rig, "undo") == "Undo (H)");
    CHECK(tooltip_of(rig, "hint") == "Hint (Z)");
    rig.key(SDLK_h);
    CHECK(rig.figure("Moves") == "0");
}

TEST_CASE("However keys are rebound, each that is named works, and the arrows steer menus", "[input]") {
    const app::Platform platform{app::Display::None};
    const std::map<std::string, SDL_Keycode> by_label{
        {"↑", SDLK_UP},    {"↓", SDLK_DOWN},     {"←", SDLK_LEFT},
        {"→", SDLK_RIGHT}, {"Del", SDLK_DELETE}, {"Space", SDLK_SPACE},
        {"−", SDLK_MINUS}, {"Esc", SDLK_ESCAPE}, {"Tab", SDLK_TAB}};
    const auto press_named = [&by_label](std::string label) {
        const bool has_command = label.starts_with("Ctrl+");
        label.erase(0, has_command ? std::string_view{"Ctrl+"}.size() : 0);
        const SDL_Keycode code =
            by_label.contains(label) ? by_label.at(label) : SDL_GetKeyFromName(label.c_str());
        return SDL_Keysym{SDL_GetScancodeFromKey(code), code,
                          static_cast<Uint16>(has_command ? KMOD_LCTRL : 0), 0};
    };
    constexpr std::array names{"Up", "Down",  "Left",     "Right",     "W",     "A", "S",
                               "D",  "+",     "=",        "-",         "Z",     "P", "H",
                               "I",  "Space", "PageDown", "Backspace", "Delete"};
    Random random{23};
    Keyboard::Choices choices;
    Keyboard keyboard{choices, SDL_GetKeyFromScancode, false};
    for (int round = 0; round < 300; ++round) {
        keyboard.bind(random.pick(app::shortcuts), random.pick(names));
        CAPTURE(round);
        for (const KeyMode mode : {KeyMode::Menu, KeyMode::Board, KeyMode::Walking, KeyMode::Lab}) {
            for (const Action action :
                 {Action::Up, Action::Down, Action::Primary, Action::Remove, Action::Undo, Action::TestRun,
                  Action::Guide, Action::ZoomIn, Action::ZoomOut}) {
                const std::string label = keyboard.label(action, mode).english();
                CAPTURE(label, mode, action);
                REQUIRE((label.empty() ? mode == KeyMode::Menu
                                       : keyboard.action_for(press_named(label), mode) == action));
            }
        }
        for (const char* const arrow : {"↑", "↓", "←", "→"}) {
            REQUIRE(app::direction_of(keyboard.action_for(press_named(arrow), KeyMode::Menu).value()));
        }
    }
}

TEST_CASE("The help names the keys that the player has chosen", "[input]") {
    Rig rig{on_level("dungeon", 1), {.keys = {{"up", "I"}, {"down", "H"}, {"hint", "Down"}, {"undo", "-"}}}};
    rig.key(SDLK_F1);
    player_with(Device::Keyboard, rig)->use("tab controls");
    CHECK(rig.shows("I ← H →, WASD"));
    CHECK(rig.shows("+ Ctrl+−; the cursor"));
    rig.key(SDLK_ESCAPE);
    CHECK(rig.shows("Walk with I ← H →."));
}

TEST_CASE("In the Lab, a key keeps its meaning if it is bound to what the Lab lacks", "[input]") {
    const app::Platform platform{app::Display::None};
    Keyboard::Choices choices{{"hint", "-"}};
    const Keyboard keyboard{choices, SDL_GetKeyFromScancode};
    CHECK(keyboard.action_for({SDL_SCANCODE_MINUS, SDLK_MINUS, 0, 0}, KeyMode::Board) == Action::Hint);
    CHECK(keyboard.action_for({SDL_SCANCODE_MINUS, SDLK_MINUS, 0, 0}, KeyMode::Lab) == Action::ZoomOut);
}

TEST_CASE("A button that was released in another window does not cost the next click or drag", "[input]") {
    Rig rig{on_level("refract", 3)};
    Uint32 really_down = 0;
    rig.services().input.pointers().buttons_really_down = [&really_down] { return really_down; };
    const app::Point mirror = rig.cell({1, 4});
    rig.mouse_button(SDL_MOUSEBUTTONDOWN, mirror);
    rig.window_event(SDL_WINDOWEVENT_FOCUS_LOST);

    const bool is_released_over_this_window = GENERATE(false, true);
    if (is_released_over_this_window) {
        rig.mouse_button(SDL_MOUSEBUTTONUP, mirror);
        CHECK(rig.figure("Moves") == "0");
        return;
    }
    rig.window_event(SDL_WINDOWEVENT_LEAVE);
    rig.window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig.window_event(SDL_WINDOWEVENT_ENTER);
    rig.hover(mirror);
    if (GENERATE(false, true)) {
        really_down = SDL_BUTTON_LMASK;
        rig.hover(mirror + app::Point{2, 0});
        CHECK(rig.services().input.is_holding());
    }
    // SDL takes the button to be down still, and so reports only its release.
    rig.mouse_button(SDL_MOUSEBUTTONUP, mirror);
    CHECK(rig.figure("Moves") == "1");
}

TEST_CASE("The screen stays awake while a controller is in use, and no longer", "[input]") {
    Rig rig;
    VirtualController controller{rig};
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
    controller.press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    rig.game().update(app::ScreenSaverGuard::awake_seconds - 1);
    CHECK(SDL_IsScreenSaverEnabled() == SDL_FALSE);
    if (GENERATE(false, true)) {
        rig.key(SDLK_DOWN);
    } else {
        rig.game().update(2);
    }
    CHECK(SDL_IsScreenSaverEnabled() == SDL_TRUE);
}

TEST_CASE("A text that is dropped line by line is read as a whole", "[input]") {
    Rig rig;
    const Level level = shipped("refract", 7);
    rig.drop_text(write_level(level));
    CHECK_FALSE(rig.game().notice().has_value());
    CHECK(rig.shows(level.name));
}

TEST_CASE("Prompts follow the device, and a controller may come and go", "[input]") {
    Rig rig{on_level("refract", 3)};
    player_with(Device::Mouse, rig)->make_on_board(shipped("refract", 3).solution[0], {});
    for (int round = 0; round < 2; ++round) {
        CHECK(tooltip_of(rig, "undo") == "Undo (Z)");
        {
            VirtualController controller{rig};
            controller.set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
            CHECK((tooltip_of(rig, "undo") == "Undo (LB)" && rig.shows("LB")));
        }
        rig.wait(0.02F);
        CHECK_FALSE(rig.services().input.is_holding());
    }
    rig.finger(SDL_FINGERDOWN, {5, 5});
    CHECK(rig.shows("Tap"));
    CHECK_FALSE(rig.shows("Z Undo"));
}

TEST_CASE("Clicks land in the right cell, up to its edges, at any size", "[input]") {
    app::Launch launch = on_level("refract", 30);
    launch.size = GENERATE(app::PixelSize{800, 600}, app::PixelSize{1280, 720}, app::PixelSize{1920, 1080},
                           app::PixelSize{3840, 2160}, app::PixelSize{820, 1400});
    Rig rig{launch};
    const Cell emitter = cells_holding<Emitter>(shipped("refract", 30).board).front();
    for (const app::Point edge : {app::Point{1, 0}, app::Point{-1, 0}, app::Point{0, 1}, app::Point{0, -1}}) {
        rig.hover(rig.cell(emitter, edge * 0.48F));
        CHECK(rig.shows("Emitter:"));
        rig.hover(rig.cell(emitter, edge * 0.52F));
        CHECK_FALSE(rig.shows("Emitter:"));
    }
}

TEST_CASE("On a scaled display a click is on the pixel it looks to be on", "[input]") {
    Rig rig;
    Keyboard::Choices choices;
    app::InputMapper translator{choices, SDL_GetKeyFromScancode};
    app::Canvas canvas{rig.game().window().renderer(), rig.services().resources, rig.services().themes,
                       rig.services().tasks};
    const int percent = GENERATE(100, 150, 200);
    canvas.set_output_size({10 * percent, 8 * percent});
    translator.pointers().set_space({1000, 800}, canvas.bounds());
    SDL_Event event{};
    event.motion.type = SDL_MOUSEMOTION;
    event.motion.x = event.motion.xrel = 999;
    event.motion.y = 400;
    const app::Point pixel =
        std::get<app::Pointer>(translator.translate(event).at(0)).at * canvas.pixels_per_unit();
    CHECK((pixel - app::Point{999.5F, 400.5F} * (static_cast<float>(percent) / 100)).length() < 0.01F);
}

TEST_CASE("F11 and Alt+Enter switch full screen, and sliders take keys and drags", "[input]") {
    Rig rig;
    rig.key(SDLK_F11);
    CHECK(rig.services().profile.preferences.full_screen);
    rig.key(SDLK_RETURN, KMOD_LALT);
    CHECK_FALSE(rig.services().profile.preferences.full_screen);

    player_with(Device::Keyboard, rig)->use("settings");
    rig.key(SDLK_LEFT);
    const app::Rect slider = rig.control("effects");
    rig.mouse_button(SDL_MOUSEBUTTONDOWN, slider.center());
    rig.mouse_button(SDL_MOUSEBUTTONUP, {slider.right() + 50, 0});
    rig.restart();
    CHECK(rig.services().profile.preferences.music_volume == 50);
    CHECK(rig.services().profile.preferences.effects_volume == 100);
}

TEST_CASE("A window is never restored off screen", "[input]") {
    const std::array displays{SDL_Rect{0, 0, 1920, 1080}, SDL_Rect{1920, 0, 1280, 1024}};
    CHECK(app::place_on_screen({2000, 100, 900, 700}, displays) == WindowPlace{2000, 100, 900, 700});
    CHECK(app::place_on_screen({5000, 100, 900, 700}, displays) == WindowPlace{510, 190, 900, 700});
    CHECK(app::place_on_screen({-300, -200, 3840, 2160}, displays) == WindowPlace{0, 28, 1920, 1052});
    CHECK(app::place_on_screen({100, 100, 5, 5}, displays) == WindowPlace{100, 100, 640, 480});
}

} // namespace
} // namespace refract::test
