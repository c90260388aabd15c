#include "app/players.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

namespace refract::test {
namespace {

using app::Action;
using app::Keyboard;

/// The US layout, but for the keys given.
Keyboard::Layout layout_with(std::map<SDL_Scancode, SDL_Keycode> keys) {
    return [keys = std::move(keys)](SDL_Scancode place) {
        return keys.contains(place) ? keys.at(place) : SDL_GetKeyFromScancode(place);
    };
}

TEST_CASE("Shortcuts and their labels follow the keyboard layout", "[input]") {
    const app::Platform platform{app::Display::None};
    Keyboard::Choices choices;
    const auto meaning = [](const Keyboard& keyboard, SDL_Scancode place, SDL_Keycode typed,
                            bool walking = false) {
        return keyboard.action_for({place, typed, 0, 0}, walking);
    };
    SECTION("QWERTZ") {
        const Keyboard keyboard{choices, layout_with({{SDL_SCANCODE_Y, SDLK_z}, {SDL_SCANCODE_Z, SDLK_y}})};
        CHECK(meaning(keyboard, SDL_SCANCODE_Y, SDLK_z) == Action::Undo);
        CHECK(meaning(keyboard, SDL_SCANCODE_Z, SDLK_y) == Action::Redo);
        CHECK(keyboard.label(Action::Undo, false).english() == "Z");
    }
    SECTION("AZERTY, where Z is also the key for walking up") {
        const Keyboard keyboard{
            choices,
            layout_with({{SDL_SCANCODE_W, SDLK_z}, {SDL_SCANCODE_Z, SDLK_w}, {SDL_SCANCODE_A, SDLK_q}})};
        CHECK(meaning(keyboard, SDL_SCANCODE_W, SDLK_z) == Action::Undo);
        CHECK(keyboard.label(Action::Undo, false).english() == "Z");
        CHECK(meaning(keyboard, SDL_SCANCODE_W, SDLK_z, true) == Action::Up);
        CHECK(meaning(keyboard, SDL_SCANCODE_A, SDLK_q, true) == Action::Left);
        CHECK(keyboard.label(Action::Undo, true).english().ends_with("+Z"));
        CHECK(keyboard.walking_label() == "ZQSD");
    }
    SECTION("Cyrillic") {
        constexpr SDL_Keycode ya = 0x44F;
        const Keyboard keyboard{choices, layout_with({{SDL_SCANCODE_Z, ya}})};
        CHECK(meaning(keyboard, SDL_SCANCODE_Z, ya) == Action::Undo);
        CHECK(keyboard.action_for({SDL_SCANCODE_Z, ya, KMOD_LCTRL, 0}, false) == Action::Undo);
        CHECK(keyboard.label(Action::Undo, false).english() == "Я");
    }
}

TEST_CASE("A rebound key swaps with its old owner, works, and is remembered", "[input]") {
    Rig rig{on_level("refract", 3)};
    const std::unique_ptr<Player> player = player_with(app::Device::Keyboard, rig);
    player->open_menu();
    player->use("settings");
    player->use("change-keys");
    player->use("shortcut undo");
    rig.key(SDLK_h);

    rig.restart();
    player->make_on_board(shipped("refract", 3).solution[0], {});
    CHECK(rig.shows("H Undo"));
    CHECK(rig.shows("Z Hint"));
    rig.key(SDLK_h);
    CHECK(rig.figure("Moves") == "0");
}

TEST_CASE("Prompts follow the device, and a controller may come and go", "[input]") {
    Rig rig{on_level("refract", 3)};
    for (int round = 0; round < 2; ++round) {
        CHECK(rig.shows("Z Undo"));
        {
            VirtualController controller{rig};
            controller.set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
            CHECK(rig.shows("LB Undo"));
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
    app::Canvas canvas{rig.game().window().renderer(), rig.services().resources};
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

    player_with(app::Device::Keyboard, rig)->use("settings");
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
