#pragma once

#include "refract/solve/solver.hpp"

/// The search for levels in which the order of moves matters (see `why_order_matters`).
///
/// It is A* over the states of the game. `Frontier` orders the states by their cost so far plus `LowerBound`,
/// which never overestimates, and a state is queued again whenever a cheaper way to it is found. The search
/// ends when no queued state could beat the best win, so that win is a shortest one. Two reductions keep the
/// number of states small.
///
/// First, quiet steps (see `quiet_step`) make no states of their own. An edge is a shortest quiet walk
/// followed by one move that changes something. This loses no win: a quiet step changes neither the board nor
/// the light, so each run of them can be replaced by a shortest walk to the same cell. Edits, waits and
/// drives that come in the middle of a walk can be made before it instead. Of those, only driving a lift can
/// change where the character may walk, and so steps onto and off a drivable lift are not treated as quiet.
///
/// Second, in a level without drift, edits make no states either. An edit can be made from any distance and
/// never affects what can move where, so it can be put off until the light matters. That happens at two
/// moments: when the collector is charged, and at the end. At each state, `LightSearch` finds the edits for
/// whichever comes next. With drift the light decides which pieces turn at each wait, so edits are ordinary
/// edges.
///
/// The scout is the same search with `NarrowFrontier`, which drops most states and so proves nothing.
namespace refract {

/// Finds the fewest moves that win from `from`, as `solve_within` does.
[[nodiscard]] Solution search_states(const Level& level, const State& from, Budget& budget);

/// The parameters of `scout_states`.
struct ScoutOptions {
    /// If this is set, only a win of fewer moves is wanted.
    std::optional<int> to_beat;
    /// How many states of each cost are expanded. A greater width takes more work and is more likely to find
    /// a win.
    std::size_t width = 1;
};

/// Searches for a good win, without proving anything. Returns the best one found, or nothing if none was
/// found.
[[nodiscard]] std::optional<std::vector<Move>> scout_states(const Level& level, const State& from,
                                                            ScoutOptions options, Budget& budget);

/// Implements `find_rivals` where the order of moves matters. Returns at most one rival.
[[nodiscard]] std::vector<Rival> search_states_for_rival(const Level& level, const KnownWin& known,
                                                         Budget& budget);

} // namespace refract
