#include "refract/core/keywords.hpp"

#include "refract/core/input_error.hpp"
#include "refract/core/text.hpp"

namespace refract {
namespace {

template <std::size_t Count>
using Words = std::array<std::string_view, Count>;

constexpr Words<8> color_words{"none", "red", "green", "yellow", "blue", "magenta", "cyan", "white"};
constexpr Words<4> direction_words{"right", "down", "left", "up"};
constexpr Words<4> slope_words{"vertical", "slash", "horizontal", "backslash"};
constexpr std::string_view slope_symbols = "|/-\\";
constexpr Words<8> ways_words{"right", "down", "left", "up", "horizontal", "vertical", "any", "none"};
constexpr Words<4> carrier_words{"nothing", "barrel", "cart", "lift"};
constexpr Words<4> item_words{"nothing", "key", "key", "enemy"};
constexpr auto optic_words = std::to_array<std::string_view>(
    {"nothing", "emitter", "receiver", "mirror", "splitter", "glass", "blocker", "prism", "filter"});
static_assert(optic_words.size() == optic_kinds.size());

} // namespace

std::string name_of(Cell cell) {
    return static_cast<char>('A' + cell.x) + std::to_string(cell.y + 1);
}

std::string_view keyword(Color color) {
    return color_words.at(static_cast<std::size_t>(color));
}

std::string_view keyword(Direction direction) {
    return direction_words.at(static_cast<std::size_t>(direction));
}

std::string_view keyword(Slope slope) {
    return slope_words.at(static_cast<std::size_t>(slope));
}

std::string_view keyword(Ways ways) {
    return ways_words.at(static_cast<std::size_t>(ways));
}

std::string_view keyword(Carrier carrier) {
    return carrier_words.at(static_cast<std::size_t>(carrier));
}

std::string_view keyword(Item item) {
    return item_words.at(static_cast<std::size_t>(item));
}

std::string_view keyword(Terrain terrain) {
    switch (terrain) {
    case Terrain::Floor: return "floor";
    case Terrain::Socket: return "socket";
    case Terrain::Portal: return "portal";
    case Terrain::Wall: return "wall";
    case Terrain::Pane: return "pane";
    case Terrain::Void: return "void";
    case Terrain::Sand: return "sand";
    case Terrain::ClosedGate:
    case Terrain::OpenGate: return "gate";
    case Terrain::ArmedTrap:
    case Terrain::IdleTrap: return "trap";
    case Terrain::Plate: return "plate";
    case Terrain::Lock1:
    case Terrain::Lock2: return "lock";
    case Terrain::OneWayRight:
    case Terrain::OneWayDown:
    case Terrain::OneWayLeft:
    case Terrain::OneWayUp: return "one-way";
    case Terrain::Finish: return "finish";
    case Terrain::Generator: return "generator";
    case Terrain::Collector: return "collector";
    }
    return {};
}

std::string_view keyword(const Optic& optic) {
    return optic_words.at(optic.index());
}

Cell parse_cell(std::string_view text) {
    const std::string name = lowercased(trimmed(text));
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') {
        const auto row = to_number(std::string_view{name}.substr(1));
        if (row && *row >= 1 && *row <= max_board_side) {
            return {name[0] - 'a', *row - 1};
        }
    }
    throw InputError(in_quotes(text) + " is not a cell; cells run from A1 to Z26");
}

Color parse_color(std::string_view text) {
    return static_cast<Color>(find_word(text, color_words, "color"));
}

Direction parse_direction(std::string_view text) {
    return static_cast<Direction>(find_word(text, direction_words, "direction"));
}

Slope parse_slope(std::string_view text) {
    const std::string_view word = trimmed(text);
    if (word.size() == 1 && slope_symbols.find(word) != std::string_view::npos) {
        return static_cast<Slope>(slope_symbols.find(word));
    }
    return static_cast<Slope>(find_word(text, slope_words, "slope"));
}

Ways parse_ways(std::string_view text) {
    return static_cast<Ways>(find_word(text, ways_words, "set of directions"));
}

} // namespace refract
