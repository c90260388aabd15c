#include "sdl/platform.hpp"

#include "sdl/handles.hpp"

#include <SDL_ttf.h>

#include <ctime>
#include <string_view>

namespace refract::app {
namespace {

/// Without a display, SDL falls back on a driver that shows nothing, and says nothing.
bool is_unseen() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    const char* const chosen = SDL_getenv("SDL_VIDEODRIVER");
    return (driver == "offscreen" || driver == "dummy") && (chosen == nullptr || driver != chosen);
}

} // namespace

Platform::Platform(Display display) {
    // By name, since older headers lack some; a version that does not know a hint ignores it.
    SDL_SetHint("SDL_APP_NAME", "Refract");
    SDL_SetHint("SDL_VIDEO_ALLOW_SCREENSAVER", "1");
    SDL_SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0");
    SDL_SetHint("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1");
    SDL_SetHint("SDL_TOUCH_MOUSE_EVENTS", "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    if (display == Display::None) {
        SDL_SetHintWithPriority("SDL_VIDEODRIVER", "dummy", SDL_HINT_OVERRIDE);
    }
    const bool has_started = SDL_Init(SDL_INIT_VIDEO) == 0;
    if (!has_started || (display == Display::Real && is_unseen()) || TTF_Init() != 0) {
        const std::string cause = has_started && is_unseen() ? "there is no display" : SDL_GetError();
        SDL_Quit();
        throw std::runtime_error("cannot open a window: " + cause +
                                 ". --screenshot and refract-cli need none");
    }
    SDL_StopTextInput();
}

Platform::~Platform() {
    TTF_Quit();
    SDL_Quit();
}

std::chrono::sys_days local_date() {
    const std::time_t now = std::time(nullptr);
    const std::tm* const local =
        std::localtime(&now); // NOLINT(concurrency-mt-unsafe): only the main thread asks.
    return std::chrono::year{local->tm_year + 1900} / (local->tm_mon + 1) / local->tm_mday;
}

void wake_main_thread() {
    SDL_Event event{};
    event.type = SDL_USEREVENT;
    SDL_PushEvent(&event);
}

} // namespace refract::app
