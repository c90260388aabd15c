#pragma once

#include "travel.hpp"

#include "refract/core/goals.hpp"

namespace refract {

/// Says how many moves a state needs at least, for A*.
///
/// Light cannot pass a gate or lock before the character has been to open it, nor turn on a bare cell before
/// a mirror has been brought there. So each route from a source to a goal must wait for the slowest of its
/// errands, and a win for the route that waits least. All else errs on the low side: errands run at the same
/// time and at `Travel`'s distances, colors always suit, and a piece that can change at all sends light every
/// way for free.
class LowerBound {
public:
    LowerBound(const Level& level, const State& root);

    /// For a state reached from `root`. `never` proves that it cannot be won.
    [[nodiscard]] int moves_to_win(const State& state);

private:
    /// One bit for each direction.
    using Headings = std::uint8_t;

    /// What no move changes about a cell.
    struct Spot {
        /// For each way in, the ways that light may leave, unless a mirror is brought.
        std::array<Headings, 4> onward{};
        /// Where it leaves from, which differs for a portal.
        Cell outlet{0, 0};
        /// Light goes straight through, and meets no goal, gate or lock.
        bool is_bare = false;
        bool is_goal = false;
    };
    /// A mirror that can be moved.
    struct Supply {
        Cell cell;
        /// The moves spent before the first that moves it.
        int approach;
        const Distances* hauls;
    };
    /// Light that leaves a cell.
    struct Departure {
        Cell cell;
        Headings headings;
    };
    /// What light has done in a cell so far.
    struct Marks {
        bool lit = false;
        bool entered = false;
        Headings left = 0;
    };

    void find_supplies();
    [[nodiscard]] int moves_to_reach(std::span<const Cell> cells) const;
    [[nodiscard]] int moves_to_open(Cell cell) const;
    [[nodiscard]] int moves_to_bring_mirror(Cell cell) const;
    [[nodiscard]] int moves_to_light_goals();
    void depart(Departure departure, int moves);
    void shine(Cell from, Direction heading, int moves);
    void enter(Cell cell, Direction heading, int moves);
    void light(Cell cell);
    void schedule(Departure departure, int moves);
    Marks& marks_of(Cell cell) { return marks_[spots_.size().index(cell)]; }

    Travel travel_;
    Grid<Spot> spots_;
    /// The plates that swap each gate.
    Grid<std::vector<Cell>> plates_;
    std::vector<Ray> sources_;
    Goals goals_;
    int receivers_to_light_ = 0;
    /// Without anything that moves there are no errands, and nothing to work out.
    bool has_movers_;

    // The state being judged, and buffers kept between states.
    const State* state_ = nullptr;
    const Distances* walks_ = nullptr;
    std::vector<Supply> supplies_;
    std::vector<Marks> marks_;
    /// By the moves that must be made first.
    std::vector<std::vector<Departure>> departures_;
    int dark_goals_ = 0;
};

} // namespace refract
