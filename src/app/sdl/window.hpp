#pragma once

#include "sdl/handles.hpp"

#include "refract/play/preferences.hpp"

#include <filesystem>
#include <span>

namespace refract::app {

struct PixelSize {
    int width = 0;
    int height = 0;

    friend bool operator==(PixelSize, PixelSize) = default;
};

inline constexpr PixelSize smallest_window{640, 480};

/// For a player who has not chosen one. It grows with the display, as X11 does not scale a window itself.
[[nodiscard]] PixelSize first_size_on(SDL_Rect display);

/// `wanted`, shrunk and moved until it lies on the display it overlaps most, or centered on the first.
[[nodiscard]] WindowPlace place_on_screen(WindowPlace wanted, std::span<const SDL_Rect> displays);

class Window {
public:
    /// A given `size` overrides the remembered one.
    Window(std::optional<WindowPlace> remembered, std::optional<PixelSize> size);

    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }
    /// The size in which pointer events are measured.
    [[nodiscard]] PixelSize size() const;
    /// The size in real pixels, which is larger on a scaled display.
    [[nodiscard]] PixelSize output_size() const;
    /// The one of those two in which an input method is told where the text is.
    [[nodiscard]] PixelSize size_for_text_input() const;
    /// What to open it with, to have it where it is now. Nothing while full screen, maximized or minimized.
    [[nodiscard]] std::optional<WindowPlace> place();

    void set_full_screen(bool full_screen);
    /// Whether it is full screen, which the window manager can change too. Nothing while that is not settled.
    /// Must be asked after each of the window's events.
    [[nodiscard]] std::optional<bool> observe_full_screen();
    /// Of the display that it is on, in hertz.
    [[nodiscard]] int refresh_rate() const;
    void bring_forward();
    void set_icon(SDL_Surface& icon) { SDL_SetWindowIcon(window_.get(), &icon); }

    /// What has been drawn and not yet presented.
    [[nodiscard]] Surface read_pixels() const;
    void save_png(const std::filesystem::path& path) const;

private:
    [[nodiscard]] std::optional<SDL_Rect> display() const;
    [[nodiscard]] bool covers(SDL_Rect display) const {
        return size().width >= display.w && size().height >= display.h;
    }

    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    enum class Mode : std::uint8_t { Windowed, Growing, FullScreen };

    Mode mode_ = Mode::Windowed;
    /// The display that it was last seen to fill.
    SDL_Rect filled_{};
    SDL_Point opened_at_{};
    SDL_Point frame_offset_{};
};

} // namespace refract::app
