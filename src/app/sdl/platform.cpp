#include "sdl/platform.hpp"

#include "sdl/handles.hpp"

#include "refract/core/text.hpp"
#include "refract/io/files.hpp"

#include <SDL_ttf.h>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>

namespace refract::app {
namespace {

/// Returns true if SDL found no display and silently chose a driver that shows nothing. A driver that the
/// user named in SDL_VIDEODRIVER does not count.
bool is_display_missing() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* const chosen = SDL_getenv("SDL_VIDEODRIVER");
    return (driver == "offscreen" || driver == "dummy") && (chosen == nullptr || driver != chosen);
}

/// Starts SDL's video with the dummy driver, and returns false on failure. The driver is named through the
/// environment, because SDL before 2.0.22 has no hint for it.
bool start_dummy_video() {
    const char* const variable = "SDL_VIDEODRIVER";
    const std::string before = SDL_getenv(variable) != nullptr ? SDL_getenv(variable) : "";
    SDL_setenv(variable, "dummy", 1);
    const bool has_started = SDL_Init(SDL_INIT_VIDEO) == 0;
    SDL_setenv(variable, before.c_str(), 1);
    return has_started;
}

/// Returns true on an X11 desktop with no graphics device. OpenGL is emulated there, and takes about four
/// times as long for a frame as SDL's software renderer (see docs/performance.md).
bool is_x11_without_gpu() {
    const auto device_exists = [](const char* device) {
        std::error_code error;
        return std::filesystem::exists(device, error);
    };
    return std::string_view{SDL_GetPlatform()} == "Linux" &&
           std::string_view{SDL_GetCurrentVideoDriver()} == "x11" &&
           std::ranges::none_of(std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"}, device_exists);
}

} // namespace

Platform::Platform(Display display) {
#ifdef __GLIBC__
    // Each picture then goes back to the system when it is freed. Left alone, glibc raises this limit, and
    // every worker keeps the memory of the largest pictures that it has made.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024); // NOLINT(concurrency-mt-unsafe): it takes the allocator's lock.
#endif
    // Hints are given as strings because older headers lack some of the macros. SDL ignores unknown hints.
    SDL_SetHint("SDL_APP_NAME", "Refract");
    SDL_SetHint("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    SDL_SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    SDL_SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    SDL_SetHint("SDL_TOUCH_MOUSE_EVENTS", "0");
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // Without this, sdl2-compat measures windows in pixels instead of points. It ignores a normal hint.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    if (display == Display::None) {
        // Direct3D would accept the dummy window, and draw nothing.
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
        SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_OVERRIDE);
    }
    const bool has_started = display == Display::None ? start_dummy_video() : SDL_Init(SDL_INIT_VIDEO) == 0;
    if (!has_started || (display == Display::Real && is_display_missing()) || TTF_Init() != 0) {
        const std::string cause =
            has_started && is_display_missing() ? "there is no display" : SDL_GetError();
        SDL_Quit();
        throw std::runtime_error("cannot open a window: " + cause +
                                 ". --screenshot and refract-cli need none");
    }
    // These hints have normal priority, so the user's environment variables override them.
    if (is_x11_without_gpu()) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_StopTextInput();
}

Platform::~Platform() {
    TTF_Quit();
    SDL_Quit();
}

bool is_mac() {
    return std::string_view{SDL_GetPlatform()} == "Mac OS X";
}

std::vector<std::string> preferred_languages() {
    const UniqueHandle<SDL_Locale, SDL_free> locales{SDL_GetPreferredLocales()};
    std::vector<std::string> tags;
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        tags.push_back(std::string{locale->language} + "_" +
                       (locale->country != nullptr ? locale->country : ""));
    }
    return tags;
}

void show_failure(const char* message) {
    if (const std::string_view system = SDL_GetPlatform(); system == "Windows" || is_mac()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Refract cannot go on", message, nullptr);
    }
}

void return_free_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

void open_in_file_manager(const std::filesystem::path& folder) {
    // The data folder does not exist until something is saved. If creating it fails, opening it reports the
    // error.
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    if (SDL_OpenURL(file_url(folder).c_str()) != 0) {
        throw FileError(
            with_location(tr("cannot open {path}", printable(to_utf8(folder))), std::string{SDL_GetError()}));
    }
}

} // namespace refract::app
