#include "lower_bound.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace refract {
namespace {

constexpr std::uint8_t every_heading = 0b1111;

constexpr std::uint8_t only(Direction heading) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(heading));
}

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
std::uint8_t onward_headings(const Level& level, Tile tile, Ray ray) {
    tile.terrain = opened(tile.terrain);
    if (tile.terrain == Terrain::Portal && !level.exit_of(ray.from)) {
        return 0;
    }
    if (tile.is_editable() || drifts(tile.optic)) {
        return every_heading;
    }
    std::uint8_t headings = 0;
    for (const bool returning : {false, true}) {
        for (const Ray leaving : rays_leaving(level, tile, ray, returning)) {
            headings |= only(leaving.heading);
        }
    }
    return headings;
}

} // namespace

LowerBound::LowerBound(const Level& level, const State& root)
    : travel_(level, root.board), spots_(level.size()), plates_(level.size()),
      sources_(light_sources(root.board)), goals_(goals_of(root.board)),
      has_movers_(root.character || std::ranges::any_of(root.board, &Tile::is_drivable)) {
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
            spot.is_goal = true;
            ++receivers_to_light_;
        }
    }
    for (const auto& [plate, targets] : level.wires) {
        for (const Cell target : targets) {
            plates_[target].push_back(plate);
        }
    }
}

int LowerBound::moves_to_win(const State& state) {
    if (!has_movers_) {
        return 0;
    }
    state_ = &state;
    walks_ = state.character ? &travel_.walks_from(*state.character) : nullptr;
    find_supplies();
    return std::max(moves_to_light_goals(), goals_.finishes.empty() ? 0 : moves_to_reach(goals_.finishes));
}

void LowerBound::find_supplies() {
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
}

int LowerBound::moves_to_reach(std::span<const Cell> cells) const {
    int least = never;
    for (const Cell cell : cells) {
        least = std::min(least, walks_ != nullptr ? (*walks_)[cell] : never);
    }
    return least;
}

int LowerBound::moves_to_open(Cell cell) const {
    const Terrain terrain = state_->board[cell].terrain;
    if (!is_closed_to_light(terrain)) {
        return 0;
    }
    return is_lock(terrain) ? moves_to_reach({&cell, 1}) : moves_to_reach(plates_[cell]) + 1;
}

int LowerBound::moves_to_bring_mirror(Cell cell) const {
    int least = never;
    for (const Supply& supply : supplies_) {
        least = std::min(least, supply.cell == cell ? 0 : supply.approach + (*supply.hauls)[cell]);
    }
    return least;
}

/// Dijkstra's search along the light, in which a route costs its dearest step and not their sum.
int LowerBound::moves_to_light_goals() {
    dark_goals_ = receivers_to_light_;
    if (goals_.collector) {
        spots_[*goals_.collector].is_goal = !state_->charged;
        dark_goals_ += state_->charged ? 0 : 1;
    }
    marks_.assign(spots_.size().area(), {});
    for (std::vector<Departure>& departures : departures_) {
        departures.clear();
    }
    for (const Ray source : sources_) {
        schedule({source.from, only(source.heading)}, 0);
    }
    for (std::size_t moves = 0; moves < departures_.size(); ++moves) {
        // Each departure may schedule more, for now or for later.
        for (std::size_t index = 0; index < departures_[moves].size(); ++index) {
            depart(departures_[moves][index], static_cast<int>(moves));
            if (dark_goals_ == 0) {
                return static_cast<int>(moves);
            }
        }
    }
    return dark_goals_ == 0 ? 0 : never;
}

void LowerBound::depart(Departure departure, int moves) {
    light(departure.cell);
    Headings& left = marks_of(departure.cell).left;
    unsigned fresh = departure.headings & ~unsigned{left};
    left |= departure.headings;
    for (; fresh != 0; fresh &= fresh - 1) {
        shine(departure.cell, static_cast<Direction>(std::countr_zero(fresh)), moves);
    }
}

/// Follows light over bare cells, until it joins light that went the same way.
void LowerBound::shine(Cell from, Direction heading, int moves) {
    for (Cell cell = stepped(from, heading); spots_.contains(cell); cell = stepped(cell, heading)) {
        if (!spots_[cell].is_bare) {
            enter(cell, heading, moves);
            return;
        }
        Marks& marks = marks_of(cell);
        if (!std::exchange(marks.entered, true)) {
            schedule({cell, every_heading}, std::max(moves, moves_to_bring_mirror(cell)));
        }
        if ((marks.left & only(heading)) != 0) {
            return;
        }
        marks.left |= only(heading);
    }
}

void LowerBound::enter(Cell cell, Direction heading, int moves) {
    light(cell);
    const Spot& spot = spots_[cell];
    if (const Headings onward = spot.onward.at(static_cast<std::size_t>(heading)); onward != 0) {
        const int open_after = std::max(moves, moves_to_open(cell));
        schedule({spot.outlet, onward}, open_after);
        schedule({spot.outlet, every_heading}, std::max(open_after, moves_to_bring_mirror(cell)));
    }
}

void LowerBound::light(Cell cell) {
    if (spots_[cell].is_goal && !std::exchange(marks_of(cell).lit, true)) {
        --dark_goals_;
    }
}

void LowerBound::schedule(Departure departure, int moves) {
    if (moves >= never) {
        return;
    }
    const auto index = static_cast<std::size_t>(moves);
    assert(index <= 2 * max_board_cells); // A walk and a haul at most.
    if (index >= departures_.size()) {
        departures_.resize(index + 1);
    }
    departures_[index].push_back(departure);
}

} // namespace refract
