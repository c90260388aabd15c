#include "idle.hpp"

#include "possibilities.hpp"

#include "refract/core/goals.hpp"
#include "refract/core/movement.hpp"
#include "refract/solve/metered_trace.hpp"
#include "refract/solve/solver.hpp"

namespace refract {
namespace {

bool is_piece(const Tile& tile) {
    return tile.has_optic() || tile.terrain == Terrain::Socket || tile.terrain == Terrain::Portal;
}

/// Returns the tile without its optic, socket or portal. Other terrain and the carrier stay.
Tile without_piece(Tile tile) {
    tile.optic = {};
    if (tile.terrain == Terrain::Socket || tile.terrain == Terrain::Portal) {
        tile.terrain = Terrain::Floor;
    }
    return tile;
}

/// Returns true if the piece may matter to the character or a carrier, whatever it does to light.
bool affects_movers(const Level& level, const Tile& tile, bool has_carriers) {
    const Tile bare = without_piece(tile);
    const bool affects_walks =
        tile.terrain == Terrain::Portal || bears_character(tile) != bears_character(bare);
    const bool affects_carriers = takes_carrier(tile) != takes_carrier(bare) ||
                                  (tile.terrain == Terrain::Void && tile.carrier == Carrier::None);
    return (level.character && affects_walks) || (has_carriers && affects_carriers);
}

/// Returns the level without the piece on `cell`. A portal's partner goes too, as neither end of a pair is of
/// use alone.
Level without_piece(Level level, Cell cell) {
    const auto exit = level.exit_of(cell);
    if (exit && level.exit_of(*exit) == cell && !level.board[*exit].has_optic()) {
        level.board[*exit] = without_piece(level.board[*exit]);
    }
    level.board[cell] = without_piece(level.board[cell]);
    return level;
}

/// Returns true if par is the same without the carrier. A carrier that only stands in the way is not idle, so
/// replaying the solution is not enough, and the level is solved again.
bool is_idle_carrier(Level level, Cell cell, int par, Budget& budget) {
    level.board[cell] = {level.board[cell].terrain, level.board[cell].item};
    if (level.character == cell && !bears_character(level.board[cell])) {
        return false;
    }
    const Solution without = solve_within(level, start_state(level), budget);
    return without.status == SolveStatus::Solved && without.par() == par;
}

} // namespace

std::vector<Cell> find_idle(const Level& level, std::span<const Move> solution, Budget& budget) {
    const Grid<char> lightable = reachable_cells(level);
    const bool has_carriers =
        std::ranges::any_of(level.board, [](const Tile& tile) { return tile.carrier != Carrier::None; });
    std::vector<Cell> idle;
    for (const Cell cell : level.board.cells_where(is_piece)) {
        const Tile& tile = level.board[cell];
        if (tile.holds<Receiver>() || affects_movers(level, tile, has_carriers) ||
            !budget.spend(work_to_scan(level.board))) {
            continue;
        }
        // A decoy or a blocker is useful if light can reach it at all. A mirror on a carrier may travel to
        // the light.
        const bool is_idle = tile.is_editable() || tile.holds<Blocker>()
                                 ? lightable[cell] == 0 && tile.carrier == Carrier::None
                                 : won_board(without_piece(level, cell), solution, budget).has_value();
        if (is_idle) {
            idle.push_back(cell);
        }
    }
    for (const Cell cell :
         level.board.cells_where([](const Tile& tile) { return tile.carrier != Carrier::None; })) {
        if (!std::ranges::binary_search(idle, cell) && is_idle_carrier(level, cell, cost(solution), budget)) {
            idle.insert(std::ranges::upper_bound(idle, cell), cell);
        }
    }
    return idle;
}

} // namespace refract
