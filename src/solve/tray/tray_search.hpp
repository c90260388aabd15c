#pragma once

#include "../deepening.hpp"

#include "refract/solve/tray_solver.hpp"

#include <memory>

namespace refract {

/// Searches a level with a tray by mending one fault of the board after another. It picks the fault that the
/// fewest cells can mend, and turns back as soon as the pieces left cannot touch every fault.
class TraySearch {
public:
    TraySearch(const Level& level, std::span<const Demand> demands, Budget& budget);
    ~TraySearch();
    TraySearch(const TraySearch&) = delete;
    TraySearch& operator=(const TraySearch&) = delete;

    /// It leaves out boards that only add to one that meets the demands.
    /// What it visits means nothing unless `is_exact` afterwards.
    bool visit_all(int limit, const BoardVisitor& visitor);
    [[nodiscard]] static Pace pace() { return Pace::Steps; }

    /// False if the board turns out to need the real tracer.
    [[nodiscard]] bool is_exact() const;

private:
    /// For the narrowest set of cells that holds the board.
    struct Sized;
    std::unique_ptr<Sized> sized_;
};

} // namespace refract
