#pragma once

#include "refract/io/pack_file.hpp"

namespace refract {

inline constexpr std::size_t max_packs_in_text = 100;

/// All that a file or a text holds, as files or as codes, whatever words stand around them.
struct Parcel {
    std::vector<LoadedPack> packs{};
    /// Those that are in no pack.
    std::vector<LoadedLevel> levels{};
};

/// Finds at least one pack or level, or else throws `InputError`. A part that cannot be read is a warning on
/// the first that can. No level is solved.
[[nodiscard]] Parcel parse_parcel(std::string_view bytes);

} // namespace refract
