#pragma once

#include "relaxed_board.hpp"

namespace refract {

/// The heuristic of A*: a number of moves that every win from a state needs at least.
///
/// To light a goal, light must take some route to it from a source. The route has prerequisites: each closed
/// gate or lock on it must be opened, and a mirror must be brought to each cell where it turns without one.
/// `RelaxedBoard` gives a lower bound on the moves for each prerequisite. A route costs the maximum of those
/// bounds, and a goal costs as much as its cheapest route. The result is the cost of the most expensive goal,
/// or the walk to a finish if that is greater.
///
/// This never overestimates. A real win lights each goal at some moment, by a route that also exists on the
/// relaxed board. By then it has met every prerequisite of that route, so it has made at least as many moves
/// as the most expensive one needs. Adding the costs would not be safe, because one move can serve several
/// prerequisites or goals.
class LowerBound {
public:
    LowerBound(const Level& level, const State& root, Budget& budget)
        : budget_(budget), relaxed_(level, root, budget) {}

    /// Returns the bound for a state that is reachable from `root`. `infinite_moves` proves that the state
    /// cannot be won.
    [[nodiscard]] int moves_to_win(const State& state);

private:
    /// Light that leaves a cell with any of these headings.
    struct Departure {
        Cell cell;
        Headings headings;
    };
    /// What the light has done in a cell so far. A cell is bare if it is no goal, gate or lock, and light
    /// goes straight through it unless a mirror is brought there.
    struct CellLight {
        /// The cell is a goal, and has been counted as lit.
        bool lit = false;
        /// The cell is bare, and a turn on it has been scheduled.
        bool entered = false;
        /// The headings with which light has left the cell.
        Headings departed = 0;
    };

    /// Returns the cost of the most expensive goal, or `infinite_moves` if one cannot be lit.
    [[nodiscard]] int moves_to_light_goals();
    /// Sends light out in each direction in which it has not yet left the cell.
    void depart(Departure departure, int moves);
    /// Follows light straight across bare cells, and schedules a turn on each.
    void shine(Cell from, Direction heading, int moves);
    /// Handles light that enters a cell that is not bare.
    void enter(Cell cell, Direction heading, int moves);
    /// Counts the cell as lit, if it is a goal.
    void light(Cell cell);
    /// Queues a departure that is possible after `moves` moves.
    void schedule(Departure departure, int moves);
    CellLight& light_in(Cell cell) { return light_[relaxed_.cells().size().index(cell)]; }

    Budget& budget_;
    RelaxedBoard relaxed_;
    // Buffers kept between states.
    std::vector<CellLight> light_;
    /// A bucket queue, indexed by the moves that must be made before the light can depart.
    std::vector<std::vector<Departure>> departures_;
    /// The number of goals that light has not reached yet. The goals are the receivers that want a color, and
    /// an uncharged collector.
    int dark_goals_ = 0;
};

} // namespace refract
