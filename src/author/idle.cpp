#include "idle.hpp"

#include "reach.hpp"

#include "refract/core/goals.hpp"
#include "refract/core/movement.hpp"

namespace refract {
namespace {

bool is_piece(const Tile& tile) {
    return tile.has_optic() || tile.terrain == Terrain::Socket || tile.terrain == Terrain::Portal;
}

/// The ground and the carrier, without the piece.
Tile without_piece(Tile tile) {
    tile.optic = {};
    if (tile.terrain == Terrain::Socket || tile.terrain == Terrain::Portal) {
        tile.terrain = Terrain::Floor;
    }
    return tile;
}

/// True if the piece may matter to the character or a carrier, whatever it does to light.
bool affects_movers(const Level& level, const Tile& tile, bool has_carriers) {
    const Tile bare = without_piece(tile);
    const bool affects_walks =
        tile.terrain == Terrain::Portal || bears_character(tile) != bears_character(bare);
    const bool affects_hauls = takes_carrier(tile) != takes_carrier(bare) ||
                               (tile.terrain == Terrain::Void && tile.carrier == Carrier::None);
    return (level.character && affects_walks) || (has_carriers && affects_hauls);
}

/// Light is also wherever a portal that it reaches leads.
Grid<char> lightable_cells(const Level& level) {
    const Grid<char> entered = reachable_cells(level);
    Grid<char> lightable = entered;
    for (const auto& [portal, exit] : level.exits) {
        if (entered[portal] != 0) {
            lightable[exit] = 1;
        }
    }
    return lightable;
}

/// A portal takes its partner along, as neither end of a pair is any use alone.
Level without_piece(Level level, Cell cell) {
    const auto exit = level.exit_of(cell);
    if (exit && level.exit_of(*exit) == cell && !level.board[*exit].has_optic()) {
        level.board[*exit] = without_piece(level.board[*exit]);
    }
    level.board[cell] = without_piece(level.board[cell]);
    return level;
}

bool wins(const Level& level, std::span<const Move> moves, Budget& budget) {
    State state = start_state(level);
    for (const Move& move : moves) {
        MoveResult result = apply_move(level, state, move);
        if (!budget.spend() || std::holds_alternative<Refusal>(result)) {
            return false;
        }
        state = std::move(std::get<Outcome>(result).state);
    }
    return is_solved(level, state);
}

} // namespace

std::vector<Cell> find_idle(const Level& level, std::span<const Move> solution, Budget& budget) {
    const Grid<char> lightable = lightable_cells(level);
    const bool has_carriers =
        std::ranges::any_of(level.board, [](const Tile& tile) { return tile.carrier != Carrier::None; });
    std::vector<Cell> idle;
    for (const Cell cell : level.board.cells_where(is_piece)) {
        const Tile& tile = level.board[cell];
        if (tile.holds<Receiver>() || affects_movers(level, tile, has_carriers) || !budget.spend()) {
            continue;
        }
        // A decoy or a fence earns its place by being reachable. A carried mirror may travel to the light.
        const bool is_idle = tile.is_editable() || tile.holds<Blocker>()
                                 ? lightable[cell] == 0 && tile.carrier == Carrier::None
                                 : wins(without_piece(level, cell), solution, budget);
        if (is_idle) {
            idle.push_back(cell);
        }
    }
    return idle;
}

} // namespace refract
