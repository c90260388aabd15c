#include "gfx/text_runs.hpp"

#include "refract/core/utf8.hpp"

#include <algorithm>

namespace refract::app {

const char* right_to_left_script(char32_t letter) {
    if (letter >= 0x590 && letter <= 0x5FF) {
        return "Hebr";
    }
    return letter >= 0x600 && letter <= 0x6FF ? "Arab" : nullptr;
}

std::vector<std::string> text_runs(std::string_view text, bool by_letter) {
    // Nearly all text is this, and some is measured many times a frame.
    if (!by_letter && std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        return {std::string{text}};
    }
    const std::u32string letters = code_points(text);
    const auto runs_left = [&letters](std::size_t index) {
        return index < letters.size() && right_to_left_script(letters[index]) != nullptr;
    };
    std::vector<std::string> runs;
    bool was_leftward = false;
    for (std::size_t index = 0; index < letters.size(); ++index) {
        const bool is_leftward =
            runs_left(index) || (letters[index] == U' ' && was_leftward && runs_left(index + 1));
        if (runs.empty() || is_leftward != was_leftward || (by_letter && !is_leftward)) {
            runs.emplace_back();
        }
        runs.back() += to_utf8(letters[index]);
        was_leftward = is_leftward;
    }
    return runs;
}

} // namespace refract::app
