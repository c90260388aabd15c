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

inline constexpr PixelSize smallest_window{800, 600};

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
    /// What to open it with, to have it where it is now. Nothing while full screen, maximized or minimized.
    [[nodiscard]] std::optional<WindowPlace> place();

    void set_full_screen(bool full_screen);
    void bring_forward();
    void set_icon(SDL_Surface& icon) { SDL_SetWindowIcon(window_.get(), &icon); }

    /// What has been drawn and not yet presented.
    [[nodiscard]] Surface read_pixels() const;
    void save_png(const std::filesystem::path& path) const;

private:
    Handle<SDL_Window, SDL_DestroyWindow> window_;
    Handle<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    SDL_Point opened_at_{};
    SDL_Point frame_offset_{};
};

} // namespace refract::app
