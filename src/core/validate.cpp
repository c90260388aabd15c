#include "refract/core/keywords.hpp"
#include "refract/core/movement.hpp"
#include "refract/core/tray.hpp"

#include <algorithm>

namespace refract {
namespace {

[[noreturn]] void reject(Cell cell, const std::string& cause) {
    throw InputError(name_of(cell) + ": " + cause);
}

[[noreturn]] void reject_on_terrain(Cell cell, std::string_view thing, Terrain terrain) {
    reject(cell, "the " + std::string{thing} + " cannot be on " + std::string{keyword(terrain)} + " terrain");
}

void validate_optic(Cell cell, const Tile& tile) {
    if (const auto* emitter = tile.get<Emitter>(); emitter != nullptr && emitter->color == Color::None) {
        reject(cell, "an emitter needs a color other than none");
    }
    const auto* mirror = tile.get<Mirror>();
    if (turn_step(tile.optic) != 45 && !is_diagonal(slope_of(tile.optic).value_or(Slope::Slash))) {
        reject(cell, mirror != nullptr ? "a vertical or horizontal mirror needs a step of 45"
                                       : "the slope of a " + std::string{keyword(tile.optic)} +
                                             " must be slash or backslash");
    }
    if (const auto* dichroic = tile.get<Dichroic>(); dichroic != nullptr && dichroic->color == Color::None) {
        reject(cell, "a dichroic needs a color other than none");
    }
    if (tile.carrier != Carrier::None) {
        if (tile.has_optic() && mirror == nullptr) {
            reject(cell, "a " + std::string{keyword(tile.carrier)} + " can carry only a mirror");
        }
    } else if (tile.has_optic() && tile.terrain != Terrain::Floor && tile.terrain != Terrain::Void &&
               (mirror == nullptr || tile.terrain != Terrain::Portal)) {
        reject_on_terrain(cell, keyword(tile.optic), tile.terrain);
    }
}

void validate_tile(Cell cell, const Tile& tile) {
    validate_optic(cell, tile);
    const Tile ground{.terrain = tile.terrain};
    if (tile.carrier == Carrier::Lift ? tile.terrain != Terrain::Void
                                      : tile.carrier != Carrier::None && !takes_carrier(ground)) {
        reject_on_terrain(cell, keyword(tile.carrier), tile.terrain);
    }
    if (tile.item != Item::None && !bears_character(ground)) {
        reject_on_terrain(cell, keyword(tile.item), tile.terrain);
    }
}

void validate_links(const Level& level) {
    const Board& board = level.board;
    for (const auto& [portal, exit] : level.exits) {
        if (!board.contains(portal) || board[portal].terrain != Terrain::Portal) {
            reject(portal, "there is no portal here to lead anywhere");
        }
        if (!board.contains(exit)) {
            reject(portal, "the portal leads to " + name_of(exit) + ", which is off the board");
        }
    }
    for (const auto& [plate, targets] : level.wires) {
        if (!board.contains(plate) || board[plate].terrain != Terrain::Plate) {
            reject(plate, "there is no plate here to wire");
        }
        for (const Cell target : targets) {
            if (!board.contains(target) || !swapped(board[target].terrain)) {
                reject(plate, "the plate is wired to " + name_of(target) + ", which is not a gate or trap");
            }
            if (std::count(targets.begin(), targets.end(), target) > 1) {
                reject(plate, "the plate is wired to " + name_of(target) + " twice");
            }
        }
    }
}

void validate_stock(const Stock& stock) {
    const std::string type{keyword(stock.piece)};
    if (as_stocked(stock.piece) != stock.piece) {
        throw InputError("a tray cannot hold that " + type);
    }
    if (color_of(stock.piece) == Color::None) {
        throw InputError("a " + type + " in the tray needs a color other than none");
    }
    if (stock.count < 1 || stock.count > max_stock) {
        throw InputError("a tray holds 1 to " + std::to_string(max_stock) + " of a kind, but has " +
                         std::to_string(stock.count) + " of the " + type);
    }
}

void validate_tray(const Level& level) {
    std::ranges::for_each(level.tray, validate_stock);
    if (tidied(level.tray) != level.tray) {
        throw InputError("the tray is out of order, or lists a kind twice");
    }
    if (level.drift_period) {
        throw InputError("a level with a tray cannot have drift");
    }
    for (const Cell cell : level.board.cells()) {
        if (const auto clash = clash_with_tray(level, cell)) {
            reject(cell, "a level with a tray cannot have a " + std::string{*clash});
        }
    }
}

} // namespace

void validate_length(const std::string& text, const std::string& what, std::size_t limit) {
    if (text.size() > limit) {
        throw InputError("the " + what + " is longer than " + std::to_string(limit) + " bytes");
    }
}

void validate(Size size) {
    if (size.width < 1 || size.height < 1 || size.width > max_board_side || size.height > max_board_side) {
        throw InputError("the board is " + std::to_string(size.width) + "x" + std::to_string(size.height) +
                         ", but each side must be 1 to " + std::to_string(max_board_side));
    }
}

void validate(const Level& level) {
    validate(level.size());
    validate_length(level.name, "name", max_name_bytes);
    validate_length(level.author, "author", max_name_bytes);
    validate_length(level.story, "story", max_story_bytes);
    validate_length(level.lesson, "lesson", max_story_bytes);
    validate_length(level.hint, "hint", max_story_bytes);
    if (level.drift_period &&
        (*level.drift_period < min_drift_period || *level.drift_period > max_drift_period)) {
        throw InputError("the drift period must be 0.1 to 3600 seconds");
    }
    for (const Cell cell : level.board.cells()) {
        validate_tile(cell, level.board[cell]);
    }
    validate_links(level);
    if (level.has_tray()) {
        validate_tray(level);
    }
    if (const std::vector<Cell> collectors = cells_of(level.board, Terrain::Collector);
        collectors.size() > 1) {
        reject(collectors[1], "a level has at most one collector");
    }
    if (const auto cell = level.character) {
        if (!level.board.contains(*cell) || !bears_character(level.board[*cell]) ||
            level.board[*cell].carrier == Carrier::Barrel) {
            reject(*cell, "the character cannot stand here");
        }
    }
}

} // namespace refract
