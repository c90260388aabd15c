#pragma once

#include <string>
#include <vector>

/// Splits a line of UTF-8 text by direction (with FriBidi) and by script (with HarfBuzz). Here a "letter" is
/// a grapheme cluster: a base character together with its accents.
namespace refract::app {

/// A part of a line that has one script and one direction, and so can be shaped as a unit.
struct TextRun {
    /// The letters in reading order, each as its code points.
    std::vector<std::u32string> letters{};
    bool is_right_to_left = false;
    /// The ISO 15924 code of the script, or empty if the run has only digits, spaces and punctuation.
    std::string script{};
};

/// Returns the runs of `line` in visual order, from left to right, by Unicode's bidirectional algorithm.
[[nodiscard]] std::vector<TextRun> text_runs(std::string_view line);

/// Returns true if the paragraph `text` reads from right to left. Its first strongly directional letter
/// decides.
[[nodiscard]] bool reads_right_to_left(std::string_view text);

/// Returns `line`, with an invisible direction mark in front if it would otherwise be laid out in the
/// opposite direction to its paragraph.
[[nodiscard]] inline std::string line_of_paragraph(std::string_view line, bool is_right_to_left) {
    const char* const mark = is_right_to_left ? "\u200F" : "\u200E";
    return (reads_right_to_left(line) == is_right_to_left ? "" : mark) + std::string{line};
}

} // namespace refract::app
