#pragma once

#include "bit_stream.hpp"

#include <functional>
#include <string>

/// The outer layer that level codes and pack codes share. Its digits are the 62 ASCII letters and numerals.
namespace refract {

/// The result of checking the text at a marker: either an intact code, or the reason why it is not one.
struct CodeCandidate {
    /// The code without any characters between its digits. It is empty if the code is damaged.
    std::string code{};
    /// The number of bytes that an intact code spans in the text, including characters between its digits.
    std::size_t text_size = 0;
    /// What is wrong with the code. It is empty if the code is intact.
    Phrase fault{};
    /// False if no valid header follows the marker, in which case this may be an ordinary word.
    bool has_header = true;
};

/// Wraps bits into one word of letters and digits that survives chat, mail and word processors: a marker, a
/// version, a length, a check of those two, the contents and a checksum. Only the contents may differ between
/// versions, so that any release can tell a newer code from a damaged one. docs/share-codes.md has the
/// format.
struct CodeEnvelope {
    std::string_view marker;
    /// The number of digits in the length field.
    std::size_t length_size = 0;
    int newest_version = 0;

    /// Returns the code that holds `contents`.
    [[nodiscard]] std::string encode(int version, Bits contents) const;
    /// True if `text` starts with the marker, even one that is broken across lines.
    [[nodiscard]] bool starts_with_marker(std::string_view text) const;
    /// Checks the code that `text` starts with, skipping any characters between its digits. `text` must start
    /// with the marker. The fault tells a truncated code from a mistyped one reliably only if the text has
    /// been `unwrapped`.
    [[nodiscard]] CodeCandidate examine(std::string_view text) const;
    /// Calls `read` with a candidate's contents and version. Throws `InputError` if the code is damaged or
    /// too new, or if `read` leaves more than padding unread.
    void decode(const CodeCandidate& candidate, const std::function<void(BitReader&, int)>& read) const;

    [[nodiscard]] std::size_t header_size() const { return marker.size() + 1 + length_size + 1; }
};

/// A search stops after this many damaged codes. Checking one may read the whole text, so a text full of
/// markers would otherwise take quadratic time.
inline constexpr int max_damaged_codes = 16;

/// Returns `text` without line breaks, the indents and reply marks after them, or invisible characters, so
/// that a wrapped code is one word again.
[[nodiscard]] std::string unwrapped(std::string_view text);

} // namespace refract
