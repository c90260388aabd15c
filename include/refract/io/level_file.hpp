#pragma once

#include "refract/core/level.hpp"
#include "refract/core/phrase.hpp"

#include <string>
#include <string_view>

/// Converts single levels to and from text. The game reads its own level files and share codes, Puzzle
/// Dungeon maps and Solstice Crypt codes, and writes the first two.
namespace refract {

inline constexpr int newest_level_format = 3;
inline constexpr std::size_t max_level_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t max_levels_in_text = 100;

/// A valid level, with warnings about the text that it was read from.
struct LoadedLevel {
    Level level;
    std::vector<Phrase> warnings;
    /// The win that came with the level in a solution code. It is empty for any other text.
    std::vector<Move> shown_solution{};
};

/// Reads the first level in a text, which may have a message around it. The format is recognized from the
/// content, and any further levels cause a warning. Throws `InputError` if there is no level, if the first is
/// unreadable or invalid, or if the text holds a pack.
[[nodiscard]] LoadedLevel parse_level(std::string_view bytes);

/// Returns the oldest format that can hold the level, for files and share codes alike. Writing that format
/// lets an older release open every level that it can play, and refuse the rest.
[[nodiscard]] int format_needed(const Level& level);

/// Returns the level file, with one piece to a line. `parse_level` gives the same level back, except that its
/// texts are trimmed.
[[nodiscard]] std::string write_level(const Level& level);

/// Returns a hash of the parts of a level that affect par, as 16 hexadecimal digits. It leaves out the texts,
/// the look, the stored solution, whether it is a build, and the length of the drift period. Records and
/// unfinished games are keyed by it, so an edited level starts afresh and the old record is kept. The result
/// for an existing level must never change.
[[nodiscard]] std::string fingerprint(const Level& level);

/// Returns the level as one word of letters and digits, without its hint, look or identity. It holds the
/// stored solution only for a build, where that is the mark to beat. `parse_level` reads it back. The format
/// is in docs/share-codes.md.
[[nodiscard]] std::string share_code(const Level& level);

/// Returns a share code that also holds `win`, which `parse_level` gives back as `shown_solution`. The moves
/// must win the level.
[[nodiscard]] std::string solution_code(const Level& level, const std::vector<Move>& win);

/// True if `text` appears to hold a share code, a pack code or a Solstice Crypt code, even a damaged one. Any
/// word that contains a share code's marker is enough.
[[nodiscard]] bool seems_to_hold_code(std::string_view text);

} // namespace refract
