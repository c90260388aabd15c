#pragma once

#include "input/keyboard.hpp"
#include "speech/speaker.hpp"

#include "refract/io/language.hpp"
#include "refract/io/level_loading.hpp"
#include "refract/play/progress/daily.hpp"

namespace refract::app {

/// The facts about the host that tests need to control. The default values are fixed, except for `layout`, so
/// that a test behaves the same on every machine and in every run.
struct Environment {
    /// Returns the date in the player's time zone.
    std::function<Date()> today = [] { return Date{std::chrono::year{2027} / 3 / 1}; };
    /// The seed that decides which Endless puzzles are offered.
    std::uint64_t seed = 0;
    /// The number of threads for background work. With 0, tasks run only in `TaskQueue::run_waiting`.
    std::size_t workers = 0;
    /// Says which letter each physical key types. By default it asks SDL.
    Keyboard::Layout layout = SDL_GetKeyFromScancode;
    Language::Options language{};
    /// The user's home folder, where the file chooser starts.
    std::optional<std::filesystem::path> home{};
    Speaker::Sources voices{};
    /// Whether to open the audio device.
    bool has_sound = false;
    /// Reads the shipped campaigns from the folder of resources.
    std::function<std::vector<Campaign>(const std::filesystem::path&)> read_campaigns = load_campaigns;
    /// Shows a folder in the file manager. Throws `FileError` on failure.
    std::function<void(const std::filesystem::path&)> open_folder = [](const auto& /*folder*/) {};
};

/// Returns the real clock, languages and folders of this machine, with a fresh random seed and worker
/// threads. It also starts to read the shipped campaigns, so call it before opening the window.
[[nodiscard]] Environment host_environment();

} // namespace refract::app
