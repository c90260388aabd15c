#pragma once

#include "refract/solve/solver.hpp"

namespace refract {

/// Solves a level in which the order of moves matters: one with drift, a character or something to drive.
[[nodiscard]] Solution search_states(const Level& level, const State& from, Budget& budget);

struct Scouting {
    /// Only a win of fewer moves is wanted.
    std::optional<int> to_beat;
    /// How many states of each cost are followed up. The work grows with it, and so does the chance.
    std::size_t width = 1;
};

/// The best win that it comes upon, for such a level. Finding none proves nothing.
[[nodiscard]] std::optional<std::vector<Move>> scout_states(const Level& level, const State& from,
                                                            Scouting scouting, Budget& budget);

/// `find_rivals` for such a level.
[[nodiscard]] std::vector<Rival> search_states_for_rival(const Level& level, const KnownWin& known,
                                                         Budget& budget);

} // namespace refract
