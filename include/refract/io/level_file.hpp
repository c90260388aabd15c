#pragma once

#include "refract/core/level.hpp"
#include "refract/core/phrase.hpp"

#include <string>
#include <string_view>

namespace refract {

inline constexpr int newest_level_format = 2;
inline constexpr std::size_t max_level_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t max_levels_in_text = 100;

/// A valid level, and what was odd about its source.
struct LoadedLevel {
    Level level;
    std::vector<Phrase> warnings;
};

/// Reads a level in any format the game knows, which is recognized by content, and may have a message around
/// it. Of several it reads the first. Throws `InputError`.
[[nodiscard]] LoadedLevel parse_level(std::string_view bytes);

/// The oldest format that holds the level, for files and share codes alike. So older releases open what they
/// can, and refuse the rest.
[[nodiscard]] int format_needed(const Level& level);

/// The level file, one piece to a line. `parse_level` gives the same level back.
[[nodiscard]] std::string write_level(const Level& level);

/// A hash of all that affects play, and nothing else. Records are kept under it, so it may never change.
[[nodiscard]] std::string fingerprint(const Level& level);

/// The level as one word of letters and digits, without its solution. `parse_level` reads it back.
/// The format is in docs/share-codes.md.
[[nodiscard]] std::string share_code(const Level& level);

/// True if `text` seems to hold one of our codes or a Solstice Crypt code, sound or not.
[[nodiscard]] bool holds_share_code(std::string_view text);

} // namespace refract
