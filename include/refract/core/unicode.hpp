#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Text as people write it, in UTF-8. All of this is libunistring's work.
namespace refract {

/// Throws `InputError`, naming the line, unless `text` is valid.
void require_utf8(std::string_view text);

/// UTF-8 without a byte-order mark, from UTF-8 or UTF-16. Throws `InputError` for anything else.
[[nodiscard]] std::string decode_text(std::string_view bytes);

/// What is not valid becomes U+FFFD.
[[nodiscard]] std::u32string code_points(std::string_view text);
[[nodiscard]] std::string from_code_points(std::u32string_view letters);

/// Replaces control characters and broken UTF-8, so that text from a file cannot drive a terminal.
[[nodiscard]] std::string printable(std::string_view text);
/// True for a tab, and for spaces of any width.
[[nodiscard]] bool is_space(char32_t letter);
/// True for spaces, line ends and marks that only steer the layout.
[[nodiscard]] bool is_blank(char32_t letter);
/// In bytes, of the first letter of `text` if that is blank; otherwise 0.
[[nodiscard]] std::size_t blank_size(std::string_view text);

[[nodiscard]] std::string in_capitals(std::string_view text);
/// A letter of a script that has no capitals.
[[nodiscard]] bool is_caseless(char32_t letter);
/// With its first letter a capital.
[[nodiscard]] std::string capitalized(std::string_view text);

/// The offset after each letter as a reader counts them, accents and all.
[[nodiscard]] std::vector<std::size_t> letter_ends(std::string_view text);
/// As many whole letters from its start as fit.
[[nodiscard]] std::string_view within_bytes(std::string_view text, std::size_t most_bytes);
/// The offset after each word, each space and each mark of punctuation.
[[nodiscard]] std::vector<std::size_t> word_ends(std::string_view text);
/// The offsets at which a new line may start.
[[nodiscard]] std::vector<std::size_t> line_starts(std::string_view text);

} // namespace refract
