#include "relaxed_board.hpp"

#include <algorithm>

namespace refract {
namespace {

bool is_movable(const Tile& tile) {
    return tile.carrier == Carrier::Barrel || tile.is_drivable();
}

/// True for terrain that ends light until it is opened: a closed gate or a lock.
bool is_closed_to_light(Terrain terrain) {
    return ends_light(terrain) && !ends_light(opened(terrain));
}

/// Returns the tile without its mirror, if the mirror can be moved away.
Tile vacated(Tile tile) {
    if (is_movable(tile)) {
        tile.optic = {};
    }
    return tile;
}

/// Returns the headings with which light may leave a tile once any gate or lock on it is open. `ray` must be
/// white, since white light leaves in every direction that any color could.
Headings onward_headings(const Level& level, Tile tile, Ray ray) {
    tile.terrain = opened(tile.terrain);
    if (tile.terrain == Terrain::Portal && !level.exit_of(ray.from)) {
        return 0;
    }
    if (tile.is_editable() || drifts(tile.optic)) {
        return every_heading;
    }
    Headings headings = 0;
    for (const bool returning : {false, true}) {
        for (const Ray leaving : rays_leaving(level, tile, ray, returning)) {
            headings |= only(leaving.heading);
        }
    }
    return headings;
}

} // namespace

RelaxedBoard::RelaxedBoard(const Level& level, const State& root, Budget& budget)
    : budget_(budget), distances_(level, root.board, budget), cells_(level.size()), plates_(level.size()),
      sources_(light_sources(root.board)), goals_(goals_of(root.board)),
      has_movers_(root.character || std::ranges::any_of(root.board, &Tile::is_drivable)) {
    budget_.charge(price::passages_tabled * count_tiles(root.board));
    for (const Cell cell : root.board.cells()) {
        const Tile tile = vacated(root.board[cell]);
        CellInfo& info = cells_[cell];
        for (const Direction heading : all_directions) {
            info.onward.at(static_cast<std::size_t>(heading)) =
                onward_headings(level, tile, {cell, heading, Color::White});
        }
        info.outlet = level.exit_of(cell).value_or(cell);
        info.is_bare = is_clear(tile) && !tile.is_editable() &&
                       !ends_light(swapped(tile.terrain).value_or(tile.terrain));
        if (const auto* receiver = tile.get<Receiver>();
            receiver != nullptr && receiver->color != Color::None) {
            info.wants_light = true;
            ++receivers_to_light_;
        }
    }
    for (const auto& [plate, targets] : level.wires) {
        for (const Cell target : targets) {
            plates_[target].push_back(plate);
        }
    }
}

void RelaxedBoard::set_state(const State& state) {
    state_ = &state;
    walks_ = state.character ? &distances_.walks_from(*state.character) : nullptr;
    movable_mirrors_.clear();
    for (const Cell cell : state_->board.cells()) {
        const Tile& tile = state_->board[cell];
        if (tile.has_optic() && is_movable(tile)) {
            // The step onto a barrel's cell is already the first push, so it is not part of the approach. The
            // distance can be 0, if the barrel is on a portal that leads to the character's cell.
            const int approach =
                tile.carrier == Carrier::Barrel ? std::max(moves_to_reach({&cell, 1}) - 1, 0) : 0;
            movable_mirrors_.push_back({cell, approach, &distances_.carrier_moves_from(cell, tile.carrier)});
        }
    }
    budget_.charge(price::state_estimated + price::tile_scanned * count_tiles(state.board));
}

int RelaxedBoard::moves_to_reach(std::span<const Cell> cells) const {
    budget_.charge(price::entry_scanned * std::ssize(cells));
    int least = infinite_moves;
    for (const Cell cell : cells) {
        least = std::min(least, walks_ != nullptr ? (*walks_)[cell] : infinite_moves);
    }
    return least;
}

int RelaxedBoard::moves_to_open(Cell cell) const {
    const Terrain terrain = state_->board[cell].terrain;
    if (!is_closed_to_light(terrain)) {
        return 0;
    }
    return is_lock(terrain) ? moves_to_reach({&cell, 1}) : moves_to_reach(plates_[cell]) + 1;
}

int RelaxedBoard::moves_to_bring_mirror(Cell cell, int at_least) const {
    int least = infinite_moves;
    auto mirror = movable_mirrors_.begin();
    for (; mirror != movable_mirrors_.end() && least > at_least; ++mirror) {
        least = std::min(least, mirror->cell == cell ? 0 : mirror->approach + (*mirror->distances)[cell]);
    }
    budget_.charge(price::mirror_compared * (mirror - movable_mirrors_.begin()));
    return std::max(least, at_least);
}

} // namespace refract
