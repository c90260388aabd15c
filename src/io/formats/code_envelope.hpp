#pragma once

#include "bit_stream.hpp"

#include <functional>
#include <string>

namespace refract {

/// What was found after one marker.
struct CodeCandidate {
    /// Its digits alone, if it is sound.
    std::string code{};
    /// How much of the text a sound code takes, with whatever stands between its digits.
    std::size_t text_size = 0;
    /// Empty if the code is sound.
    Phrase fault{};
    /// Without one, it may be just a word that has the marker in it.
    bool has_header = true;
};

/// Wraps bits into one word of letters and digits that survives chat, mail and word processors: a marker, a
/// version, a length, a check of those two, the contents and a checksum. Only the contents may differ between
/// versions, so that any release can tell a newer code from a damaged one. docs/share-codes.md has the
/// format.
struct CodeEnvelope {
    std::string_view marker;
    /// How many digits the length has.
    std::size_t length_size = 0;
    int newest_version = 0;

    [[nodiscard]] std::string encode(int version, Bits contents) const;
    /// True if `text` starts with the marker, even one that is broken across lines.
    [[nodiscard]] bool starts_with_marker(std::string_view text) const;
    /// `text` starts with the marker. A cut is told from a slip only if the text is `unwrapped`.
    [[nodiscard]] CodeCandidate examine(std::string_view text) const;
    /// Gives the contents and their version to `read`, which must take all of them. Throws `InputError`.
    void decode(const CodeCandidate& candidate, const std::function<void(BitReader&, int)>& read) const;

    [[nodiscard]] std::size_t header_size() const { return marker.size() + 1 + length_size + 1; }
};

/// A search gives up after so many. Each may read the whole text, so a text full of markers must not get a
/// try for each.
inline constexpr int max_damaged_codes = 16;

/// `text` without line breaks and invisible characters, so that a code is one word again.
[[nodiscard]] std::string unwrapped(std::string_view text);

} // namespace refract
