#pragma once

#include "refract/core/keywords.hpp"
#include "refract/synth/music.hpp"

#include <array>
#include <map>
#include <string>
#include <vector>

/// Colors and themes. Each theme is a JSON file in `assets/themes`.
namespace refract::app {

/// A color with straight (not premultiplied) alpha.
struct Rgba {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    /// Returns this color with its opacity multiplied by `share`, which is clamped to the range from 0 to 1.
    [[nodiscard]] Rgba faded(float share) const;
    /// Interpolates linearly, from this color at a `share` of 0 to `other` at 1.
    [[nodiscard]] Rgba toward(Rgba other, float share) const;
    /// Returns the color as "#rrggbb", without its alpha.
    [[nodiscard]] std::string hex() const;
};

inline constexpr Rgba pure_white{255, 255, 255};

/// How the ground of a board is drawn.
enum class FloorStyle : std::uint8_t {
    Tiles,
    Flagstones,
    /// Land in the sea. Void is then drawn as water, and a wall as rock.
    Island,
    /// Riveted plates. A wall is then drawn as the housing of a machine.
    Plates,
    /// The top of a code-breaking machine.
    Console,
};

/// Each style's name in a theme file, and in the names of its art.
inline constexpr auto floor_style_names = word_list("tiles", "flagstones", "island", "plates", "console");

/// The light in a scene's sky.
enum class Orb : std::uint8_t { None, Sun, Moon, Crescent };

/// What moves in a scene.
enum class Weather : std::uint8_t { Clear, Gulls, Rain, Snow, Mist, Wind, Glints, Meteors, Motes, Embers };

/// The place that a theme shows behind a board. Its colors are in the theme's palette.
struct Scene {
    /// The sprite that carries the scene's lamp.
    std::string landmark{};
    /// The drawings that are laid along the horizon, from back to front.
    std::vector<std::string> layers{};
    Orb orb = Orb::None;
    /// The orb's place, as fractions of the sky's width and of the greatest height above the horizon that it
    /// may have.
    float orb_across = 0;
    float orb_height = 0;
    /// How thick the stars are, from 0 to 1.
    float stars = 0;
    Weather weather = Weather::Clear;
    /// The melody that plays when the lamp is lit, as MIDI notes.
    std::vector<int> tune{};
};

/// The colors, typeface, floor, music and scene of a group of screens.
struct Theme {
    std::string name;
    /// In high contrast every control has a border, and of a scene only the landmark is drawn.
    bool is_high_contrast = false;
    bool monospace = false;
    bool scan_lines = false;
    FloorStyle floor = FloorStyle::Tiles;
    Scene scene;
    synth::MusicStyle music = synth::MusicStyle::Calm;

    Rgba background;
    /// The lighter middle of the background.
    Rgba haze;
    Rgba panel;
    Rgba button;
    /// A button that is highlighted.
    Rgba button_hot;
    /// The borders of panels and of the board.
    Rgba edge;
    Rgba text;
    /// Secondary text.
    Rgba muted;
    Rgba accent;
    Rgba gold;
    Rgba warning;
    /// The darkest color, used behind the board's cells, for outlines, and for text on a bright ground.
    Rgba ink;
    Rgba tile;
    /// The color in which each `Color` of light is drawn.
    std::array<Rgba, 8> lights;
    /// Every color in the theme's file by name, including those that only the art's `var(--name)` uses.
    std::map<std::string, Rgba, std::less<>> palette;

    [[nodiscard]] Rgba light(Color color) const { return lights.at(static_cast<std::size_t>(color)); }
};

inline constexpr std::string_view default_theme = "night";

/// Returns the name of the theme that shows `look`.
[[nodiscard]] inline std::string theme_of(Look look) {
    return std::string{keyword(look)};
}
/// Returns the name of the theme for the level's own look, or else for the look that suits its pieces.
[[nodiscard]] inline std::string theme_of(const Level& level) {
    return theme_of(level.look.value_or(default_look(level)));
}

} // namespace refract::app
