#pragma once

#include "relaxed_board.hpp"

namespace refract {

/// Estimates the moves from a state to a win, for the scout. It may overestimate, so no proof can use it.
///
/// It follows light over the `RelaxedBoard` as `LowerBound` does. But the lower bound takes only the most
/// expensive prerequisite, and so does not fall while the player works on any other. This estimate adds up
/// the prerequisites of each route, and then the routes of all goals, so that any progress shows. A route
/// also uses each movable mirror only once, and takes the nearest unused one at each turn.
class GreedyEstimate {
public:
    GreedyEstimate(const Level& level, const State& root, Budget& budget)
        : budget_(budget), relaxed_(level, root, budget) {}

    /// Returns the estimate for a state that is reachable from `root`.
    [[nodiscard]] int moves_to_win(const State& state);

private:
    /// Light that leaves a cell with any of these headings.
    struct Departure {
        /// One bit for each movable mirror that the route has used. Mirrors after the first 64 are not
        /// tracked.
        std::uint64_t used;
        Cell cell;
        Headings headings;
    };
    /// What the light has done in a cell so far.
    struct CellLight {
        /// The fewest moves after which light is known to be able to turn here.
        int to_turn = infinite_moves;
        /// The headings with which light has left the cell.
        Headings departed = 0;
        /// The cell is a goal, and has been counted as lit.
        bool lit = false;
    };

    /// Sends light out in each direction in which it has not yet left the cell.
    void depart(Departure departure, int moves);
    /// Follows light straight across bare cells, and into the first cell that is not bare.
    void shine(const Departure& departure, Direction heading, int moves);
    /// Schedules a turn on `cell` with the nearest unused mirror, if that is the cheapest turn there so far.
    void turn_at(Cell cell, const Departure& departure, int moves);
    /// Queues a departure that is possible after `moves` moves.
    void schedule(const Departure& departure, int moves);
    CellLight& light_in(Cell cell) { return light_[relaxed_.cells().size().index(cell)]; }

    Budget& budget_;
    RelaxedBoard relaxed_;
    // Buffers kept between states.
    std::vector<CellLight> light_;
    /// A bucket queue, indexed by the moves that must be made before the light can depart.
    std::vector<std::vector<Departure>> departures_;
    int dark_goals_ = 0;
    int total_ = 0;
};

} // namespace refract
