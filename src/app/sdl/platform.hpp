#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace refract::app {

enum class Display : std::uint8_t {
    Real,
    /// Draws into memory, for screenshots and tests.
    None,
};

/// SDL's video and font engines, set up for a puzzle game. Everything else in `app` needs one alive.
class Platform {
public:
    /// Throws if a real display is wanted and there is none.
    explicit Platform(Display display);
    ~Platform();
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;
};

/// Today, where the player is.
[[nodiscard]] std::chrono::sys_days local_date();

[[nodiscard]] bool is_mac();

/// Like "de_AT", the most wanted first. Needs no `Platform`.
[[nodiscard]] std::vector<std::string> preferred_languages();

/// Shows a message box on the systems where a game is not started from a terminal. Needs no `Platform`.
void show_failure(const char* message);

/// Hands freed memory back to the system, which glibc does not do by itself for the middle of its heap.
void return_free_memory();

/// Shows a folder in the system's file manager. Throws `FileError` if that cannot be done.
void open_in_file_manager(const std::filesystem::path& folder);

} // namespace refract::app
