#pragma once

#include "refract/core/phrase.hpp"
#include "refract/core/unicode.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// String helpers for parsing input and for reporting errors in it.
namespace refract {

/// Returns the text without leading and trailing spaces, tabs and line breaks.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Lowercases ASCII letters only, whatever the locale. It is meant for comparing keywords.
[[nodiscard]] std::string lowercased(std::string_view text);

/// Splits the text at any of the characters in `separators`. Parts are trimmed, and empty ones are dropped.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Parses the whole of `text` as a decimal integer. Returns nothing if it is not one, or does not fit an
/// `int`.
[[nodiscard]] std::optional<int> to_number(std::string_view text);

/// Returns the 64-bit FNV-1a hash. It is the same on every platform and in every release, so it may be
/// stored.
[[nodiscard]] std::uint64_t stable_hash(std::string_view text);

/// Prepares input for use in a message: makes it printable, shortens it if it is long, and puts it in quotes.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// Returns the word that `typed` is most likely a misspelling of, or nothing if no word is close.
[[nodiscard]] std::optional<std::string_view> nearest_word(std::string_view typed,
                                                           std::span<const std::string_view> words);

/// Returns the index of `typed`, in any letter case, among the lowercase `words`. If it is not there, throws
/// an `InputError` that suggests what was meant. `noun` names the kind of word in that message, such as
/// "color".
std::size_t find_word(std::string_view typed, std::span<const std::string_view> words, const Phrase& noun);

} // namespace refract
