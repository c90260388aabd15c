#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

/// Finds where the parts of a JSON text begin and end, without parsing them. The text may be malformed, so a
/// reader can cut out each level of a pack or a message and lose only the level that has a syntax error.
/// All sizes and offsets are in bytes.
namespace refract {

/// Returns the number of line feeds in `text`.
[[nodiscard]] inline std::size_t count_lines(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n'));
}

/// Returns the offset just past the first `end` at or after `from`, or the size of `text` if there is none.
[[nodiscard]] std::size_t offset_past(std::string_view text, std::string_view end, std::size_t from);

/// Returns the size of the comment that `text` starts with, or 0 if it does not start with a comment.
[[nodiscard]] std::size_t comment_size(std::string_view text);

/// Returns the size, with both quotes, of the string that `text` starts with. A string that is not closed
/// ends after the next line feed.
[[nodiscard]] std::size_t string_size(std::string_view text);

/// Matches the brackets of the list or object that a text starts with, ignoring any in strings and comments.
class BracketScanner {
public:
    /// Which brackets are counted. Counting only braces finds the end of an object even if a square bracket
    /// inside it is missing.
    enum class Counts : std::uint8_t { Braces, AllBrackets };

    /// `text` must outlive the scanner.
    BracketScanner(std::string_view text, Counts counts) : text_(text), counts_(counts) {}

    /// Moves past the next closing bracket that leaves none open. Returns false, with the position at the end
    /// of the text, if there is no such bracket. A caller that finds that the bracket closed too early may
    /// call this again.
    bool advance_to_close();

    [[nodiscard]] std::size_t position() const { return position_; }

private:
    std::string_view text_;
    Counts counts_;
    std::size_t position_ = 0;
    int depth_ = 0;
};

/// Throws `InputError` if a string runs past the end of its line, as happens when a mail program wraps a long
/// line. `lines_before` is added to the line number in the message.
void require_unbroken_strings(std::string_view text, std::size_t lines_before);

/// Returns the first `max_count` items of the list that `text` starts with. For an object it returns the keys
/// and values, alternating.
[[nodiscard]] std::vector<std::string_view> json_elements(std::string_view text, std::size_t max_count);

/// Returns the text of the value under `key`, which must be normalized, in the object that `text` starts
/// with. The result is empty if `text` starts with no object, or if the key is not among its first hundred.
[[nodiscard]] std::string_view find_json_member(std::string_view text, std::string_view key);

} // namespace refract
