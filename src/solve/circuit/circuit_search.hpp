#pragma once

#include "../deepening.hpp"

#include "refract/solve/budget.hpp"

#include <memory>

/// The search for circuits: levels with several cases, or with shutters.
///
/// It works from what is wrong with the board, as `TraySearch` does, but follows the light of all cases at
/// once (see lanes.hpp). More light can shut a shutter and so make less light, which would spoil every
/// pruning rule. So the search does not settle the shutters. It *decides* in which cases each is open or
/// shut, as the need arises, and takes an undecided one for open. A shut shutter must then be crossed, and an
/// open one must not, and those are demands on the light like a receiver's.
///
/// A *fault* is something that the light does wrong, and a *plan* is all that one branch has decided (see
/// faults.hpp and plan.hpp). At each step the search takes the fault with the fewest ways to mend it, and
/// tries each of them:
///
/// - Light that gets where it must not has to be stopped. Each cell on its way is tried as the first that
///   stops it, by a piece or by a shutter that is shut.
/// - Light that is missing has to be sent there by some change. Each possible change is tried as the last one
///   on the light's way, and bringing light into that change becomes a *subgoal*, a further demand.
/// - An undecided shutter that has light both along and across it is tried shut, and then open.
///
/// No cheapest win is lost. Suppose that all decisions so far are true of some cheapest win. That win has
/// none of the faults, so one branch of each is true of it too. Each branch makes a change or decides a
/// shutter, so the search arrives at a plan without faults. The real tracer then confirms the win. It may
/// refuse: shutters that hold each other shut can fit the decisions although they never settle (see
/// cases.hpp), and the tracer's caps on beams may cut light short. Then some cell that light can reach must
/// change, and the search tries them all.
namespace refract {

/// Finds the winning boards of a circuit, starting from the level's own board.
class CircuitSearch {
public:
    /// Considers only boards that take at most `most_pieces` from the tray. `level` and `budget` must outlive
    /// the search.
    CircuitSearch(const Level& level, Budget& budget, int most_pieces = no_limit);
    ~CircuitSearch();
    CircuitSearch(const CircuitSearch&) = delete;
    CircuitSearch& operator=(const CircuitSearch&) = delete;

    /// See deepening.hpp for the contract.
    bool visit_all(int limit, const BoardVisitor& visitor);
    [[nodiscard]] static Pace pace() { return Pace::Steps; }

private:
    class Explorer;
    std::unique_ptr<Explorer> explorer_;
};

} // namespace refract
