#pragma once

#include "errands.hpp"

namespace refract {

/// Says how many moves a state needs at least, for A*. Each route from a source to a goal must wait for the
/// slowest of its errands, even if all ran at the same time, and a win for the route that waits least.
class LowerBound {
public:
    LowerBound(const Level& level, const State& root, Budget& budget)
        : budget_(budget), errands_(level, root, budget) {}

    /// For a state reached from `root`. `never` proves that it cannot be won.
    [[nodiscard]] int moves_to_win(const State& state);

private:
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

    [[nodiscard]] int moves_to_light_goals();
    void depart(Departure departure, int moves);
    void shine(Cell from, Direction heading, int moves);
    void enter(Cell cell, Direction heading, int moves);
    void light(Cell cell);
    void schedule(Departure departure, int moves);
    Marks& marks_of(Cell cell) { return marks_[errands_.spots().size().index(cell)]; }

    Budget& budget_;
    Errands errands_;
    // Buffers kept between states.
    std::vector<Marks> marks_;
    /// By the moves that must be made first.
    std::vector<std::vector<Departure>> departures_;
    int dark_goals_ = 0;
};

} // namespace refract
