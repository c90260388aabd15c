#pragma once

#include "errands.hpp"

namespace refract {

/// Says how far a state is from a win, for a search that need not be right. Where `LowerBound` takes the
/// dearest errand on a route, this adds them up, so that any progress shows. And a mirror serves a route only
/// once.
class Guess {
public:
    Guess(const Level& level, const State& root, Budget& budget)
        : budget_(budget), errands_(level, root, budget) {}

    /// For a state reached from `root`.
    [[nodiscard]] int moves_to_win(const State& state);

private:
    /// Light that leaves a cell.
    struct Route {
        /// A bit for each of the first supplies that it has used.
        std::uint64_t used;
        Cell cell;
        Headings headings;
    };
    /// What light has done in a cell so far.
    struct Marks {
        /// The fewest moves for which it is known to turn here.
        int to_turn = never;
        Headings left = 0;
        bool lit = false;
    };

    void depart(Route route, int moves);
    void shine(const Route& route, Direction heading, int moves);
    void turn_at(Cell cell, const Route& route, int moves);
    void schedule(const Route& route, int moves);
    Marks& marks_of(Cell cell) { return marks_[errands_.spots().size().index(cell)]; }

    Budget& budget_;
    Errands errands_;
    // Buffers kept between states.
    std::vector<Marks> marks_;
    /// By the moves that must be made first.
    std::vector<std::vector<Route>> routes_;
    int dark_goals_ = 0;
    int total_ = 0;
};

} // namespace refract
