#pragma once

#include "refract/core/movement.hpp"
#include "refract/solve/budget.hpp"

#include <algorithm>
#include <limits>

namespace refract {

/// The moves it takes to get from one cell to each other.
using Distances = Grid<int>;

/// The distance to a cell that cannot be reached. A few of these can be added without overflow.
inline constexpr int never = std::numeric_limits<int>::max() / 8;

/// Distances on an easier board: every gate and lock is open, every trap is off, no carrier is in the way
/// and a lift waits wherever one could. Every real step is a step there too, so no real trip is shorter.
/// Each table is worked out when first asked for, and stays valid as long as this object.
class Travel {
public:
    Travel(const Level& level, const Board& board, Budget& budget)
        : level_(level), budget_(budget), ground_(board), tracks_(board.size()), walks_(board.size()),
          hauls_(board.size()) {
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

    /// The moves until a character on `from` stands or steps on a cell.
    const Distances& walks_from(Cell from) {
        Distances& distances = walks_[from];
        if (!is_measured(distances)) {
            distances = measure(ground_.size(), from,
                                [this](Cell cell, Direction direction) { return steps(cell, direction); });
            // The character never stops on a portal that it steps on, but may push a barrel off it.
            for (const auto& [portal, exit] : level_.exits) {
                distances[portal] = std::min(distances[portal], distances[exit]);
            }
        }
        return distances;
    }

    /// The pushes or drives that bring a carrier on `from` to a cell.
    const Distances& hauls_from(Cell from, Carrier carrier) {
        Distances& distances = hauls_[from].at(static_cast<std::size_t>(carrier) - 1);
        if (!is_measured(distances)) {
            distances = measure(ground_.size(), from, [&](Cell cell, Direction direction) {
                return hauls(cell, direction, carrier);
            });
        }
        return distances;
    }

private:
    /// The tile without anything that play could take out of the way.
    static Tile cleared(Tile tile) {
        if (tile.carrier != Carrier::None) {
            tile.carrier = Carrier::None;
            tile.optic = {};
        }
        tile.terrain = opened(tile.terrain);
        return tile;
    }
    /// Breadth-first search. `targets` lists where one move from a cell in a direction may end.
    template <class Targets>
    Distances measure(Size size, Cell start, const Targets& targets) {
        Distances distances{size, never};
        distances[start] = 0;
        std::vector<Cell> queue{start};
        for (std::size_t index = 0; index < queue.size(); ++index) {
            const Cell from = queue[index];
            budget_.charge(price::cell_measured);
            for (const Direction direction : all_directions) {
                for (const Cell to : targets(from, direction)) {
                    budget_.charge(price::distance_measured);
                    if (distances[to] == never) {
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

    /// Another lift may stop a slide anywhere.
    [[nodiscard]] std::vector<Cell> slides(Cell from, Direction direction) const {
        std::vector<Cell> stops;
        if (tracks_[from] != 0) {
            for (Cell to = stepped(from, direction); tracks_.contains(to) && tracks_[to] != 0;
                 to = stepped(to, direction)) {
                stops.push_back(to);
            }
        }
        return stops;
    }

    [[nodiscard]] std::vector<Cell> steps(Cell from, Direction direction) const {
        std::vector<Cell> ends = slides(from, direction);
        const Cell to = stepped(from, direction);
        if (is_walkable(to) && arrow_of(ground_[to].terrain) != opposite(direction)) {
            const auto landing = ground_[to].terrain == Terrain::Portal ? level_.exit_of(to) : to;
            if (landing && is_walkable(*landing)) {
                ends.push_back(*landing);
            }
        }
        return ends;
    }

    [[nodiscard]] std::vector<Cell> hauls(Cell from, Direction direction, Carrier carrier) const {
        if (carrier == Carrier::Lift) {
            return slides(from, direction);
        }
        const Cell to = stepped(from, direction);
        const bool can_start = carrier == Carrier::Cart || is_walkable(stepped(from, opposite(direction)));
        return can_start && ground_.contains(to) && takes_carrier(ground_[to]) ? std::vector{to}
                                                                               : std::vector<Cell>{};
    }

    const Level& level_;
    Budget& budget_;
    Board ground_;
    /// Where a lift may come.
    Grid<char> tracks_;
    Grid<Distances> walks_;
    /// For barrels, carts and lifts.
    Grid<std::array<Distances, 3>> hauls_;
};

} // namespace refract
