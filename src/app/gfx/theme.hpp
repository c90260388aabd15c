#pragma once

#include "refract/core/keywords.hpp"
#include "refract/synth/music.hpp"

#include <array>
#include <filesystem>
#include <map>
#include <string>

namespace refract::app {

struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    /// With its opacity multiplied by `share`.
    [[nodiscard]] Rgba faded(float share) const;
    [[nodiscard]] Rgba toward(Rgba other, float share) const;
    [[nodiscard]] std::string hex() const;
};

inline constexpr Rgba pure_white{255, 255, 255};

enum class Floor : std::uint8_t {
    Tiles,
    Flagstones,
    /// They lie in the sea, so void is water and a wall is rock.
    Slabs,
};

/// A mood, read from `assets/themes`.
struct Theme {
    std::string name;
    bool monospace = false;
    bool scan_lines = false;
    Floor floor = Floor::Tiles;
    synth::Score music = synth::Score::Calm;

    Rgba background;
    /// The background's lighter middle.
    Rgba haze;
    Rgba panel;
    Rgba button;
    Rgba button_hot;
    Rgba edge;
    Rgba text;
    Rgba muted;
    Rgba accent;
    Rgba gold;
    Rgba warning;
    /// The darkest color: the board's bed, outlines, and text on bright ground.
    Rgba ink;
    Rgba tile;
    /// The tile under something the player can change, and its rim.
    Rgba handle;
    Rgba handle_edge;
    std::array<Rgba, 8> lights;
    /// Every color of the theme by name, for the art's `var(--name)`.
    std::map<std::string, Rgba, std::less<>> palette;

    [[nodiscard]] Rgba light(Color color) const { return lights.at(static_cast<std::size_t>(color)); }
};

using Themes = std::map<std::string, Theme, std::less<>>;

inline constexpr std::string_view default_theme = "night";

/// Each look is the name of a theme.
[[nodiscard]] inline std::string theme_of(Look look) {
    return std::string{keyword(look)};
}
[[nodiscard]] inline std::string theme_of(const Level& level) {
    return theme_of(level.look.value_or(look_suiting(level)));
}

/// Every theme in `folder`. Each takes what it leaves out from the default one.
[[nodiscard]] Themes load_themes(const std::filesystem::path& folder);

/// The named theme, or its high-contrast version, which keeps the typeface, floors and music, and nothing
/// else.
[[nodiscard]] Theme choose_theme(const Themes& themes, std::string_view name, bool high_contrast);

} // namespace refract::app
