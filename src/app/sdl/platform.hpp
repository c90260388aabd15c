#pragma once

#include "sdl/handles.hpp"

#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

/// Start-up of SDL, and the few services that the game needs from the operating system.
namespace refract::app {

/// Where the game draws.
enum class Display : std::uint8_t {
    /// A window on the desktop.
    Real,
    /// Memory only, for screenshots and tests.
    None,
};

/// Initializes SDL's video and font libraries, and shuts them down on destruction. One must be alive while
/// any window, font or input class is in use.
class Platform {
public:
    /// Throws `std::runtime_error` if SDL cannot start, or if `Display::Real` is requested and there is no
    /// display.
    explicit Platform(Display display);
    ~Platform();
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;

private:
    using PixelFormat = UniqueHandle<SDL_PixelFormat, SDL_FreeFormat>;

    /// The formats in which workers make pictures. SDL shares a format among surfaces, and frees it with the
    /// last, under a lock that ThreadSanitizer cannot see. Held here, it is never freed while workers run.
    std::array<PixelFormat, 3> formats_{PixelFormat{SDL_AllocFormat(SDL_PIXELFORMAT_RGBA32)},
                                        PixelFormat{SDL_AllocFormat(SDL_PIXELFORMAT_ARGB8888)},
                                        PixelFormat{SDL_AllocFormat(SDL_PIXELFORMAT_RGB888)}};
};

[[nodiscard]] bool is_mac();

/// Returns the user's locales as tags like "de_AT", or "de_" without a country, the most preferred first. The
/// list may be empty. Needs no `Platform`.
[[nodiscard]] std::vector<std::string> preferred_languages();

/// Shows a fatal error in a message box on Windows and macOS, where a game usually has no terminal. Does
/// nothing on other systems. Needs no `Platform`.
void show_failure(const char* message);

/// Returns freed memory to the system, which glibc does not do by itself for the middle of its heap. Does
/// nothing with other C libraries.
void return_free_memory();

/// Shows `folder` in the system's file manager, creating it if necessary. Throws `FileError` on failure.
void open_in_file_manager(const std::filesystem::path& folder);

} // namespace refract::app
