// Imports Puzzle Dungeon maps. A map has a title line and one line of symbols for each row. After those comes
// one line for each portal, then for each mirror and then for each plate, in reading order, and perhaps a
// line that names the author.

#include "readers.hpp"

#include "refract/core/keywords.hpp"
#include "refract/core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace refract {
namespace {

constexpr std::array<std::pair<std::u32string_view, Terrain>, 19> map_terrains{{
    {U"·", Terrain::Void},       {U"▓▒", Terrain::Wall},       {U"░", Terrain::Pane},
    {U"⧛", Terrain::Sand},       {U"★", Terrain::ClosedGate},  {U"☆", Terrain::OpenGate},
    {U"⬧", Terrain::ArmedTrap},  {U"⬨", Terrain::IdleTrap},    {U"⎵☺□▭₁₂☠♡⸷🖞☼", Terrain::Plate},
    {U"𝟘", Terrain::Portal},     {U"𝟙", Terrain::Lock1},       {U"𝟚", Terrain::Lock2},
    {U"◄", Terrain::Finish},     {U"✦", Terrain::Generator},   {U"✧", Terrain::Collector},
    {U"⇺", Terrain::OneWayLeft}, {U"⇻", Terrain::OneWayRight}, {U"⇞", Terrain::OneWayUp},
    {U"⇟", Terrain::OneWayDown},
}};

constexpr std::array<std::pair<std::u32string_view, Item>, 3> map_items{
    {{U"¹₁", Item::Key1}, {U"²₂", Item::Key2}, {U"🕱☠", Item::Enemy}}};

/// The symbols for one kind of carrier, with or without a mirror on it.
struct CarrierSymbols {
    /// For carts and lifts there is one symbol for each value of `Ways`, in that enumeration's order.
    std::u32string_view symbols;
    Carrier carrier;
    bool has_mirror;
};

constexpr std::array<CarrierSymbols, 6> map_carriers{{
    {U"■□", Carrier::Barrel, false},
    {U"▬▭", Carrier::Barrel, true},
    {U"⇨⇩⇦⇧⇿⇳✣◍", Carrier::Cart, false},
    {U"⇒⇓⇐⇑⇔⇕✢◌", Carrier::Cart, true},
    {U"→↓←↑↔↕✥◉", Carrier::Lift, false},
    {U"⇉⇊⇇⇈⇆⇅✤◎", Carrier::Lift, true},
}};

constexpr std::u32string_view start_symbols = U"►☻☺";

bool is_among(std::u32string_view symbols, char32_t symbol) {
    return symbols.find(symbol) != std::u32string_view::npos;
}

/// Returns the tile for a symbol, which may appear in several tables. An unknown symbol is bare floor.
Tile tile_for(char32_t symbol) {
    Tile tile;
    for (const auto& [symbols, terrain] : map_terrains) {
        if (is_among(symbols, symbol)) {
            tile.terrain = terrain;
        }
    }
    for (const auto& [symbols, item] : map_items) {
        if (is_among(symbols, symbol)) {
            tile.item = item;
        }
    }
    for (const auto& [symbols, carrier, has_mirror] : map_carriers) {
        if (is_among(symbols, symbol)) {
            tile.carrier = carrier;
            tile.ways = carrier == Carrier::Barrel ? Ways::Any : static_cast<Ways>(symbols.find(symbol));
            if (carrier == Carrier::Lift) {
                tile.terrain = Terrain::Void;
            }
            tile.optic = has_mirror ? Optic{Mirror{}} : Optic{};
        }
    }
    return tile;
}

/// Reads a line like "/* 1": a slope and a digit, each perhaps starred.
Mirror parse_mirror(std::string_view line) {
    const std::vector<std::string_view> words = split(line, " \t");
    const auto is_one_of = [](std::string_view word, std::string_view symbols) {
        return symbols.find(word[0]) != std::string_view::npos && (word.size() == 1 || word.substr(1) == "*");
    };
    if (words.size() != 2 || !is_one_of(words[0], "|/-\\") || !is_one_of(words[1], "0123")) {
        throw InputError(
            tr("expected a slope and a digit from 0 to 3, like \"/* 1\", found {text}", in_quotes(line)));
    }
    const int mode = words[1][0] - '0';
    return {.slope = parse_slope(words[0].substr(0, 1)),
            .turnable = words[0].size() == 2,
            .fine = true,
            .active = mode % 2 == 1,
            .flipped = mode >= 2,
            .switchable = words[1].size() == 2};
}

int parse_index(std::string_view word, std::ptrdiff_t count, const Phrase& what) {
    const std::optional<int> index = to_number(word);
    if (!index || *index < 0 || *index >= count) {
        throw InputError(tr("bad index {text}: there are {number} {things}, counted from 0", in_quotes(word),
                            count, what));
    }
    return *index;
}

Cell parse_choice(std::string_view word, const std::vector<Cell>& cells, const Phrase& what) {
    return cells[static_cast<std::size_t>(parse_index(word, std::ssize(cells), what))];
}

/// Reads a map line by line, and puts the line's number and purpose before any error.
class MapReader {
public:
    explicit MapReader(std::string_view text) : rest_(text) {}

