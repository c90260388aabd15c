#pragma once

#include <functional>
#include <optional>
#include <string>

/// Finds a font of the operating system for a letter that the game's own fonts lack. There is one
/// implementation for each system: fontconfig, DirectWrite and CoreText.
namespace refract::app {

/// Identifies one face of a font file.
struct FontFile {
    /// The path is in UTF-8.
    std::string path;
    /// The index of the face, for a file that holds several.
    long index = 0;

    friend auto operator<=>(const FontFile&,
                            const FontFile&) = default; // NOLINT(modernize-use-nullptr): a false alarm.
};

/// Returns the font that the system would draw `letter` in, or nothing if it has none. `language` is a code
/// like "zh-Hans". It matters because Chinese and Japanese share letters but draw them differently.
using FontFinder = std::function<std::optional<FontFile>(char32_t letter, const std::string& language)>;

/// Returns this system's finder. The call may read the list of installed fonts, which is slow, so put it off
/// until a font is needed.
[[nodiscard]] FontFinder system_font_finder();

} // namespace refract::app
