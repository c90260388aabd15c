#pragma once

#include "refract/core/phrase.hpp"
#include "refract/core/unicode.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace refract {

[[nodiscard]] std::string_view trimmed(std::string_view text);

/// For comparing keywords, which are ASCII and the same in every locale.
[[nodiscard]] std::string lowercased(std::string_view text);

/// The trimmed, non-empty parts between any of `separators`.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The whole of `text` as a decimal number.
[[nodiscard]] std::optional<int> to_number(std::string_view text);

/// FNV-1a: the same on every platform, and in every release.
[[nodiscard]] std::uint64_t lasting_hash(std::string_view text);

/// Printable, shortened and in quotes: input as a message shows it.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// The word that `typed` is most likely a misspelling of, if any is close.
[[nodiscard]] std::optional<std::string_view> nearest_word(std::string_view typed,
                                                           std::span<const std::string_view> words);

/// The index of `typed` among `words`, in any letter case. Throws `InputError`, calling the word a `noun`.
std::size_t find_word(std::string_view typed, std::span<const std::string_view> words, const Phrase& noun);

} // namespace refract