    Level read() {
        for (; rest_.starts_with('\n'); rest_.remove_prefix(1)) {
            ++line_number_;
        }
        read_line(tr("the title"), [this](std::string_view line) { read_title(line); });
        const std::size_t indent = indent_of_rows();
        for (int y = 0; y < level_.size().height; ++y) {
            read_line(
                tr("row {number}", y + 1), [&](std::string_view line) { read_row(line.substr(indent), y); },
                Padding::Kept);
        }
        require_one(Terrain::Generator);
        require_one(Terrain::Collector);
        const std::vector<Cell> portals = cells_of(level_.board, Terrain::Portal);
        for (const Cell cell : portals) {
            read_line(tr("the portal at {cell}", name_of(cell)),
                      [&](std::string_view line) { read_portal(line, cell, portals); });
        }
        for (const Cell cell : cells_holding<Mirror>(level_.board)) {
            read_line(tr("the mirror at {cell}", name_of(cell)),
                      [&](std::string_view line) { level_.board[cell].optic = parse_mirror(line); });
        }
        for (const Cell cell : cells_of(level_.board, Terrain::Plate)) {
            read_line(tr("the plate at {cell}", name_of(cell)),
                      [&](std::string_view line) { read_plate(line, cell); });
        }
        read_author();
        place_character();
        return level_;
    }

private:
    /// Says whether a line's indent is removed before the line is read.
    enum class Padding : std::uint8_t { Dropped, Kept };

    /// Returns the size of a line's indent, including any ">" that a reply has added.
    static std::size_t padding_of(std::string_view line) {
        return std::min(line.find_first_not_of(" >"), line.size());
    }

    /// Returns the indent that all the rows share. A row may begin with blank cells, so no more is counted
    /// than leaves every row its full width.
    [[nodiscard]] std::size_t indent_of_rows() const {
        std::size_t indent = rest_.size();
        std::string_view rest = rest_;
        for (int y = 0; y < level_.size().height && !rest.empty(); ++y) {
            const std::string_view row = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(rest.size(), row.size() + 1));
            const std::ptrdiff_t spare = std::ssize(code_points(row)) - level_.size().width;
            indent = std::min(
                {indent, padding_of(row), static_cast<std::size_t>(std::max<std::ptrdiff_t>(spare, 0))});
        }
        return indent;
    }

