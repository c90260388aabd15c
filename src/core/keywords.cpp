#include "refract/core/keywords.hpp"

#include "refract/core/input_error.hpp"
#include "refract/core/text.hpp"
#include "refract/core/tray.hpp"

namespace refract {

std::string name_of(Cell cell) {
    return static_cast<char>('A' + cell.x) + std::to_string(cell.y + 1);
}

Cell parse_cell(std::string_view text) {
    const std::string name = lowercased(trimmed(text));
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') {
        const auto row = to_number(std::string_view{name}.substr(1));
        if (row && *row >= 1 && *row <= max_board_side) {
            return {name[0] - 'a', *row - 1};
        }
    }
    throw InputError(tr("{text} is not a cell; cells run from A1 to Z26", in_quotes(text)));
}

Color parse_color(std::string_view text) {
    return static_cast<Color>(find_word(text, keywords<Color>, tr_in("kind of word in a file", "color")));
}

Direction parse_direction(std::string_view text) {
    return static_cast<Direction>(
        find_word(text, keywords<Direction>, tr_in("kind of word in a file", "direction")));
}

Slope parse_slope(std::string_view text) {
    constexpr std::string_view slope_symbols = "|/-\\";
    const std::string_view word = trimmed(text);
    if (word.size() == 1 && slope_symbols.find(word) != std::string_view::npos) {
        return static_cast<Slope>(slope_symbols.find(word));
    }
    return static_cast<Slope>(find_word(text, keywords<Slope>, tr_in("kind of word in a file", "slope")));
}

Optic parse_tray_type(std::string_view text) {
    std::vector<Optic> kinds;
    for (const Optic& kind : optic_kinds) {
        if (const auto stocked = as_stocked(kind)) {
            kinds.push_back(*stocked);
        }
    }
    return kinds[find_word(text, mapped(kinds, keyword<Optic>),
                           tr_in("kind of word in a file", "tray piece"))];
}

Ways parse_ways(std::string_view text) {
    return static_cast<Ways>(
        find_word(text, keywords<Ways>, tr_in("kind of word in a file", "set of directions")));
}

Look parse_look(std::string_view text) {
    return static_cast<Look>(find_word(text, keywords<Look>, tr_in("kind of word in a file", "look")));
}

} // namespace refract
