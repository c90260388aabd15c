#pragma once

#include <functional>
#include <optional>
#include <string>

namespace refract::app {

struct FontFile {
    /// In UTF-8.
    std::string path;
    /// Which of the file's faces.
    long index = 0;

    friend auto operator<=>(const FontFile&,
                            const FontFile&) = default; // NOLINT(modernize-use-nullptr): a false alarm.
};

/// Gives the font that the system would show a letter in, if it has one. Chinese and Japanese share letters
/// but draw them differently, so it is also told the game's language, like "zh-Hans".
using FontFinder = std::function<std::optional<FontFile>(char32_t letter, const std::string& language)>;

/// May read the system's list of fonts, and so is best left until one is needed.
[[nodiscard]] FontFinder system_font_finder();

} // namespace refract::app
