#include "gfx/text_runs.hpp"

#include "refract/core/functional.hpp"
#include "refract/core/unicode.hpp"

#include <fribidi.h>
#include <hb.h>

#include <map>

namespace refract::app {
namespace {

/// Accents beyond this limit are dropped, because shaping takes quadratic time in their number. No language
/// needs more (see Unicode Standard Annex 15).
constexpr std::size_t most_code_points_per_letter = 31;

/// The result of Unicode's bidirectional algorithm for one line.
struct BidiOrder {
    FriBidiParType direction = FRIBIDI_PAR_ON;
    /// The visual position of each code point.
    std::vector<FriBidiStrIndex> places;
    /// The embedding level of each code point. Odd levels read from right to left.
    std::vector<FriBidiLevel> levels;

    explicit BidiOrder(const std::u32string& text) : places(text.size()), levels(text.size()) {
        const std::vector<FriBidiChar> points{text.begin(), text.end()};
        if (!points.empty() &&
            fribidi_log2vis(points.data(), static_cast<FriBidiStrIndex>(points.size()), &direction, nullptr,
                            places.data(), nullptr, levels.data()) == 0) {
            throw std::bad_alloc{};
        }
    }
};

/// Returns the ISO 15924 code of the letter's script. It is empty for digits, punctuation and accents, which
/// can join a run of any script.
std::string script_of(char32_t letter) {
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), letter);
    std::string code(4, ' ');
    hb_tag_to_string(hb_script_to_iso15924_tag(script), code.data());
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED ? "" : code;
}

} // namespace

std::vector<TextRun> text_runs(std::string_view line) {
    const BidiOrder ordering{code_points(line)};
    std::map<FriBidiStrIndex, TextRun> by_place;
    TextRun* run = nullptr;
    FriBidiLevel level = 0;
    std::size_t start = 0;
    std::size_t index = 0;
    for (const std::size_t end : grapheme_ends(line)) {
        const std::u32string letter = code_points(line.substr(start, end - start));
        const std::string script = script_of(letter.front());
        if (run == nullptr || level != ordering.levels.at(index) ||
            (!script.empty() && !run->script.empty() && script != run->script)) {
            level = ordering.levels.at(index);
            run = &by_place[ordering.places.at(index)];
            run->is_right_to_left = level % 2 == 1;
        }
        if (!script.empty()) {
            run->script = script;
        }
        run->letters.push_back(letter.substr(0, most_code_points_per_letter));
        start = end;
        index += letter.size();
    }
    return mapped(by_place, [](const auto& entry) { return entry.second; });
}

bool reads_right_to_left(std::string_view text) {
    return BidiOrder{code_points(text)}.direction == FRIBIDI_PAR_RTL;
}

} // namespace refract::app
