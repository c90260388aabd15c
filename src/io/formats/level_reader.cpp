// Reads level files. The format is in docs/level-format.md.

#include "readers.hpp"

#include "refract/core/keywords.hpp"
#include "refract/core/text.hpp"
#include "refract/core/tray.hpp"
#include "refract/io/json_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace refract {
namespace {

/// The types of piece that are not optics.
enum class Type : std::uint8_t { Socket, Portal, Barrel, Cart, Lift, Plate, Key, Enemy, Character };

/// Returns the words that "type" may be: the optics' keywords, followed by one for each `Type`.
std::vector<std::string_view> type_words() {
    std::vector<std::string_view> words{keywords<Optic>.begin() + 1, keywords<Optic>.end()};
    words.insert(words.end(),
                 {"socket", "portal", "barrel", "cart", "lift", "plate", "key", "enemy", "character"});
    return words;
}

/// Turns a parser of strings into a reader of JSON values.
template <class Parse>
auto word(Parse parse) {
    return [parse](JsonValue value) { return parse(value.text()); };
}

Size read_size(JsonValue value) {
    const std::vector<JsonValue> sides = value.list();
    if (sides.size() != 2) {
        throw InputError(tr("expected a width and a height, like [8, 6]"));
    }
    const Size size{sides[0].integer(), sides[1].integer()};
    validate(size);
    return size;
}

Board read_terrain(JsonValue value, Size size) {
    const std::vector<std::string> rows = value.texts();
    if (std::ssize(rows) != size.height) {
        throw InputError(
            tr("there are {rows} rows, but the board is {height} high", rows.size(), size.height));
    }
    const std::u32string symbols = code_points(lowercased(terrain_symbols));
    Board board{size};
    int y = 0;
    for (const std::string& text : rows) {
        const std::u32string row = code_points(lowercased(trimmed(text)));
        if (std::ssize(row) != size.width) {
            throw InputError(tr("row {number} has {cells} cells, but the board is {width} wide", y + 1,
                                row.size(), size.width));
        }
        int x = 0;
        for (const char32_t symbol : row) {
            const Cell cell{x++, y};
            if (symbols.find(symbol) == std::u32string::npos) {
                throw InputError(tr("{cell}: unknown symbol {text}; the symbols are {symbols}", name_of(cell),
                                    in_quotes(from_code_points(std::u32string{symbol})),
                                    terrain_symbols.substr(2)));
            }
            board[cell].terrain = static_cast<Terrain>(symbols.find(symbol));
        }
        ++y;
    }
    return board;
}

Mirror read_mirror(JsonObject& piece) {
    const Slope slope = piece.required("slope", word(parse_slope));
    const int step = piece.integer("step", 45, 90, is_diagonal(slope) ? 90 : 45);
    if (step != 45 && step != 90) {
        throw InputError(tr("\"step\": expected 45 or 90, found {found}", step));
    }
    return {.slope = slope,
            .turnable = piece.flag("turnable"),
            .drifts = piece.flag("drifts"),
            .fine = step == 45,
            .active = piece.flag("active", true),
            .flipped = piece.flag("flipped"),
            .switchable = piece.flag("switchable")};
}

std::vector<Color> read_case_colors(JsonValue value) {
    const std::vector<JsonValue> colors = value.list();
    if (colors.size() < min_cases || colors.size() > max_cases) {
        throw InputError(tr("expected a color for each of {least} to {most} cases, found {found}", min_cases,
                            max_cases, colors.size()));
    }
    return mapped(colors, word(parse_color));
}

/// Puts one entry of "pieces" on its layer of a cell.
class PieceReader {
public:
    PieceReader(Level& level, JsonObject& piece, Cell cell, int format)
        : level_(level), piece_(piece), cell_(cell), format_(format) {}

