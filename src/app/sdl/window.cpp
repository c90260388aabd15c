#include "sdl/window.hpp"

#include "sdl/late_libraries.hpp"

#include "refract/io/files.hpp"

#include <algorithm>
#include <vector>

namespace refract::app {
namespace {

/// A coordinate that lies on no display, so that `place_on_screen` centers the window.
constexpr int off_screen = -1'000'000;
constexpr PixelSize default_size{1280, 720};
constexpr int default_refresh_rate = 60;
/// This much height is kept free above the window, so that its title bar can be reached.
constexpr int title_bar_height = 28;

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
    // Leave a margin for the window's frame, and for any panel that the system does not report.
    const PixelSize largest{display.w * 19 / 20, (display.h - title_bar_height) * 19 / 20};
    if (display.h > display.w) {
        return largest;
    }
    const int height = std::max(default_size.height, display.h * 2 / 3);
    return {std::min(largest.width, height * default_size.width / default_size.height),
            std::min(largest.height, height)};
}

WindowPlace place_on_screen(WindowPlace wanted, std::span<const SDL_Rect> displays) {
    if (displays.empty()) {
        return {0, title_bar_height, default_size.width, default_size.height};
    }
    const auto overlap = [&wanted](const SDL_Rect& display) {
        const SDL_Rect window{wanted.x, wanted.y, wanted.width, wanted.height};
        SDL_Rect shared{};
        return SDL_IntersectRect(&window, &display, &shared) == SDL_TRUE ? shared.w * shared.h : 0;
    };
    const SDL_Rect screen = *std::ranges::max_element(displays, {}, overlap);
    const int width = std::max(smallest_window.width, std::min(wanted.width, screen.w));
    const int height = std::max(smallest_window.height, std::min(wanted.height, screen.h - title_bar_height));
    if (overlap(screen) == 0) {
        wanted.x = screen.x + (screen.w - width) / 2;
        wanted.y = screen.y + (screen.h - height) / 2;
    }
    return {std::max(screen.x, std::min(wanted.x, screen.x + screen.w - width)),
            std::max(screen.y + title_bar_height, std::min(wanted.y, screen.y + screen.h - height)), width,
            height};
}

Window::Window(std::optional<WindowPlace> remembered, std::optional<PixelSize> size) {
    const std::vector<SDL_Rect> displays = usable_displays();
    const PixelSize first = displays.empty() ? default_size : first_size_on(displays.front());
    WindowPlace wanted = remembered.value_or(WindowPlace{off_screen, off_screen, first.width, first.height});
    const PixelSize asked = size.value_or(PixelSize{wanted.width, wanted.height});
    wanted.width = asked.width;
    wanted.height = asked.height;
    const WindowPlace place = place_on_screen(wanted, displays);
    const PixelSize opened = size.value_or(PixelSize{place.width, place.height});
    window_.reset(throw_if_null(SDL_CreateWindow("Refract", place.x, place.y, opened.width, opened.height,
                                                 SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
                                "cannot open a window"));
    opened_at_ = {place.x, place.y};
    SDL_SetWindowMinimumSize(window_.get(), smallest_window.width, smallest_window.height);
    renderer_.reset(throw_if_null(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC),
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
    // On X11 and macOS, SDL2 sets no flag when the window manager makes a window full screen.
    if (const std::optional<SDL_Rect> screen = display();
        screen && size() == PixelSize{screen->w, screen->h}) {
        return std::nullopt;
    }
    WindowPlace place{0, 0, size().width, size().height};
    SDL_GetWindowPosition(window_.get(), &place.x, &place.y);
    // An X11 window manager may put the frame, rather than the contents, at the requested position. Without
    // this correction the window would move by the frame's size on every run.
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
        mode_ = full_screen ? Mode::EnteringFullScreen : Mode::Windowed;
        SDL_SetWindowFullscreen(window_.get(), full_screen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
    }
}

std::optional<bool> Window::observe_full_screen() {
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    const std::optional<SDL_Rect> screen = display();
    if ((flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0 || !screen) {
        return std::nullopt;
    }
    // On X11, SDL2 leaves the flag set when the window manager ends full screen, so the size is checked too.
    // After a move to another display, the size needs time to catch up.
    const bool must_check_size = std::string_view{SDL_GetCurrentVideoDriver()} == "x11";
    if ((flags & SDL_WINDOW_FULLSCREEN) != 0 && (!must_check_size || covers(*screen))) {
        mode_ = Mode::FullScreen;
        filled_display_ = *screen;
        return true;
    }
    if (mode_ == Mode::FullScreen && must_check_size &&
        SDL_RectEquals(&filled_display_, &*screen) == SDL_FALSE) {
        mode_ = Mode::EnteringFullScreen;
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
    return mode.refresh_rate > 0 ? mode.refresh_rate : default_refresh_rate;
}

Surface Window::read_pixels() const {
    const PixelSize size = output_size();
    Surface picture{
        throw_if_null(SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 24, SDL_PIXELFORMAT_RGB24),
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
