#include "app/layout.hpp"
#include "app/players.hpp"
#include "frame_limit.hpp"
#include "support/catch.hpp"

namespace refract::test {
namespace {

using app::Action;

TEST_CASE("The first window fits the usable screen, and grows with a dense one", "[devices]") {
    const SDL_Rect display =
        GENERATE(SDL_Rect{0, 27, 1024, 573}, SDL_Rect{0, 0, 1280, 756}, SDL_Rect{48, 0, 720, 1366},
                 SDL_Rect{0, 0, 1366, 728}, SDL_Rect{0, 0, 3840, 2160});
    const app::PixelSize size = app::first_size_on(display);
    const WindowPlace place = app::place_on_screen({-9000, -9000, size.width, size.height}, {&display, 1});
    CHECK((place.x >= display.x && place.x + place.width <= display.x + display.w));
    CHECK((place.y > display.y && place.y + place.height <= display.y + display.h));
    CHECK(place.height >= display.h * 2 / 3);
    CHECK((place.height > place.width) == (display.h > display.w));
}

#if SDL_VERSION_ATLEAST(2, 0, 22)
SDL_Window* window_of(Rig& rig) {
    return SDL_RenderGetWindow(rig.game().window().renderer());
}

TEST_CASE("The setting follows the window manager into full screen and out of it", "[devices]") {
    Rig rig;
    const Preferences& preferences = rig.services().profile.preferences;
    SDL_Window* const window = window_of(rig);
    // As SDL itself does when a Wayland compositor tells it.
    const auto tell = [&](bool is_full) {
        SDL_SetWindowFullscreen(window, is_full ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
        // On Windows SDL leaves this to the video driver, and the dummy one sends none.
        rig.window_event(SDL_WINDOWEVENT_SIZE_CHANGED);
        rig.wait(0.1F);
    };
    tell(true);
    CHECK(preferences.full_screen);
    tell(false);
    CHECK_FALSE(preferences.full_screen);

    tell(true);
    rig.key(SDLK_F11);
    rig.wait(0.1F);
    CHECK_FALSE(preferences.full_screen);
    CHECK((SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) == 0);
}

TEST_CASE("The size of the whole display is not remembered as the window's", "[devices]") {
    Rig rig;
    SDL_Rect display{};
    SDL_GetDisplayBounds(0, &display);
    for (const int margin : {100, 0}) {
        SDL_SetWindowSize(window_of(rig), display.w - margin, display.h - margin);
        rig.wait(0.1F);
        CHECK(rig.services().profile.preferences.window.value().width == display.w - 100);
    }
}
#endif

TEST_CASE("Frames follow the display's rate, whether or not the renderer waits for it", "[devices]") {
    using Clock = app::FrameLimit::Clock;
    using namespace std::chrono_literals;
    const int rate = GENERATE(60, 144, 240);
    const bool waits = GENERATE(false, true);
    const Clock::duration period = Clock::duration{1s} / rate;
    app::FrameLimit limit;
    int frames = 0;
    for (Clock::time_point now{1h}; now < Clock::time_point{1h + 1s}; ++frames) {
        const Clock::time_point due = limit.next_after(now, rate);
        now += 1ms;
        now += waits ? period - (now.time_since_epoch() - 1h) % period : 0ms;
        // A sleep always runs over.
        now = due > now ? due + 1ms : now;
    }
    CHECK((frames >= rate && frames <= rate + 3));
}

TEST_CASE("A Mac has its own key for full screen, and Cmd in the captions", "[devices]") {
    const app::Platform platform{app::Display::None};
    app::Keyboard::Choices choices;
    const bool is_mac = GENERATE(false, true);
    const app::Keyboard keyboard{choices, SDL_GetKeyFromScancode, is_mac};
    CHECK((keyboard.action_for({SDL_SCANCODE_F, SDLK_f, KMOD_LCTRL | KMOD_LGUI, 0}, app::KeyMode::Board) ==
           Action::LeaveFullScreen) == is_mac);
    CHECK(keyboard.action_for({SDL_SCANCODE_Z, SDLK_z, KMOD_LGUI, 0}, app::KeyMode::Board) == Action::Undo);
    CHECK(keyboard.label(Action::Copy, app::KeyMode::Board).english() == (is_mac ? "Cmd+C" : "Ctrl+C"));
    CHECK(keyboard.label(Action::FullScreen, app::KeyMode::Board).english() ==
          (is_mac ? "Ctrl+Cmd+F" : "F11"));
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
TEST_CASE("Captions follow the controller's type", "[devices]") {
    const auto [vendor, product, captions] =
        GENERATE(table<Uint16, Uint16, std::string>({{0x045E, 0x02EA, "A LB RT View "},
                                                     {0x054C, 0x09CC, "× L1 R2 Share "},
                                                     {0x054C, 0x0CE6, "× L1 R2 Create "},
                                                     {0x057E, 0x2009, "A L ZR − "}}));
    Rig rig;
    SDL_VirtualJoystickDesc pad{};
    pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    pad.naxes = SDL_CONTROLLER_AXIS_MAX;
    pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    pad.vendor_id = vendor;
    pad.product_id = product;
    REQUIRE(SDL_JoystickAttachVirtualEx(&pad) >= 0);
    rig.wait(0.1F);
    std::string shown;
    for (const Action action : {Action::Primary, Action::Undo, Action::Wait, Action::Hint}) {
        shown += rig.services().input.controllers().label(action).english() + " ";
    }
    CHECK(shown == captions);
}
#endif

TEST_CASE("Where the system shows a keyboard, ours stays away and the field clear of it", "[devices]") {
    Rig rig;
    const bool has_keyboard = GENERATE(false, true);
    rig.services().input.has_keyboard_on_screen = has_keyboard;
    player_with(Device::Touch, rig)->use_all({"endless", "seed easy"});
    CHECK(rig.has_control("key q") == !has_keyboard);
    CHECK((rig.control("ok").bottom() < rig.game().page().bounds().h / 2) == has_keyboard);
}

TEST_CASE("The system's keyboard can be brought back", "[devices]") {
    Rig rig;
    rig.services().input.has_keyboard_on_screen = true;
    const std::unique_ptr<Player> player = player_with(GENERATE(Device::Touch, Device::Controller), rig);
    player->use_all({"endless", "seed easy"});
    SDL_StopTextInput();
    player->use("keyboard");
    CHECK(SDL_IsTextInputActive() == SDL_TRUE);
}

TEST_CASE("A sound server that starts late is taken, though another driver was running", "[sound-device]") {
    const app::Platform platform{app::Display::None};
    const Scratch folder;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", to_utf8(folder / "no such folder/sound").c_str(), 1);
    app::Audio audio;
    audio.open();
    CHECK_FALSE(audio.has_device());
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    audio.look_for_device();
    CHECK(audio.has_device());
}

TEST_CASE("The game plays on without a sound device, and takes one that comes or replaces it",
          "[sound-device]") {
    const app::Platform platform{app::Display::None};
    const Scratch folder;
    const auto use_file = [&folder](const char* name) {
        SDL_setenv("SDL_DISKAUDIOFILE", to_utf8(folder / name).c_str(), 1);
    };
    SDL_setenv("SDL_AUDIODRIVER", "no such driver", 1);
    app::Audio audio;
    audio.open();
    audio.set_volumes({});
    audio.play(app::Effect::Win);
    CHECK_FALSE(audio.has_device());

    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    use_file("no such folder/first");
    audio.look_for_device();
    CHECK_FALSE(audio.has_device());

    SDL_AudioDeviceEvent event{};
    for (const auto& [type, file] :
         {std::pair{SDL_AUDIODEVICEADDED, "first"}, std::pair{SDL_AUDIODEVICEREMOVED, "second"}}) {
        use_file(file);
        event.type = type;
        audio.follow(event);
        audio.play(app::Effect::Win);
        CHECK((audio.has_device() && std::filesystem::exists(folder / file)));
    }
}

} // namespace
} // namespace refract::test