    template <class Read>
    void read_line(const Phrase& what, const Read& read, Padding padding = Padding::Dropped) {
        ++line_number_;
        if (rest_.empty()) {
            throw InputError(tr("line {line}: the line for {thing} is missing", line_number_, what));
        }
        const std::string_view line = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(rest_.size(), line.size() + 1));
        at_location(tr("line {line} ({thing})", line_number_, what),
                    [&] { read(line.substr(padding == Padding::Kept ? 0 : padding_of(line))); });
    }

    void read_title(std::string_view line) {
        const std::vector<std::string_view> words = split(line, " \t");
        const bool has_form = words.size() >= 4 && words[0] == "#" && lowercased(words[1]) == "dungeon";
        const std::vector<std::string_view> sides = split(has_form ? words.back() : "", "xX");
        const auto width = sides.size() == 2 ? to_number(sides[0]) : std::nullopt;
        const auto height = sides.size() == 2 ? to_number(sides[1]) : std::nullopt;
        if (!width || !height) {
            throw InputError(tr("expected {form}", untranslated("\"# Dungeon MirrorPuzzle TITLE WxH\"")));
        }
        if (lowercased(words[2]) != "mirrorpuzzle") {
            throw InputError(
                tr("this is a {text} map; only MirrorPuzzle maps can be opened", in_quotes(words[2])));
        }
        validate(Size{*width, *height});
        level_.board = Board{{*width, *height}};
        level_.name = fmt::format("{}", fmt::join(words.begin() + 3, words.end() - 1, " "));
    }

    void read_row(std::string_view line, int y) {
        const std::u32string row = code_points(line);
        if (std::ssize(row) < level_.size().width) {
            throw InputError(
                tr("the row is short: {cells} cells of {width}", row.size(), level_.size().width));
        }
        for (int x = 0; x < level_.size().width; ++x) {
            const char32_t symbol = row[static_cast<std::size_t>(x)];
            level_.board[{x, y}] = tile_for(symbol);
            if (is_among(start_symbols, symbol)) {
                level_.character = Cell{x, y};
            }
        }
    }

    void require_one(Terrain terrain) const {
        if (const std::size_t count = cells_of(level_.board, terrain).size(); count != 1) {
            throw InputError(
                tr("lines {first} to {last}: a map needs exactly one {piece}, and this has {number}",
                   line_number_ - level_.size().height + 1, line_number_, noun_for(keyword(terrain)), count));
        }
    }

    void read_portal(std::string_view line, Cell cell, const std::vector<Cell>& portals) {
        const std::vector<std::string_view> words = split(line, " \t");
        if (words.empty()) {
            level_.board[cell].terrain = Terrain::Floor;
        } else if (words.size() == 1) {
            level_.exits[cell] = parse_choice(words[0], portals, tr_in("what an index counts", "portals"));
        } else if (words.size() == 2) {
            const int x =
                parse_index(words[0], level_.size().width, tr_in("what an index counts", "columns"));
            level_.exits[cell] = {
                x, parse_index(words[1], level_.size().height, tr_in("what an index counts", "rows"))};
        } else {
            throw InputError(tr("expected a portal's index, or an x and a y, found {text}", in_quotes(line)));
        }
    }

    void read_plate(std::string_view line, Cell cell) {
        const std::vector<Cell> targets =
            level_.board.cells_where([](const Tile& tile) { return swapped(tile.terrain).has_value(); });
        std::vector<Cell> wires;
        for (const std::string_view word : split(line, " \t")) {
            const Cell target = parse_choice(word, targets, tr_in("what an index counts", "gates and traps"));
            // An index that is given twice cancels itself.
            const bool was_wired = std::erase(wires, target) > 0;
            if (!was_wired) {
                wires.insert(std::ranges::upper_bound(wires, target), target);
            }
        }
        if (!wires.empty()) {
            level_.wires[cell] = wires;
        }
    }

    void read_author() {
        constexpr std::string_view label = "author:";
        for (std::string_view line : split(rest_, "\n")) {
            line.remove_prefix(padding_of(line));
            if (lowercased(line).starts_with(label)) {
                level_.author = trimmed(line.substr(label.size()));
            }
        }
    }

    /// If the map has no start symbol, puts the character on the first free floor cell, or else on the first
    /// lift.
    void place_character() {
        const std::vector<Cell> floors = level_.board.cells_where([](const Tile& tile) {
            return tile.terrain == Terrain::Floor && tile.carrier != Carrier::Barrel &&
                   tile.item != Item::Enemy;
        });
        const std::vector<Cell> lifts =
            level_.board.cells_where([](const Tile& tile) { return tile.carrier == Carrier::Lift; });
        if (const std::vector<Cell>& places = floors.empty() ? lifts : floors;
            !level_.character && !places.empty()) {
            level_.character = places.front();
        }
    }

    std::string_view rest_;
    int line_number_ = 0;
    Level level_;
};

} // namespace

LoadedLevel read_dungeon_map(std::string_view text) {
    return {MapReader{text}.read(), {}};
}

} // namespace refract
