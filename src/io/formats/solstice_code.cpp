// Imports Solstice Crypt codes. Such a code is a JSON object in base64, with no marker, length or checksum,
// so it is recognized by the way that it starts.

#include "json_outline.hpp"
#include "readers.hpp"

#include "refract/core/keywords.hpp"
#include "refract/core/text.hpp"
#include "refract/io/json_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace refract {
namespace {

constexpr int largest_grid = 20;
constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The kinds of cell in Solstice Crypt, in the order of `solstice_words`.
enum class SolsticeType : std::uint8_t { Empty, Emitter, Filter, Receiver, Wall, Mirror, Splitter, Portal };

constexpr std::array<std::string_view, 8> solstice_words{"empty", "emitter", "filter",   "receiver",
                                                         "wall",  "mirror",  "splitter", "portal"};

/// Decodes base64, skipping every other character: padding, and a message's spaces and punctuation.
std::string from_base64(std::string_view code) {
    std::string bytes;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char letter : code) {
        const std::size_t digit = base64_digits.find(letter);
        if (digit == std::string_view::npos) {
            continue;
        }
        bits = bits << 6U | static_cast<unsigned>(digit);
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count & 0xFFU);
        }
    }
    return bytes;
}

/// Returns the object that `json` starts with, or all of `json` if the object is not closed. A code does not
/// state its length, so the words that follow it in a message have been decoded along with it.
std::string_view first_object(std::string_view json) {
    BracketScanner scanner{json, BracketScanner::Counts::Braces};
    scanner.advance_to_close();
    return json.substr(0, scanner.position());
}

/// True if `code` starts with the base64 of an opening brace followed by a quote, a space or a line break.
bool starts_with_brace(std::string_view code) {
    return code.starts_with("eyJ") || code.starts_with("eyA") || code.starts_with("ewo") ||
           code.starts_with("ew0");
}

/// True if a whole quoted key follows the brace, which rules out ordinary words that start like a code.
bool has_first_key(std::string_view code) {
    constexpr std::size_t enough_digits = 40;
    const std::string json = lowercased(from_base64(code.substr(0, enough_digits)));
    const std::string_view key = trimmed(std::string_view{json}.substr(1));
    const std::size_t end = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz", 1);
    return key.starts_with('"') && end != std::string_view::npos && end > 1 && key[end] == '"';
}

JsonDocument parse_decoded(std::string_view json) {
    try {
        return JsonDocument{json};
    } catch (const InputError&) {
        throw InputError(tr("it is cut short or mistyped; copy the whole code again"));
    }
}

/// Returns the rest of `text` after the base64 digits that encode its first `bytes` bytes.
std::string_view skip_encoded_bytes(std::string_view text, std::size_t bytes) {
    for (std::size_t left = (4 * bytes + 2) / 3; left > 0 && !text.empty(); text.remove_prefix(1)) {
        left -= base64_digits.find(text.front()) != std::string_view::npos ? 1U : 0U;
    }
    return text;
}

Direction read_direction(JsonValue value) {
    if (!value.is_object()) {
        return parse_direction(value.text());
    }
    JsonObject step = value.object();
    const int x = step.integer("x", -1, 1, 0);
    const Cell offset{x, step.integer("y", -1, 1, 0)};
    for (const Direction direction : all_directions) {
        if (stepped({0, 0}, direction) == offset) {
            return direction;
        }
    }
    throw InputError(tr("expected a step along a row or a column"));
}

int read_quarter_turns(JsonValue value) {
    if (value.integer() % 90 != 0) {
        throw InputError(tr("expected a multiple of 90, found {found}", value.integer()));
    }
    return value.integer() / 90;
}

