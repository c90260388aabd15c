#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

/// Finds where the parts of a JSON text begin and end, without reading them. So a part that is wrong need not
/// cost the others.
namespace refract {

[[nodiscard]] inline std::size_t count_lines(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

/// How far `end` reaches from the start of `text`; all the way if it is not there.
[[nodiscard]] std::size_t offset_past(std::string_view text, std::string_view end, std::size_t from);

/// Of the comment that `text` starts with, if any.
[[nodiscard]] std::size_t comment_size(std::string_view text);

/// Of the string that `text` starts with. One that is not closed ends with its line.
[[nodiscard]] std::size_t string_size(std::string_view text);

/// Throws `InputError` if a string runs past the end of its line, which is what a mail program does to a long
/// one. Lines are counted as if so many came before the text.
void require_unbroken_strings(std::string_view text, std::size_t lines_before);
/// The items of the list that `text` starts with; or of such an object, its keys and values in turn.
[[nodiscard]] std::vector<std::string_view> json_elements(std::string_view text, std::size_t most);

/// Of the object that `text` starts with. Empty if it has no such key among its first hundred.
[[nodiscard]] std::string_view find_json_member(std::string_view text, std::string_view key);

} // namespace refract
