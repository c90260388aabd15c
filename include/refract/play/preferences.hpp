#pragma once

#include <map>
#include <optional>
#include <string>

namespace refract {

/// In the desktop's coordinates.
struct WindowPlace {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend bool operator==(WindowPlace, WindowPlace) = default;
};

struct Preferences {
    static constexpr int smallest_text = 100;
    static constexpr int largest_text = 130;

    /// Percentages.
    int music_volume = 60;
    int effects_volume = 80;
    int text_size = smallest_text;

    bool muted = false;
    bool reduced_motion = false;
    bool high_contrast = false;
    bool full_screen = false;
    /// Without it, drift comes only when the player waits.
    bool drift_timer = true;
    bool has_seen_lab = false;

    std::optional<WindowPlace> window{};
    /// The keys that differ from the defaults: an action's name, and its key's.
    std::map<std::string, std::string> keys{};
    bool opens_all_chapters = false;

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

} // namespace refract
