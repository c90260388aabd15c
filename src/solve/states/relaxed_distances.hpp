#pragma once

#include "refract/core/movement.hpp"
#include "refract/solve/budget.hpp"

#include <algorithm>
#include <limits>

/// Lower bounds on the moves that it takes to bring the character or a carrier to a cell.
namespace refract {

/// The number of moves from one cell to every cell.
using Distances = Grid<int>;

/// The distance to a cell that cannot be reached. A few of these can be added without overflow.
inline constexpr int infinite_moves = std::numeric_limits<int>::max() / 8;

/// Measures distances on an easier board: every gate and lock is open, every trap is idle, sand never
/// crumbles, no carrier is in the way, and a lift waits wherever one could be. Every move that is possible in
/// some state of the real game is possible there too, so no real trip is shorter.
///
/// Each table is computed when it is first asked for, and stays valid for as long as this object.
class RelaxedDistances {
public:
    RelaxedDistances(const Level& level, const Board& board, Budget& budget)
        : level_(level), budget_(budget), ground_(board), tracks_(board.size()), walks_(board.size()),
          carrier_moves_(board.size()) {
        const bool has_sliding_lift = std::ranges::any_of(
            board, [](const Tile& tile) { return tile.carrier == Carrier::Lift && tile.is_drivable(); });
        for (const Cell cell : board.cells()) {
            const Tile& tile = board[cell];
            const bool may_be_void = tile.terrain == Terrain::Void || tile.terrain == Terrain::Sand;
            tracks_[cell] = has_sliding_lift && may_be_void ? 1 : 0;
            ground_[cell] = cleared(tile);
            if (tile.carrier == Carrier::Lift || (tracks_[cell] != 0 && tile.terrain == Terrain::Void)) {
                ground_[cell].carrier = Carrier::Lift;
            }
        }
    }

    /// Returns the fewest moves until a character that starts on `from` stands or steps on each cell.
    const Distances& walks_from(Cell from) {
        Distances& distances = walks_[from];
        if (!is_measured(distances)) {
            distances = measure(ground_.size(), from, [this](Cell cell, Direction direction) {
                return step_targets(cell, direction);
            });
            // A step onto a portal ends on its exit, so the search does not reach the portal itself. That
            // step can still push a barrel off the portal, and it comes no sooner than the exit is reached.
            for (const auto& [portal, exit] : level_.exits) {
                distances[portal] = std::min(distances[portal], distances[exit]);
            }
        }
        return distances;
    }

    /// Returns the fewest pushes or drives that bring a carrier from `from` to each cell. The walking between
    /// pushes is not counted. The carrier must not be `Carrier::None`.
    const Distances& carrier_moves_from(Cell from, Carrier carrier) {
        Distances& distances = carrier_moves_[from].at(static_cast<std::size_t>(carrier) - 1);
        if (!is_measured(distances)) {
            distances = measure(ground_.size(), from, [&](Cell cell, Direction direction) {
                return carrier_targets(cell, direction, carrier);
            });
        }
        return distances;
    }

private:
    /// Returns the tile without anything that play could take out of the way.
    static Tile cleared(Tile tile) {
        if (tile.carrier != Carrier::None) {
            tile.carrier = Carrier::None;
            tile.optic = {};
        }
        tile.terrain = opened(tile.terrain);
        return tile;
    }
    /// Searches breadth first from `start`. `targets` lists the cells where one move from a cell in a
    /// direction may end.
    template <class Targets>
    Distances measure(Size size, Cell start, const Targets& targets) {
        Distances distances{size, infinite_moves};
        distances[start] = 0;
        std::vector<Cell> queue{start};
        for (std::size_t index = 0; index < queue.size(); ++index) {
            const Cell from = queue[index];
            budget_.charge(price::cell_measured);
            for (const Direction direction : all_directions) {
                for (const Cell to : targets(from, direction)) {
                    budget_.charge(price::distance_measured);
                    if (distances[to] == infinite_moves) {
                        distances[to] = distances[from] + 1;
                        queue.push_back(to);
                    }
                }
            }
        }
        return distances;
    }
    static bool is_measured(const Distances& distances) { return distances.size() != Size{}; }

    [[nodiscard]] bool is_walkable(Cell cell) const {
        return ground_.contains(cell) && bears_character(ground_[cell]);
    }

    /// Returns the cells where a lift could stop. That is any cell along its track, since another lift might
    /// block it.
    [[nodiscard]] std::vector<Cell> slide_targets(Cell from, Direction direction) const {
        std::vector<Cell> stops;
        if (tracks_[from] != 0) {
            for (Cell to = stepped(from, direction); tracks_.contains(to) && tracks_[to] != 0;
                 to = stepped(to, direction)) {
                stops.push_back(to);
            }
        }
        return stops;
    }

    /// Returns the cells where one move could take the character: by a step, through a portal or on a lift.
    [[nodiscard]] std::vector<Cell> step_targets(Cell from, Direction direction) const {
        std::vector<Cell> ends = slide_targets(from, direction);
        const Cell to = stepped(from, direction);
        if (is_walkable(to) && arrow_of(ground_[to].terrain) != opposite(direction)) {
            const auto landing = ground_[to].terrain == Terrain::Portal ? level_.exit_of(to) : to;
            if (landing && is_walkable(*landing)) {
                ends.push_back(*landing);
            }
        }
        return ends;
    }

    /// Returns the cells where one move could take a carrier. A barrel needs room for the character behind
    /// it.
    [[nodiscard]] std::vector<Cell> carrier_targets(Cell from, Direction direction, Carrier carrier) const {
        if (carrier == Carrier::Lift) {
            return slide_targets(from, direction);
        }
        const Cell to = stepped(from, direction);
        const bool can_start = carrier == Carrier::Cart || is_walkable(stepped(from, opposite(direction)));
        return can_start && ground_.contains(to) && takes_carrier(ground_[to]) ? std::vector{to}
                                                                               : std::vector<Cell>{};
    }

    const Level& level_;
    Budget& budget_;
    /// The easier board.
    Board ground_;
    /// Nonzero for each cell that a lift could ever slide over: void, and sand, which can become void.
    Grid<char> tracks_;
    Grid<Distances> walks_;
    /// The tables for each starting cell: one each for a barrel, a cart and a lift.
    Grid<std::array<Distances, 3>> carrier_moves_;
};

} // namespace refract
