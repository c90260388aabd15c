#pragma once

#include "input/keyboard.hpp"
#include "language.hpp"

#include "refract/play/daily.hpp"

namespace refract::app {

/// All that the game takes from the machine and the moment it runs on, apart from its window and its files.
/// The defaults depend on neither, so that a test does the same on every run.
struct Surroundings {
    /// By the player's own clock and time zone.
    std::function<Date()> today = [] { return Date{std::chrono::year{2027} / 3 / 1}; };
    /// Decides which Endless puzzles are offered.
    std::uint64_t seed = 0;
    /// Threads for background work. With none, it is done when the queue is told to.
    std::size_t workers = 0;
    Keyboard::Layout layout = SDL_GetKeyFromScancode;
    Language::Wishes language{};
    /// The user's own folder, where the file chooser starts.
    std::optional<std::filesystem::path> home{};
    /// Shows a folder in the file manager. Throws `FileError`.
    std::function<void(const std::filesystem::path&)> open_folder = [](const auto& /*folder*/) {};
};

/// Those of this machine, now.
[[nodiscard]] Surroundings real_surroundings();

} // namespace refract::app