Tile read_tile(JsonObject& entry) {
    const auto type = static_cast<SolsticeType>(find_word(
        entry.required("type", &JsonValue::text), solstice_words, tr_in("kind of word in a file", "piece")));
    const auto color = static_cast<Color>(entry.integer("color", 0, 7, 0));
    const int quarters = entry.optional("angle", read_quarter_turns).value_or(0);
    const Direction heading = entry.optional("dir", read_direction).value_or(Direction::Right);
    const bool turnable = entry.flag("rotatable");
    const bool drifting = entry.flag("driftable");
    switch (type) {
    case SolsticeType::Empty: break;
    // An emitter without a color sends nothing and stops nothing.
    case SolsticeType::Emitter: return color == Color::None ? Tile{} : Tile{.optic = Emitter{color, heading}};
    case SolsticeType::Filter: return {.optic = Filter{color}};
    case SolsticeType::Receiver: return {.optic = Receiver{color, true}};
    case SolsticeType::Wall: return {.optic = Blocker{}};
    case SolsticeType::Mirror:
        return {.optic = Mirror{rotated(Slope::Slash, 2 * quarters), turnable, drifting}};
    case SolsticeType::Splitter:
        return {.optic = Prism{rotated(Direction::Right, quarters), turnable, drifting}};
    case SolsticeType::Portal: return {.terrain = Terrain::Portal};
    }
    return {};
}

/// Each portal leads to the first other one of its channel, in reading order.
void link_portals(Level& level, const Grid<int>& channels) {
    const std::vector<Cell> portals = cells_of(level.board, Terrain::Portal);
    for (const Cell portal : portals) {
        for (const Cell other : portals) {
            if (other != portal && channels[other] == channels[portal]) {
                level.exits.try_emplace(portal, other);
            }
        }
    }
}

LoadedLevel read_puzzle(JsonObject puzzle) {
    LoadedLevel loaded;
    Level& level = loaded.level;
    level.name = trimmed(puzzle.text("name"));
    level.story = trimmed(puzzle.text("quote"));
    const int side =
        puzzle.required("gridSize", [](JsonValue value) { return value.integer(1, largest_grid); });
    level.board = Board{{side, side}};
    level.drift_period = drift_period_from(puzzle.optional("driftDuration", &JsonValue::number).value_or(0));

    Grid<int> channels{level.size()};
    int number = 0;
    for (const JsonValue value : puzzle.required("grid", &JsonValue::list)) {
        const Phrase place = tr("cell {number} of the grid", ++number);
        at_location(place, [&] {
            JsonObject entry = value.object();
            const auto integer = [](JsonValue whole) { return whole.integer(); };
            const int x = entry.required("x", integer);
            const int y = entry.required("y", integer);
            if (x < 0 || y < 0 || x >= side || y >= side) {
                throw InputError(tr("x {x}, y {y} is off the {width}x{height} board", x, y, side, side));
            }
            level.board[{x, y}] = read_tile(entry);
            channels[{x, y}] = entry.optional("portalId", integer).value_or(1);
            for (const Phrase& warning : entry.unknown_keys()) {
                loaded.warnings.push_back(with_location(place, warning));
            }
        });
    }
    link_portals(level, channels);
    std::ranges::move(puzzle.unknown_keys(), std::back_inserter(loaded.warnings));
    return loaded;
}

/// Returns the offset of the first code in `text`, or `npos`.
std::size_t start_of_code(std::string_view text) {
    // A text that is a single word counts as a code even without a whole first key, so that a damaged code is
    // reported as one.
    if (starts_with_brace(text) && text.find_first_of(" .") == std::string_view::npos) {
        return 0;
    }
    for (std::size_t start = 0; start < text.size(); ++start) {
        if (const std::string_view rest = text.substr(start);
            starts_with_brace(rest) && has_first_key(rest)) {
            return start;
        }
    }
    return std::string_view::npos;
}

} // namespace

FoundLevels find_solstice_codes(std::string_view text) {
    FoundLevels found;
    for (std::size_t start = 0;
         found.size() <= max_levels_in_text && (start = start_of_code(text)) != std::string_view::npos;) {
        const std::string json{first_object(from_base64(text.substr(start)))};
        found.push_back({[json] {
            return at_location(tr("Solstice Crypt code"),
                               [&] { return read_puzzle(parse_decoded(json).root().object()); });
        }});
        text = skip_encoded_bytes(text.substr(start), json.size());
    }
    return found;
}

} // namespace refract
