#include "refract/core/keywords.hpp"
#include "refract/core/movement.hpp"
#include "refract/core/tray.hpp"

#include <algorithm>

namespace refract {
namespace {

[[noreturn]] void reject(Cell cell, const Phrase& cause) {
    throw InputError(with_location(name_of(cell), cause));
}

[[noreturn]] void reject_on_terrain(Cell cell, std::string_view thing, Terrain terrain) {
    reject(cell,
           tr("the {piece} cannot be on {terrain} terrain", noun_for(thing), noun_for(keyword(terrain))));
}

void validate_optic(Cell cell, const Tile& tile) {
    if (const auto* emitter = tile.get<Emitter>();
        emitter != nullptr && emitter->color == Color::None && emitter->cases.empty()) {
        reject(cell, tr("an emitter needs a color other than none"));
    }
    const auto* mirror = tile.get<Mirror>();
    if (const auto* shutter = tile.get<Shutter>()) {
        if (is_diagonal(shutter->slope)) {
            reject(cell, tr("the axis of a shutter must be horizontal or vertical"));
        }
    } else if (turn_step(tile.optic) != 45 && !is_diagonal(slope_of(tile.optic).value_or(Slope::Slash))) {
        reject(cell, mirror != nullptr ? tr("a vertical or horizontal mirror needs a step of 45")
                                       : tr("the slope of a {piece} must be slash or backslash",
                                            noun_for(keyword(tile.optic))));
    }
    if (const auto* dichroic = tile.get<Dichroic>(); dichroic != nullptr && dichroic->color == Color::None) {
        reject(cell, tr("a dichroic needs a color other than none"));
    }
    if (tile.carrier != Carrier::None) {
        if (tile.has_optic() && mirror == nullptr) {
            reject(cell, tr("a {piece} can carry only a mirror", noun_for(keyword(tile.carrier))));
        }
    } else if (tile.has_optic() && tile.terrain != Terrain::Floor && tile.terrain != Terrain::Void &&
               (mirror == nullptr || tile.terrain != Terrain::Portal)) {
        reject_on_terrain(cell, keyword(tile.optic), tile.terrain);
    }
}

void validate_tile(Cell cell, const Tile& tile) {
    validate_optic(cell, tile);
    const Tile ground{.terrain = tile.terrain};
    const bool suits_carrier =
        tile.carrier == Carrier::Lift ? tile.terrain == Terrain::Void : takes_carrier(ground);
    if (tile.carrier != Carrier::None && !suits_carrier) {
        reject_on_terrain(cell, keyword(tile.carrier), tile.terrain);
    }
    if (tile.item != Item::None && !bears_character(ground)) {
        reject_on_terrain(cell, keyword(tile.item), tile.terrain);
    }
}

/// Checks the portals' exits and the plates' wires.
void validate_links(const Level& level) {
    const Board& board = level.board;
    for (const auto& [portal, exit] : level.exits) {
        if (!board.contains(portal) || board[portal].terrain != Terrain::Portal) {
            reject(portal, tr("there is no portal here to lead anywhere"));
        }
        if (!board.contains(exit)) {
            reject(portal, tr("the portal leads to {cell}, which is off the board", name_of(exit)));
        }
    }
    for (const auto& [plate, targets] : level.wires) {
        if (!board.contains(plate) || board[plate].terrain != Terrain::Plate) {
            reject(plate, tr("there is no plate here to wire"));
        }
        for (const Cell target : targets) {
            if (!board.contains(target) || !swapped(board[target].terrain)) {
                reject(plate,
                       tr("the plate is wired to {cell}, which is not a gate or trap", name_of(target)));
            }
            if (std::count(targets.begin(), targets.end(), target) > 1) {
                reject(plate, tr("the plate is wired to {cell} twice", name_of(target)));
            }
        }
    }
}

void validate_stock(const Stock& stock) {
    const Phrase type = noun_for(keyword(stock.piece));
    if (as_stocked(stock.piece) != stock.piece) {
        throw InputError(tr("a tray cannot hold that {piece}", type));
    }
    if (color_of(stock.piece) == Color::None) {
        throw InputError(tr("a {piece} in the tray needs a color other than none", type));
    }
    if (stock.count < 1 || stock.count > max_per_kind) {
        throw InputError(tr("a tray holds 1 to {most} of a kind, but has {number} of the {piece}",
                            max_per_kind, stock.count, type));
    }
}

void validate_tray(const Level& level) {
    std::ranges::for_each(level.tray, validate_stock);
    if (normalized_tray(level.tray) != level.tray) {
        throw InputError(tr("the tray is out of order, or lists a kind twice"));
    }
    if (level.drift_period) {
        throw InputError(tr("a level with a tray cannot have drift"));
    }
    for (const Cell cell : level.board.cells()) {
        if (const auto clash = clash_with_tray(level, cell)) {
            reject(cell, tr("a level with a tray cannot have a {piece}", *clash));
        }
    }
}

/// Checks that the lists of colors are equally long, and that the level has only what can go with a tray.
void validate_circuit(const Level& level) {
    const auto named = [&level](Cell cell) {
        return tr("the {piece} on {cell}", noun_for(keyword(level.board[cell].optic)), name_of(cell));
    };
    const std::vector<Cell> listed =
        level.board.cells_where([](const Tile& tile) { return !case_colors_of(tile.optic).empty(); });
    for (const Cell cell : listed) {
        if (const std::size_t count = case_colors_of(level.board[cell].optic).size();
            count != level.count_cases()) {
            throw InputError(tr("{piece} has colors for {number} cases, but {other} has them for {others}",
                                named(cell), count, named(listed.front()), level.count_cases()));
        }
    }
    // A shutter that is only in the tray leaves nothing to check that the tray's own rules have not.
    const std::vector<Cell> causes = listed.empty() ? cells_holding<Shutter>(level.board) : listed;
    if (causes.empty()) {
        return;
    }
    // TRANSLATORS: This stands only for the cause in the sentences with "cannot go with {cause}".
    const Phrase cause =
        listed.empty() ? named(causes.front()) : tr("the cases of {piece}", named(causes.front()));
    if (level.drift_period) {
        throw InputError(tr("drift cannot go with {cause}", cause));
    }
    for (const Cell cell : level.board.cells()) {
        if (const auto clash = clash_with_tray(level, cell)) {
            reject(cell, tr("a {piece} cannot go with {cause}", *clash, cause));
        }
    }
}

} // namespace

void validate_length(const std::string& text, const Phrase& what, std::size_t limit) {
    if (text.size() > limit) {
        throw InputError(tr("the {field} is longer than {most} bytes", what, limit));
    }
}

void validate(Size size) {
    if (size.width < 1 || size.height < 1 || size.width > max_board_side || size.height > max_board_side) {
        throw InputError(tr("the board is {width}x{height}, but each side must be 1 to {most}", size.width,
                            size.height, max_board_side));
    }
}

void validate(const Level& level) {
    validate(level.size());
    validate_length(level.name, tr_in("field", "name"), max_name_bytes);
    validate_length(level.author, tr_in("field", "author"), max_name_bytes);
    validate_length(level.story, tr_in("field", "story"), max_story_bytes);
    validate_length(level.lesson, tr_in("field", "lesson"), max_story_bytes);
    validate_length(level.hint, tr_in("field", "hint"), max_story_bytes);
    validate_length(level.identity, untranslated("identity"), max_name_bytes);
    if (level.drift_period &&
        (*level.drift_period < min_drift_period || *level.drift_period > max_drift_period)) {
        throw InputError(tr("the drift period must be 0.1 to 3600 seconds"));
    }
    for (const Cell cell : level.board.cells()) {
        validate_tile(cell, level.board[cell]);
    }
    validate_links(level);
    validate_circuit(level);
    if (level.has_tray()) {
        validate_tray(level);
    } else if (level.is_build) {
        throw InputError(tr("a build needs a tray"));
    }
    if (const std::vector<Cell> collectors = cells_of(level.board, Terrain::Collector);
        collectors.size() > 1) {
        reject(collectors[1], tr("a level has at most one collector"));
    }
    if (const auto cell = level.character) {
        if (!level.board.contains(*cell) || !bears_character(level.board[*cell]) ||
            level.board[*cell].carrier == Carrier::Barrel) {
            reject(*cell, tr("the character cannot stand here"));
        }
    }
}

} // namespace refract
