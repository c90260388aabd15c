#pragma once

#include <string>
#include <vector>

namespace refract::app {

/// A stretch of a line that has one script and one direction, and so can be shaped in one go.
struct TextRun {
    /// In the order in which they are read. Each has its accents with it.
    std::vector<std::u32string> letters{};
    bool is_right_to_left = false;
    /// An ISO 15924 code.
    std::string script{};
};

/// From left to right, by Unicode's rules for mixed directions.
[[nodiscard]] std::vector<TextRun> text_runs(std::string_view line);

/// Whether a paragraph reads from the right, which its first letter decides.
[[nodiscard]] bool reads_right_to_left(std::string_view text);

/// An unseen mark keeps a line that starts in the other direction in step with its paragraph.
[[nodiscard]] inline std::string line_of_paragraph(std::string_view line, bool is_right_to_left) {
    const char* const mark = is_right_to_left ? "\u200F" : "\u200E";
    return (reads_right_to_left(line) == is_right_to_left ? "" : mark) + std::string{line};
}

} // namespace refract::app
