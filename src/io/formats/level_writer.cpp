#include "readers.hpp"

#include "refract/core/keywords.hpp"
#include "refract/io/json_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

// Writes level files. Fingerprints are hashes of this text, so the way existing keys are written must never
// change, and a new key must be left out when it has its default value.
namespace refract {
namespace {

using Lines = std::vector<std::string>;

std::string key(std::string_view name, std::string_view word) {
    return fmt::format(R"(, "{}": "{}")", name, word);
}

std::string flag(std::string_view name, bool value, bool fallback = false) {
    return value == fallback ? "" : fmt::format(R"(, "{}": {})", name, value);
}

std::string turn_flags(const auto& piece) {
    return flag("turnable", piece.turnable) + flag("drifts", piece.drifts);
}

std::string list_on_one_line(const Lines& texts) {
    return fmt::format("[{}]", fmt::join(mapped(texts, json_string), ", "));
}

std::string list_of_lines(const Lines& lines) {
    return lines.empty() ? "[]" : fmt::format("[\n    {}\n  ]", fmt::join(lines, ",\n    "));
}

/// Returns the key "color" or "colors" of an emitter or a receiver.
std::string color_key(const auto& piece) {
    Lines colors;
    for (std::size_t index = 0; index < piece.cases.size(); ++index) {
        colors.emplace_back(keyword(piece.cases[index]));
    }
    return colors.empty() ? key("color", keyword(piece.color)) : R"(, "colors": )" + list_on_one_line(colors);
}

std::string keys_of(const Optic& optic) {
    return std::visit(
        Overloaded{
            [](Emitter emitter) { return color_key(emitter) + key("facing", keyword(emitter.facing)); },
            [](Receiver receiver) { return color_key(receiver) + flag("absorbs", receiver.absorbs); },
            [](Mirror mirror) {
                return key("slope", keyword(mirror.slope)) + (mirror.fine ? R"(, "step": 45)" : "") +
                       turn_flags(mirror) + flag("active", mirror.active, true) +
                       flag("flipped", mirror.flipped) + flag("switchable", mirror.switchable);
            },
            [](Prism prism) { return key("facing", keyword(prism.facing)) + turn_flags(prism); },
            [](Filter filter) { return key("color", keyword(filter.color)); },
            [](HalfMirror half) { return key("slope", keyword(half.slope)) + turn_flags(half); },
            [](Dichroic dichroic) {
                return key("color", keyword(dichroic.color)) + key("slope", keyword(dichroic.slope)) +
                       turn_flags(dichroic);
            },
            [](Shutter shutter) { return key("axis", keyword(shutter.slope)) + turn_flags(shutter); },
            [](Featureless auto) { return std::string{}; },
        },
        optic);
}

void add_pieces(const Level& level, Cell cell, Lines& lines) {
    const auto add = [&](std::string_view type, std::string_view keys = {}) {
        lines.push_back(fmt::format(R"({{"at": "{}", "type": "{}"{}}})", name_of(cell), type, keys));
    };
    const Tile& tile = level.board[cell];
    if (tile.terrain == Terrain::Socket || tile.terrain == Terrain::Portal) {
        const auto exit = level.exit_of(cell);
        add(keyword(tile.terrain), exit ? key("to", name_of(*exit)) : "");
    }
    if (const auto wires = level.wires.find(cell); wires != level.wires.end()) {
        add("plate", R"(, "wired": )" + list_on_one_line(mapped(wires->second, name_of)));
    }
    if (tile.item == Item::Enemy) {
        add("enemy");
    } else if (tile.item != Item::None) {
        add("key", fmt::format(R"(, "number": {})", tile.item == Item::Key1 ? 1 : 2));
    }
    if (tile.carrier != Carrier::None) {
        add(keyword(tile.carrier), tile.carrier == Carrier::Barrel ? "" : key("ways", keyword(tile.ways)));
    }
    if (tile.has_optic()) {
        add(keyword(tile.optic), keys_of(tile.optic));
    }
    if (level.character == cell) {
        add("character");
    }
}

std::string stock_line(const Stock& stock) {
    const auto color = color_of(stock.piece);
    return fmt::format(R"({{"type": "{}"{}, "count": {}}})", keyword(stock.piece),
                       color ? key("color", keyword(*color)) : "", stock.count);
}

/// Returns the rows of "terrain", or no rows if every cell has the floor's symbol.
Lines terrain_rows(const Board& board) {
    Lines rows(static_cast<std::size_t>(board.size().height));
    bool is_all_floor = true;
    for (const Cell cell : board.cells()) {
        const char symbol = terrain_symbols[static_cast<std::size_t>(board[cell].terrain)];
        rows[static_cast<std::size_t>(cell.row())] += symbol;
        is_all_floor = is_all_floor && symbol == terrain_symbols.front();
    }
    return is_all_floor ? Lines{} : mapped(rows, json_string);
}

} // namespace

std::string write_level(const Level& level) {
    Lines members;
    const auto add = [&members](std::string_view name, const auto& value) {
        members.push_back(fmt::format(R"(  "{}": {})", name, value));
    };
    add("format", format_needed(level));
    add("name", json_string(level.name));
    for (const auto& [name, text] :
         {std::pair{"identity", &level.identity}, std::pair{"author", &level.author},
          std::pair{"story", &level.story}, std::pair{"lesson", &level.lesson}}) {
        if (!text->empty()) {
            add(name, json_string(*text));
        }
    }
    if (level.look) {
        add("look", json_string(keyword(*level.look)));
    }
    add("size", fmt::format("[{}, {}]", level.size().width, level.size().height));
    if (level.drift_period) {
        add("drift_seconds", fmt::format("{:.7g}", static_cast<double>(level.drift_period->count()) / 1000));
    }
    if (const Lines rows = terrain_rows(level.board); !rows.empty()) {
        add("terrain", list_of_lines(rows));
    }
    Lines pieces;
    for (const Cell cell : level.board.cells()) {
        add_pieces(level, cell, pieces);
    }
    add("pieces", list_of_lines(pieces));
    if (level.has_tray()) {
        add("tray", list_of_lines(mapped(level.tray, stock_line)));
        if (level.is_build) {
            add("build", true);
        }
    }
    if (!level.hint.empty()) {
        add("hint", json_string(level.hint));
    }
    if (!level.solution.empty()) {
        add("solution", list_on_one_line(mapped(level.solution, to_text)));
    }
    return fmt::format("{{\n{}\n}}\n", fmt::join(members, ",\n"));
}

} // namespace refract
