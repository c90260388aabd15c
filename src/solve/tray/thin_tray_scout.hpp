#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

#include <deque>

namespace refract {

/// Looks for wins that use only a few of the kinds in a large tray.
///
/// Each kind in a tray multiplies the work of a search, but a win with part of the tray is also a win with
/// all of it. So this scout solves the level with the tray's first kind, which is its mirrors if it has any:
/// alone, and with every one or two of the other kinds. Each of these sub-trays gets a small number of nodes.
/// One that runs out goes to the back of the queue with four times as many. Finding nothing proves nothing.
/// The whole tray is never tried, so a tray of one kind gives the scout nothing to do.
class ThinTrayScout {
public:
    explicit ThinTrayScout(const Level& level);

    /// Returns the best board of at most `limit` moves that is found before the budget is spent or the queue
    /// is empty. Returns nothing if none is found. The next call carries on with the rest of the queue.
    [[nodiscard]] std::optional<Board> run(int limit, Budget& budget);

private:
    /// A part of the tray, and the nodes that its next search may use.
    struct SubTray {
        Tray tray;
        std::int64_t nodes = 0;
    };

    /// A copy of the level, whose tray is replaced for each search.
    Level level_;
    std::deque<SubTray> queue_;
};

} // namespace refract
