#pragma once

#include <string>
#include <vector>

namespace refract::app {

/// The ISO 15924 code of a letter's script if that is written right to left, and otherwise null.
[[nodiscard]] const char* right_to_left_script(char32_t letter);

/// The pieces of a line that are set one after another, from the left. Words in a right-to-left script
/// make one piece, since they must be shaped together. The rest is whole too, unless `by_letter`.
[[nodiscard]] std::vector<std::string> text_runs(std::string_view text, bool by_letter);

} // namespace refract::app
