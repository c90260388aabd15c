#include "errands.hpp"

#include <algorithm>

namespace refract {
namespace {

bool is_movable(const Tile& tile) {
    return tile.carrier == Carrier::Barrel || tile.is_drivable();
}

bool is_closed_to_light(Terrain terrain) {
    return ends_light(terrain) && !ends_light(opened(terrain));
}

/// The tile once any mirror that can be moved has gone.
Tile vacated(Tile tile) {
    if (is_movable(tile)) {
        tile.optic = {};
    }
    return tile;
}

/// The ways that light may leave a tile, once it is open.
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

Errands::Errands(const Level& level, const State& root, Budget& budget)
    : budget_(budget), travel_(level, root.board, budget), spots_(level.size()), plates_(level.size()),
      sources_(light_sources(root.board)), goals_(goals_of(root.board)),
      has_movers_(root.character || std::ranges::any_of(root.board, &Tile::is_drivable)) {
    budget_.charge(price::passages_tabled * count_tiles(root.board));
    for (const Cell cell : root.board.cells()) {
        const Tile tile = vacated(root.board[cell]);
        Spot& spot = spots_[cell];
        for (const Direction heading : all_directions) {
            spot.onward.at(static_cast<std::size_t>(heading)) =
                onward_headings(level, tile, {cell, heading, Color::White});
        }
        spot.outlet = level.exit_of(cell).value_or(cell);
        spot.is_bare = is_clear(tile) && !tile.is_editable() &&
                       !ends_light(swapped(tile.terrain).value_or(tile.terrain));
        if (const auto* receiver = tile.get<Receiver>();
            receiver != nullptr && receiver->color != Color::None) {
            spot.wants_light = true;
            ++receivers_to_light_;
        }
    }
    for (const auto& [plate, targets] : level.wires) {
        for (const Cell target : targets) {
            plates_[target].push_back(plate);
        }
    }
}

void Errands::look_at(const State& state) {
    state_ = &state;
    walks_ = state.character ? &travel_.walks_from(*state.character) : nullptr;
    supplies_.clear();
    for (const Cell cell : state_->board.cells()) {
        const Tile& tile = state_->board[cell];
        if (tile.has_optic() && is_movable(tile)) {
            // The step onto a barrel's cell is its first push. A portal may count as no steps away.
            const int approach =
                tile.carrier == Carrier::Barrel ? std::max(moves_to_reach({&cell, 1}) - 1, 0) : 0;
            supplies_.push_back({cell, approach, &travel_.hauls_from(cell, tile.carrier)});
        }
    }
    budget_.charge(price::state_estimated + price::tile_scanned * count_tiles(state.board));
}

int Errands::moves_to_reach(std::span<const Cell> cells) const {
    budget_.charge(price::entry_scanned * std::ssize(cells));
    int least = never;
    for (const Cell cell : cells) {
        least = std::min(least, walks_ != nullptr ? (*walks_)[cell] : never);
    }
    return least;
}

int Errands::moves_to_open(Cell cell) const {
    const Terrain terrain = state_->board[cell].terrain;
    if (!is_closed_to_light(terrain)) {
        return 0;
    }
    return is_lock(terrain) ? moves_to_reach({&cell, 1}) : moves_to_reach(plates_[cell]) + 1;
}

int Errands::moves_to_bring_mirror(Cell cell, int at_least) const {
    int least = never;
    auto supply = supplies_.begin();
    for (; supply != supplies_.end() && least > at_least; ++supply) {
        least = std::min(least, supply->cell == cell ? 0 : supply->approach + (*supply->hauls)[cell]);
    }
    budget_.charge(price::supply_compared * (supply - supplies_.begin()));
    return std::max(least, at_least);
}

} // namespace refract