    void read() {
        static const std::vector<std::string_view> words = type_words();
        const std::size_t kind = 1 + find_word(piece_.required("type", &JsonValue::text), words,
                                               tr_in("kind of word in a file", "type"));
        if (kind < optic_kinds.size()) {
            return set_optic(read_optic(optic_kinds.at(kind)));
        }
        switch (static_cast<Type>(kind - optic_kinds.size())) {
        case Type::Socket: return set_terrain(Terrain::Socket);
        case Type::Portal: return read_portal();
        case Type::Plate: return read_plate();
        case Type::Barrel: return set_carrier(Carrier::Barrel, Ways::Any);
        case Type::Cart: return set_carrier(Carrier::Cart, ways());
        case Type::Lift: return set_carrier(Carrier::Lift, ways());
        case Type::Key: return set_item(piece_.integer("number", 1, 2, 1) == 1 ? Item::Key1 : Item::Key2);
        case Type::Enemy: return set_item(Item::Enemy);
        case Type::Character: return set_character();
        }
    }

private:
    Optic read_optic(const Optic& kind) {
        return std::visit(Overloaded{
                              [&](std::monostate) { return kind; },
                              [&](Emitter) {
                                  const std::vector<Color> listed = colors();
                                  return with_case_colors(Emitter{.facing = facing()}, listed);
                              },
                              [&](Receiver) {
                                  const std::vector<Color> listed = colors();
                                  return with_case_colors(Receiver{.absorbs = piece_.flag("absorbs")},
                                                          listed);
                              },
                              [&](Mirror) { return Optic{read_mirror(piece_)}; },
                              [&](Splitter) { return kind; },
                              [&](Glass) { return kind; },
                              [&](Blocker) { return kind; },
                              [&](Prism) { return with_turn_flags(Prism{facing()}); },
                              [&](Filter) { return Optic{Filter{color()}}; },
                              [&](HalfMirror) { return with_turn_flags(HalfMirror{slope()}); },
                              [&](Dichroic) {
                                  return with_turn_flags(Dichroic{color(), slope()});
                              },
                              [&](Shutter) {
                                  return Optic{Shutter{piece_.required("axis", word(parse_slope)),
                                                       piece_.flag("turnable")}};
                              },
                          },
                          kind);
    }

    Optic with_turn_flags(auto optic) {
        optic.turnable = piece_.flag("turnable");
        optic.drifts = piece_.flag("drifts");
        return optic;
    }

    /// Returns the piece's one color, or its color in each case.
    std::vector<Color> colors() {
        const std::optional<Color> single = piece_.optional("color", word(parse_color));
        // Beside "color", older formats take "colors" for an unknown key, as the releases that wrote them do.
        if (single && format_ < format_of_circuits) {
            return {*single};
        }
        const auto listed = piece_.optional("colors", read_case_colors);
        if (!listed) {
            return {color()};
        }
        if (single) {
            throw InputError(tr(R"(it has both "color" and "colors"; give only one)"));
        }
        return *listed;
    }

    Slope slope() { return piece_.required("slope", word(parse_slope)); }
    Color color() { return piece_.required("color", word(parse_color)); }
    Direction facing() { return piece_.required("facing", word(parse_direction)); }
    Ways ways() { return piece_.optional("ways", word(parse_ways)).value_or(Ways::Any); }
    Tile& tile() { return level_.board[cell_]; }

    static void require_free(bool is_free, std::string_view occupant) {
        if (!is_free) {
            throw InputError(tr("the cell is already taken by the {piece}", noun_for(occupant)));
        }
    }

    void set_optic(const Optic& optic) {
        require_free(!tile().has_optic(), keyword(tile().optic));
        tile().optic = optic;
    }

    void set_terrain(Terrain terrain) {
        require_free(tile().terrain == Terrain::Floor, keyword(tile().terrain));
        tile().terrain = terrain;
    }

    void set_carrier(Carrier carrier, Ways allowed) {
        require_free(tile().carrier == Carrier::None, keyword(tile().carrier));
        tile().carrier = carrier;
        tile().ways = allowed;
    }

    void set_item(Item item) {
        require_free(tile().item == Item::None, keyword(tile().item));
        tile().item = item;
    }

    void set_character() {
        if (level_.character) {
            throw InputError(tr("there is already a character, on {cell}", name_of(*level_.character)));
        }
        level_.character = cell_;
    }

    void read_portal() {
        set_terrain(Terrain::Portal);
        if (const auto exit = piece_.optional("to", word(parse_cell))) {
            level_.exits[cell_] = *exit;
        }
    }

    void read_plate() {
        if (tile().terrain != Terrain::Plate) {
            set_terrain(Terrain::Plate);
        }
        for (const JsonValue target : piece_.list("wired")) {
            std::vector<Cell>& wires = level_.wires[cell_];
            const Cell cell = at_location(in_quotes("wired"), [&] { return parse_cell(target.text()); });
            wires.insert(std::ranges::upper_bound(wires, cell), cell);
        }
    }

