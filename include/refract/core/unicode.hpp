#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Unicode operations on UTF-8 text, built on libunistring. All offsets and sizes are in bytes.
namespace refract {

/// Throws `InputError`, with the line number, unless `text` is valid UTF-8.
void require_utf8(std::string_view text);

/// Converts the contents of a UTF-8 or UTF-16 file to UTF-8 without a byte-order mark. Throws `InputError` if
/// the bytes are valid in neither encoding.
[[nodiscard]] std::string decode_text(std::string_view bytes);

/// Decodes UTF-8. Each invalid sequence becomes U+FFFD.
[[nodiscard]] std::u32string code_points(std::string_view text);
[[nodiscard]] std::string from_code_points(std::u32string_view letters);

/// Replaces control characters with spaces and invalid UTF-8 with U+FFFD, so that text from a file cannot
/// send commands to a terminal.
[[nodiscard]] std::string printable(std::string_view text);
/// True for a tab, and for spaces of any width.
[[nodiscard]] bool is_space(char32_t letter);
/// True for spaces, line breaks, and other control or formatting characters.
[[nodiscard]] bool is_blank(char32_t letter);
/// Returns the size of the first code point of `text` if `is_blank` holds for it, and 0 otherwise.
[[nodiscard]] std::size_t blank_size(std::string_view text);

[[nodiscard]] std::string uppercased(std::string_view text);
/// Returns the text with its first code point in title case. A text that starts with a quotation mark or
/// other punctuation is returned unchanged.
[[nodiscard]] std::string capitalized(std::string_view text);

/// Returns the offset after each grapheme cluster, which is a letter together with its accents.
[[nodiscard]] std::vector<std::size_t> grapheme_ends(std::string_view text);
/// Returns the longest prefix that fits in `most_bytes` and does not split a grapheme cluster.
[[nodiscard]] std::string_view truncated_to_bytes(std::string_view text, std::size_t most_bytes);
/// Returns the offset after each word, space and punctuation mark.
[[nodiscard]] std::vector<std::size_t> word_ends(std::string_view text);
/// Returns the offsets at which the text may be wrapped onto a new line. They do not include 0, the end of
/// the text, or the breaks that a line feed forces.
[[nodiscard]] std::vector<std::size_t> line_starts(std::string_view text);

} // namespace refract
