#pragma once

#include "../deepening.hpp"

#include "refract/solve/tray_solver.hpp"

#include <memory>

namespace refract {

/// False if the board's own pieces may bring the beams to their cap. The search would then trust few wrong
/// colors, and go a call deeper for each of thousands of beams. What is in the tray makes no difference.
[[nodiscard]] bool suits_tray_search(const Level& level);

/// Searches a level with a tray by mending one fault of the board after another. It picks the fault that the
/// fewest cells can mend, and turns back as soon as the pieces left cannot touch every fault.
class TraySearch {
public:
    /// It looks only at boards that take at most `most_pieces` from the tray.
    TraySearch(const Level& level, std::span<const Demand> demands, Budget& budget,
               int most_pieces = no_limit);
    ~TraySearch();
    TraySearch(const TraySearch&) = delete;
    TraySearch& operator=(const TraySearch&) = delete;

    /// It leaves out boards that only add to one that meets the demands.
    bool visit_all(int limit, const BoardVisitor& visitor);
    [[nodiscard]] static Pace pace() { return Pace::Steps; }

private:
    /// For the narrowest set of cells that holds the board.
    struct Sized;
    std::unique_ptr<Sized> sized_;
};

} // namespace refract
