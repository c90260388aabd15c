#pragma once

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>

namespace refract {

/// Where the window is and how large, in the desktop's coordinates.
struct WindowPlace {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend bool operator==(WindowPlace, WindowPlace) = default;
};

/// The player's settings. They are saved beside the progress, and survive its reset.
struct Preferences {
    static constexpr int smallest_text = 100;
    static constexpr int largest_text = 130;

    /// The two volumes and the text size are percentages.
    int music_volume = 60;
    int effects_volume = 80;
    int text_size = smallest_text;

    bool muted = false;
    bool reduced_motion = false;
    bool high_contrast = false;
    bool full_screen = false;
    /// If false, drift comes only when the player waits.
    bool drift_timer = true;
    bool has_seen_lab = false;

    std::optional<WindowPlace> window{};
    /// The keys that differ from the defaults. It maps the name of an action to the name of its key.
    std::map<std::string, std::string> keys{};
    bool opens_all_chapters = false;
    /// The author's name that was last typed in the Lab. New levels and packs get it.
    std::string author{};
    /// A language's code, such as "de". If it is empty, or unknown to this release, the system's language is
    /// used.
    std::string language{};
    /// Whether pointing at a piece shows where the light would go if it were clicked.
    bool ghost_beam = true;
    /// Whether a board's letters and numbers show even while no text names a cell.
    bool shows_coordinates = false;
    /// Whether the game speaks with the system's voice while no screen reader runs.
    bool speaks = false;
    /// True if the player began with no progress. Such a player meets the tools one by one; see `ToolTutor`.
    bool is_newcomer = false;
    /// The things that the game says or asks only once, and has. The names are saved, and must not change.
    std::set<std::string> told{};

    /// Remembers that the player has been told of `topic`. Returns true the first time.
    bool tell_once(const std::string& topic) { return told.insert(topic).second; }

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

// The save's reader and writer, and merging, all go through the two tables below. So a new percentage or
// switch needs only its member and a row. A row's key is its name in the save.

struct PercentageSetting {
    const char* key;
    int Preferences::*value;
    int least = 0;
    int most = 100;
};

inline constexpr std::array<PercentageSetting, 3> percentage_settings{{
    {"music_volume", &Preferences::music_volume},
    {"effects_volume", &Preferences::effects_volume},
    {"text_size", &Preferences::text_size, Preferences::smallest_text, Preferences::largest_text},
}};

struct SwitchSetting {
    const char* key;
    bool Preferences::*value;
    /// False for a setting that the first release lacked. It is saved only once it is changed, so that an old
    /// save stays as it is.
    bool is_always_saved = true;
};

inline constexpr std::array<SwitchSetting, 11> switch_settings{{
    {"muted", &Preferences::muted},
    {"reduced_motion", &Preferences::reduced_motion},
    {"high_contrast", &Preferences::high_contrast},
    {"full_screen", &Preferences::full_screen},
    {"drift_timer", &Preferences::drift_timer},
    {"has_seen_lab", &Preferences::has_seen_lab},
    {"opens_all_chapters", &Preferences::opens_all_chapters, false},
    {"ghost_beam", &Preferences::ghost_beam, false},
    {"shows_coordinates", &Preferences::shows_coordinates, false},
    {"is_newcomer", &Preferences::is_newcomer, false},
    {"speaks", &Preferences::speaks, false},
}};

} // namespace refract
