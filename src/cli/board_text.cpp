#include "commands.hpp"

#include "refract/core/keywords.hpp"
#include "refract/core/tray.hpp"
#include "refract/words/board_reading.hpp"

#include <fmt/format.h>

namespace refract::cli {
namespace {

char letter_of(Color color) {
    return std::string_view{".rgybmcw"}[static_cast<std::size_t>(color)];
}

char arrow_symbol(Direction direction) {
    return std::string_view{">v<^"}[static_cast<std::size_t>(direction)];
}

char slope_symbol(Slope slope) {
    return std::string_view{"|/-\\"}[static_cast<std::size_t>(slope)];
}

std::string optic_symbol(const Optic& optic) {
    return std::visit(
        Overloaded{
            [](std::monostate) { return std::string{}; },
            [](Emitter emitter) {
                return fmt::format("E{}{}", letter_of(emitter.color), arrow_symbol(emitter.facing));
            },
            [](Receiver receiver) { return fmt::format("({})", letter_of(receiver.color)); },
            [](Mirror mirror) {
                const char slope = slope_symbol(mirror.slope);
                return mirror.turnable || mirror.switchable ? fmt::format("[{}]", slope) : std::string{slope};
            },
            [](Splitter) { return std::string{"+"}; },
            [](Glass) { return std::string{"G"}; },
            [](Blocker) { return std::string{"###"}; },
            [](Prism prism) { return fmt::format("P{}", arrow_symbol(prism.facing)); },
            [](Filter filter) { return fmt::format("F{}", letter_of(filter.color)); },
            [](HalfMirror half) { return fmt::format("H{}", slope_symbol(half.slope)); },
            [](Dichroic dichroic) {
                return fmt::format("D{}{}", letter_of(dichroic.color), slope_symbol(dichroic.slope));
            },
            [](Shutter shutter) {
                return fmt::format("S{}{}", slope_symbol(shutter.slope),
                                   std::array{"#", "", "?"}.at(static_cast<std::size_t>(shutter.aperture)));
            },
        },
        optic);
}

/// Returns the symbol for a void cell. Tray pieces cannot be placed there, so in a tray level the cell is
/// marked even when it is lit.
std::string void_symbol(Color light, bool has_tray) {
    const char letter = light == Color::None ? ' ' : letter_of(light);
    return has_tray ? fmt::format("~{}~", light == Color::None ? '~' : letter) : std::string{letter};
}

/// Returns at most three characters that show the topmost occupied layer of a cell.
std::string cell_symbol(const State& state, Cell cell, Color light, bool has_tray) {
    const Tile& tile = state.board[cell];
    if (state.character == cell) {
        return "@";
    }
    if (const auto* const mirror = tile.get<Mirror>(); mirror != nullptr && tile.carrier != Carrier::None) {
        return {keyword(tile.carrier).front(), slope_symbol(mirror->slope)};
    }
    if (tile.has_optic()) {
        return optic_symbol(tile.optic);
    }
    if (tile.carrier != Carrier::None) {
        return std::string{keyword(tile.carrier).substr(0, 3)};
    }
    if (tile.item != Item::None) {
        return tile.item == Item::Enemy ? "foe" : "key";
    }
    if (const auto arrow = arrow_of(tile.terrain)) {
        return {arrow_symbol(*arrow)};
    }
    switch (tile.terrain) {
    case Terrain::Floor: return {letter_of(light)};
    case Terrain::Socket: return "[ ]";
    case Terrain::Portal: return "O";
    case Terrain::Wall: return "###";
    case Terrain::Void: return void_symbol(light, has_tray);
    default: return std::string{keyword(tile.terrain).substr(0, 3)};
    }
}

/// Colors `text` if `color` is true. A light's three bits are also its number among the eight ANSI colors.
std::string painted(const std::string& text, Color light, bool color) {
    return color && light != Color::None ? fmt::format("\x1b[1;3{}m{}\x1b[0m", static_cast<int>(light), text)
                                         : text;
}

} // namespace

std::string board_text(const Level& level, const State& state, const Light& light, bool color) {
    std::string text = "  ";
    for (int column = 0; column < state.board.size().width; ++column) {
        text += fmt::format("  {} ", static_cast<char>('A' + column));
    }
    for (const Cell cell : state.board.cells()) {
        text += cell.x == 0 ? fmt::format("\n{:2}", cell.row() + 1) : "";
        text += painted(fmt::format(" {:^3}", cell_symbol(state, cell, light[cell], level.has_tray())),
                        light[cell], color);
    }
    text += "\n\n";
    for (const Cell cell : cells_holding<Receiver>(state.board)) {
        const Color wanted = std::get<Receiver>(state.board[cell].optic).color;
        text +=
            is_satisfied({wanted}, light[cell])
                ? fmt::format("{} wants {}, and has it\n", name_of(cell), keyword(wanted))
                : fmt::format("{} wants {}, has {}\n", name_of(cell), keyword(wanted), keyword(light[cell]));
    }
    for (const Cell cell : cells_of(state.board, Terrain::Collector)) {
        text += fmt::format("{} is {}\n", name_of(cell), state.charged ? "charged" : "not charged");
    }
    return text;
}

std::string carriers_text(const Level& level, const State& state) {
    const std::vector<CaseLight> cases = light_cases(level, state.board);
    std::string text;
    for (const Cell cell :
         state.board.cells_where([](const Tile& tile) { return tile.carrier != Carrier::None; })) {
        text += fmt::format("{} has: {}\n", name_of(cell),
                            words::read_contents({level, state, cases}, cell).english());
    }
    return text;
}

std::string tray_text(const Level& level, const Board& board) {
    std::string text;
    for (const auto& [piece, count] : left_in_tray(level, board)) {
        const std::optional<Color> tint = color_of(piece);
        text += fmt::format("in the tray: {} x {}{}\n", count, tint ? fmt::format("{} ", keyword(*tint)) : "",
                            keyword(piece));
    }
    return text;
}

} // namespace refract::cli
