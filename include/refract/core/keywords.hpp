#pragma once

#include "refract/core/level.hpp"
#include "refract/core/phrase.hpp"

#include <string>
#include <string_view>

/// Keywords are the names of things in files, fingerprints, move texts and JSON. They are never changed or
/// translated; the labels that players read are in the `words` module.
///
/// The `parse_` functions accept any letter case, and throw `InputError` for a text that they do not know.
namespace refract {

/// Returns a cell's name, such as "C4": a column letter and a row number. A1 is the top left cell.
[[nodiscard]] std::string name_of(Cell cell);

/// The keywords of an enumeration or a variant, in the order of its values.
template <class Enum>
inline constexpr auto keywords = nullptr;

template <class... Words>
constexpr auto word_list(Words... words) {
    return std::array{std::string_view{words}...};
}

template <>
inline constexpr auto keywords<Color> =
    word_list("none", "red", "green", "yellow", "blue", "magenta", "cyan", "white");
template <>
inline constexpr auto keywords<Direction> = word_list("right", "down", "left", "up");
template <>
inline constexpr auto keywords<Slope> = word_list("vertical", "slash", "horizontal", "backslash");
template <>
inline constexpr auto keywords<Ways> =
    word_list("right", "down", "left", "up", "horizontal", "vertical", "any", "none");
template <>
inline constexpr auto keywords<Carrier> = word_list("nothing", "barrel", "cart", "lift");
template <>
inline constexpr auto keywords<Item> = word_list("nothing", "key", "key", "enemy");
template <>
inline constexpr auto keywords<Terrain> =
    word_list("floor", "socket", "portal", "wall", "pane", "void", "sand", "gate", "gate", "trap", "trap",
              "plate", "lock", "lock", "one-way", "one-way", "one-way", "one-way", "finish", "generator",
              "collector");
template <>
inline constexpr auto keywords<Optic> =
    word_list("nothing", "emitter", "receiver", "mirror", "splitter", "glass", "blocker", "prism", "filter",
              "half-mirror", "dichroic", "shutter");
template <>
inline constexpr auto keywords<Look> = word_list("night", "terminal", "dungeon", "sea", "circuit");
static_assert(keywords<Optic>.size() == optic_kinds.size() && keywords<Terrain>.size() == terrain_kinds);

/// Returns the keyword of an enumerator, or of the alternative that a variant holds.
template <class Value>
constexpr std::string_view keyword(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return keywords<Value>.at(static_cast<std::size_t>(value));
    } else {
        return keywords<Value>.at(value.index());
    }
}

[[nodiscard]] Cell parse_cell(std::string_view text);
[[nodiscard]] Color parse_color(std::string_view text);
[[nodiscard]] Direction parse_direction(std::string_view text);
/// Accepts a slope's keyword, or one of the symbols `|`, `/`, `-` and `\`.
[[nodiscard]] Slope parse_slope(std::string_view text);
/// Parses the keyword of a piece that a tray can hold, and returns the piece as `as_stocked` does.
[[nodiscard]] Optic parse_tray_type(std::string_view text);
[[nodiscard]] Ways parse_ways(std::string_view text);
[[nodiscard]] Look parse_look(std::string_view text);

/// Returns the translatable noun that a message uses for the thing with this keyword.
[[nodiscard]] inline Phrase noun_for(std::string_view keyword) {
    // The other nouns reach the catalogs as labels. These two must be marked for translation here.
    static_cast<void>(tr_later("piece", "half-mirror"));
    static_cast<void>(tr_later("piece", "enemy"));
    return Phrase::entry("piece", keyword);
}

} // namespace refract
