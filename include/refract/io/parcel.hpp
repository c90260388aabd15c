#pragma once

#include "refract/io/pack_file.hpp"
#include "refract/play/progress/progress.hpp"

#include <variant>

/// Reads text that arrives from outside the game: pasted, dropped on the window or named on a command line.
/// Such a text may hold any number of packs and levels, as files or as codes, with a message around them.
/// Each function here decodes and searches its input once, and solves no level.
namespace refract {

/// A text with more packs than this is refused as a whole, with an `InputError`.
inline constexpr std::size_t max_packs_in_text = 100;

/// A parcel is everything that one text holds.
struct Parcel {
    std::vector<LoadedPack> packs{};
    /// The levels that are not in a pack.
    std::vector<LoadedLevel> levels{};
    /// For each pack, and then each single level, that could not be read, the reason. The first pack, or the
    /// first level if there is no pack, also carries a warning for each. A pack's own unreadable levels are
    /// in its `left_out` instead.
    std::vector<Phrase> errors{};
    /// True if the text's first pack could not be read, in which case the first of `errors` says why.
    bool is_first_pack_unreadable = false;
};

/// Reads every pack and level. Throws `InputError` unless at least one can be read.
[[nodiscard]] Parcel parse_parcel(std::string_view bytes);

using LevelOrPacks = std::variant<LoadedLevel, Parcel>;

/// Reads a text for a command that takes either one level or packs. A text without packs gives its first
/// level, exactly as `parse_level` does. A text with packs gives a parcel that has at least one. Throws
/// `InputError` if that first level, or every pack, is unreadable.
[[nodiscard]] LevelOrPacks parse_level_or_packs(std::string_view bytes);

using ProgressOrParcel = std::variant<Progress, Parcel>;

/// Reads a text that the player imports. A save gives its progress, and any other text is read as by
/// `parse_parcel`. Throws `InputError`.
[[nodiscard]] ProgressOrParcel parse_import(std::string_view bytes);

/// Throws `InputError` unless at least one of the parcel's packs has a level to play. The parcel must have a
/// pack.
void require_playable_pack(const Parcel& parcel);

} // namespace refract
