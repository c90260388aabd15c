#pragma once

#include "sdl/handles.hpp"

#include "refract/play/progress/preferences.hpp"

#include <filesystem>
#include <span>

/// The game's window, and the rules for its size and position on the desktop.
namespace refract::app {

/// A size in pixels or in SDL's window coordinates, as opposed to layout units.
struct PixelSize {
    int width = 0;
    int height = 0;

    friend bool operator==(PixelSize, PixelSize) = default;
};

inline constexpr PixelSize smallest_window{640, 480};

/// Returns the default window size for a display with the given usable bounds. The size grows with the
/// display, because X11 does not scale windows on dense screens.
[[nodiscard]] PixelSize first_size_on(SDL_Rect display);

/// Returns `wanted`, resized and moved to fit on the display that it overlaps most. If it overlaps none, it
/// is centered on the first. The result is never smaller than `smallest_window`.
[[nodiscard]] WindowPlace place_on_screen(WindowPlace wanted, std::span<const SDL_Rect> displays);

/// Owns the SDL window and its renderer.
class Window {
public:
    /// Opens the window at the `remembered` place, or else at the default one. `size`, if given, overrides
    /// the size. Throws `SdlError` on failure.
    Window(std::optional<WindowPlace> remembered, std::optional<PixelSize> size);

    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }
    /// Returns the size in window coordinates, in which mouse events are measured.
    [[nodiscard]] PixelSize size() const;
    /// Returns the size in physical pixels, which is larger than `size` on a scaled display.
    [[nodiscard]] PixelSize output_size() const;
    /// Returns the size in the coordinates that `SDL_SetTextInputRect` expects, which differ between systems.
    [[nodiscard]] PixelSize size_for_text_input() const;
    /// Returns the place to pass to the constructor in order to reopen the window where it is now. Returns
    /// nothing while the window is full screen, maximized or minimized.
    [[nodiscard]] std::optional<WindowPlace> place();

    void set_full_screen(bool full_screen);
    /// Detects changes of mode, including those that the window manager makes. Returns true if the window is
    /// full screen, and false if it has left full screen without a call of `set_full_screen`. Otherwise it
    /// returns nothing, and the caller should keep its setting. Call it after every window event.
    [[nodiscard]] std::optional<bool> observe_full_screen();
    /// Returns the refresh rate of the window's display in hertz, or 60 if it is unknown.
    [[nodiscard]] int refresh_rate() const;
    /// Raises the window, and restores it if it is minimized.
    void bring_forward();
    void set_icon(SDL_Surface& icon) { SDL_SetWindowIcon(window_.get(), &icon); }

    /// Returns the frame that has been drawn but not yet presented, as 24-bit RGB. Throws `SdlError` on
    /// failure.
    [[nodiscard]] Surface read_pixels() const;
    /// Writes the result of `read_pixels` to a file. Throws `SdlError` on failure.
    void save_png(const std::filesystem::path& path) const;

private:
    /// Returns the bounds of the display that the window is on, or nothing if SDL cannot tell.
    [[nodiscard]] std::optional<SDL_Rect> display() const;
    [[nodiscard]] bool covers(SDL_Rect display) const {
        return size().width >= display.w && size().height >= display.h;
    }

    UniqueHandle<SDL_Window, SDL_DestroyWindow> window_;
    UniqueHandle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    /// `EnteringFullScreen` means that full screen is wanted, but the window has not yet been seen to fill
    /// its display.
    enum class Mode : std::uint8_t { Windowed, EnteringFullScreen, FullScreen };

    Mode mode_ = Mode::Windowed;
    /// The bounds of the display that the window was last seen to fill.
    SDL_Rect filled_display_{};
    SDL_Point opened_at_{};
    /// How far the window manager's frame has shifted the contents from `opened_at_`.
    SDL_Point frame_offset_{};
};

} // namespace refract::app