    Level& level_;
    JsonObject& piece_;
    Cell cell_;
    int format_;
};

void read_piece(JsonValue value, std::size_t number, int format, LoadedLevel& loaded) {
    Phrase place = tr("piece {number}", number);
    JsonObject piece = at_location(place, [&] { return value.object(); });
    const Cell cell = at_location(place, [&] { return piece.required("at", word(parse_cell)); });
    place = tr("piece {number} at {cell}", number, name_of(cell));
    at_location(place, [&] {
        const Size size = loaded.level.size();
        if (!size.contains(cell)) {
            throw InputError(tr("that is off the {width}x{height} board", size.width, size.height));
        }
        PieceReader{loaded.level, piece, cell, format}.read();
    });
    for (const Phrase& warning : piece.unknown_keys()) {
        loaded.warnings.push_back(with_location(place, warning));
    }
}

void read_stock(JsonValue value, std::size_t number, LoadedLevel& loaded) {
    const Phrase place = tr("tray entry {number}", number);
    at_location(place, [&] {
        JsonObject entry = value.object();
        Optic piece = parse_tray_type(entry.required("type", &JsonValue::text));
        if (color_of(piece)) {
            piece = colored(piece, entry.required("color", word(parse_color)));
        }
        loaded.level.tray.push_back({piece, entry.integer("count", 1, max_per_kind, 1)});
        for (const Phrase& warning : entry.unknown_keys()) {
            loaded.warnings.push_back(with_location(place, warning));
        }
    });
}

std::vector<Move> read_solution(JsonValue value) {
    return parse_move_list(
        mapped(value.list(), [](JsonValue move) { return std::string_view{move.text()}; }));
}

} // namespace

std::optional<std::chrono::milliseconds> drift_period_from(double seconds) {
    if (seconds == 0) {
        return std::nullopt;
    }
    // The clamp only keeps the conversion from overflowing. Validation rejects any value near these bounds.
    return std::chrono::milliseconds{std::llround(std::clamp(seconds, -1.0, 1e9) * 1000)};
}

std::optional<Look> read_look(JsonObject& file, std::vector<Phrase>& warnings) {
    return read_or_warn(file, "look", word(parse_look), warnings);
}

LoadedLevel read_level_json(std::string_view text, std::size_t lines_before) {
    const JsonDocument document{text, lines_before};
    JsonObject file = document.root().object();
    const int format = file.required("format", [](JsonValue value) { return value.integer(1, 1'000'000); });
    if (format > newest_level_format) {
        throw InputError(
            tr("the level is in format {version}, which needs a newer version of Refract", format));
    }
    LoadedLevel loaded;
    Level& level = loaded.level;
    level.name = trimmed(file.text("name"));
    level.author = trimmed(file.text("author"));
    level.story = trimmed(file.text("story"));
    level.lesson = trimmed(file.text("lesson"));
    level.look = read_look(file, loaded.warnings);
    const Size size = file.required("size", read_size);
    level.board = file.optional("terrain", [size](JsonValue rows) { return read_terrain(rows, size); })
                      .value_or(Board{size});
    level.drift_period = drift_period_from(file.optional("drift_seconds", &JsonValue::number).value_or(0));
    std::size_t number = 0;
    for (const JsonValue piece : file.required("pieces", &JsonValue::list)) {
        read_piece(piece, ++number, format, loaded);
    }
    // In format 1 "tray" is an unknown key, as it is to the releases that know only that format.
    for (const JsonValue stock : format > 1 ? file.list("tray") : std::vector<JsonValue>{}) {
        read_stock(stock, level.tray.size() + 1, loaded);
    }
    level.tray = normalized_tray(level.tray);
    level.is_build = format >= format_of_circuits && file.flag("build");
    const auto read_later_text = [&](const char* key, std::size_t most_bytes) {
        const auto read = [=](JsonValue value) {
            std::string written{trimmed(value.text())};
            validate_length(written, untranslated(key), most_bytes);
            return written;
        };
        return read_or_warn(file, key, read, loaded.warnings).value_or("");
    };
    level.hint = read_later_text("hint", max_story_bytes);
    level.identity = read_later_text("identity", max_name_bytes);
    level.solution = file.optional("solution", read_solution).value_or(std::vector<Move>{});
    std::ranges::move(file.unknown_keys(), std::back_inserter(loaded.warnings));
    return loaded;
}

} // namespace refract
