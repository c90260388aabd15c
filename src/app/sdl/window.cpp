#include "sdl/window.hpp"

#include "sdl/late_libraries.hpp"

#include "refract/io/files.hpp"

#include <algorithm>
#include <vector>

namespace refract::app {
namespace {

constexpr int nowhere = -1'000'000;
constexpr PixelSize usual_size{1280, 720};
constexpr int usual_refresh_rate = 60;
/// Kept free above the window, so that its title bar can be reached.
constexpr int title_bar = 28;

std::vector<SDL_Rect> usable_displays() {
    std::vector<SDL_Rect> displays;
    for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
        if (SDL_Rect bounds; SDL_GetDisplayUsableBounds(index, &bounds) == 0) {
            displays.push_back(bounds);
        }
    }
    return displays;
}

} // namespace

PixelSize first_size_on(SDL_Rect display) {
    // Some room is left for a frame, and for a panel that the system does not tell of.
    const PixelSize most{display.w * 19 / 20, (display.h - title_bar) * 19 / 20};
    if (display.h > display.w) {
        return most;
    }
    const int height = std::max(usual_size.height, display.h * 2 / 3);
    return {std::min(most.width, height * usual_size.width / usual_size.height),
            std::min(most.height, height)};
}

WindowPlace place_on_screen(WindowPlace wanted, std::span<const SDL_Rect> displays) {
    if (displays.empty()) {
        return {0, title_bar, usual_size.width, usual_size.height};
    }
    const auto overlap = [&wanted](const SDL_Rect& display) {
        const SDL_Rect window{wanted.x, wanted.y, wanted.width, wanted.height};
        SDL_Rect shared{};
        return SDL_IntersectRect(&window, &display, &shared) == SDL_TRUE ? shared.w * shared.h : 0;
    };
    const SDL_Rect home = *std::ranges::max_element(displays, {}, overlap);
    const int width = std::max(smallest_window.width, std::min(wanted.width, home.w));
    const int height = std::max(smallest_window.height, std::min(wanted.height, home.h - title_bar));
    if (overlap(home) == 0) {
        wanted.x = home.x + (home.w - width) / 2;
        wanted.y = home.y + (home.h - height) / 2;
    }
    return {std::max(home.x, std::min(wanted.x, home.x + home.w - width)),
            std::max(home.y + title_bar, std::min(wanted.y, home.y + home.h - height)), width, height};
}

Window::Window(std::optional<WindowPlace> remembered, std::optional<PixelSize> size) {
    const std::vector<SDL_Rect> displays = usable_displays();
    const PixelSize first = displays.empty() ? usual_size : first_size_on(displays.front());
    WindowPlace wanted = remembered.value_or(WindowPlace{nowhere, nowhere, first.width, first.height});
    const PixelSize asked = size.value_or(PixelSize{wanted.width, wanted.height});
    wanted.width = asked.width;
    wanted.height = asked.height;
    const WindowPlace place = place_on_screen(wanted, displays);
    const PixelSize opened = size.value_or(PixelSize{place.width, place.height});
    window_.reset(require(SDL_CreateWindow("Refract", place.x, place.y, opened.width, opened.height,
                                           SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                          "cannot open a window"));
    opened_at_ = {place.x, place.y};
    SDL_SetWindowMinimumSize(window_.get(), smallest_window.width, smallest_window.height);
    renderer_.reset(require(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC),
                            "cannot draw in the window"));
}

PixelSize Window::size() const {
    PixelSize size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return size;
}

PixelSize Window::output_size() const {
    PixelSize size;
    SDL_GetRendererOutputSize(renderer(), &size.width, &size.height);
    return size;
}

PixelSize Window::size_for_text_input() const {
    return std::string_view{SDL_GetPlatform()} == "Windows" ? output_size() : size();
}

std::optional<WindowPlace> Window::place() {
    if ((SDL_GetWindowFlags(window_.get()) &
         (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED)) != 0) {
        return std::nullopt;
    }
    // On X11 and macOS, SDL2 has no flag for a full screen that the system has made.
    if (const std::optional<SDL_Rect> home = display(); home && size() == PixelSize{home->w, home->h}) {
        return std::nullopt;
    }
    WindowPlace place{0, 0, size().width, size().height};
    SDL_GetWindowPosition(window_.get(), &place.x, &place.y);
    // X11 may put the frame, not the contents, where a window is opened. It would then creep with each run.
    SDL_Point frame{};
    SDL_GetWindowBordersSize(window_.get(), &frame.y, &frame.x, nullptr, nullptr);
    if (place.x == opened_at_.x + frame.x && place.y == opened_at_.y + frame.y) {
        frame_offset_ = frame;
    }
    place.x -= frame_offset_.x;
    place.y -= frame_offset_.y;
    return place;
}

void Window::bring_forward() {
    if ((SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0) {
        SDL_RestoreWindow(window_.get());
    }
    SDL_RaiseWindow(window_.get());
}

void Window::set_full_screen(bool full_screen) {
    if (full_screen != (mode_ != Mode::Windowed)) {
        mode_ = full_screen ? Mode::Growing : Mode::Windowed;
        SDL_SetWindowFullscreen(window_.get(), full_screen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
    }
}

std::optional<bool> Window::observe_full_screen() {
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    const std::optional<SDL_Rect> home = display();
    if ((flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0 || !home) {
        return std::nullopt;
    }
    // On X11 SDL2 leaves the flag set, and only the size tells. On another display, that must first catch up.
    const bool goes_by_size = std::string_view{SDL_GetCurrentVideoDriver()} == "x11";
    if ((flags & SDL_WINDOW_FULLSCREEN) != 0 && (!goes_by_size || covers(*home))) {
        mode_ = Mode::FullScreen;
        filled_ = *home;
        return true;
    }
    if (mode_ == Mode::FullScreen && goes_by_size && SDL_RectEquals(&filled_, &*home) == SDL_FALSE) {
        mode_ = Mode::Growing;
    }
    return mode_ == Mode::FullScreen ? std::optional{false} : std::nullopt;
}

std::optional<SDL_Rect> Window::display() const {
    SDL_Rect bounds{};
    return SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window_.get()), &bounds) == 0
               ? std::optional{bounds}
               : std::nullopt;
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return mode.refresh_rate > 0 ? mode.refresh_rate : usual_refresh_rate;
}

Surface Window::read_pixels() const {
    const PixelSize size = output_size();
    Surface picture{
        require(SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 24, SDL_PIXELFORMAT_RGB24),
                "cannot make a picture")};
    if (SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_RGB24, picture->pixels, picture->pitch) !=
        0) {
        throw SdlError("cannot read the frame");
    }
    return picture;
}

void Window::save_png(const std::filesystem::path& path) const {
    if (REFRACT_IMAGE(IMG_SavePNG)(read_pixels().get(), to_utf8(path).c_str()) != 0) {
        throw SdlError("cannot write " + to_utf8(path));
    }
}

} // namespace refract::app
