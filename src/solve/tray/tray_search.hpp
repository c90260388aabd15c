#pragma once

#include "../deepening.hpp"

#include "refract/solve/tray_solver.hpp"

#include <memory>

/// The search for levels with a tray.
///
/// A piece from the tray can go on any free cell, so following the light as `LightSearch` does would branch
/// at every cell of every beam. This search works from what is wrong with the board instead. Each fault, such
/// as a wrong color at a receiver or a missing one, yields a conflict: a set of cells of which every win must
/// change at least one (see `ConflictFinder`). The search takes the narrowest conflict, tries each change on
/// each of its cells, and repeats on the new board. It backtracks when the moves that are left cannot touch
/// every conflict (see `HittingSet`).
///
/// No cheapest win is lost. Suppose that the changes made so far are all part of some cheapest win. If the
/// board does not win yet, that win changes a cell of the chosen conflict, and the search has a branch that
/// makes the same change. So, change by change, the search arrives at the win.
///
/// For a missing color the search works backwards from the receiver. It chooses the last change on the
/// light's way, and commits itself to bringing light into that piece. That is a `Subgoal`. The next conflict
/// for the color is then the way back from the piece, which keeps the sets small.
///
/// Light is followed on a `LightMap`, with bit sets and tables. The map ignores the tracer's caps, so a wrong
/// color that a cap might stop prunes nothing, and the real tracer confirms each win. Only the pieces that
/// fit within the limit on moves count towards the cap on beams. Having more pieces of a kind than par could
/// use therefore costs no work. Another kind of piece does, since its wins must be ruled out too.
namespace refract {

/// Returns false if the board's own pieces might reach the cap on beams, which takes about ten branching
/// pieces. `TraySearch` could then rarely prune on a wrong color, and might recurse once for each of
/// thousands of beams, so `LightSearch` should be used instead. The contents of the tray make no difference.
[[nodiscard]] bool suits_tray_search(const Level& level);

/// Finds the boards that meet a list of demands, starting from the level's own board.
class TraySearch {
public:
    /// Considers only boards that take at most `most_pieces` from the tray. `level` and `budget` must outlive
    /// the search.
    TraySearch(const Level& level, std::span<const Demand> demands, Budget& budget,
               int most_pieces = no_limit);
    ~TraySearch();
    TraySearch(const TraySearch&) = delete;
    TraySearch& operator=(const TraySearch&) = delete;

    /// See deepening.hpp for the contract. A board that meets the demands is not extended with further
    /// changes.
    bool visit_all(int limit, const BoardVisitor& visitor);
    [[nodiscard]] static Pace pace() { return Pace::Steps; }

private:
    /// Holds the `SizedSearch` with the smallest `CellSet` that fits the board.
    struct Sized;
    std::unique_ptr<Sized> sized_;
};

} // namespace refract
