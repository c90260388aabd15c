#pragma once

#include "refract/core/level.hpp"

#include <algorithm>
#include <functional>
#include <limits>

/// Iterative deepening, and the interface that `LightSearch`, `ResumingSearch`, `TraySearch` and
/// `CircuitSearch` share.
///
/// Each of those searches has `bool visit_all(int limit, const BoardVisitor& visitor)`. It calls `visitor`
/// with the boards that meet its aim in at most `limit` moves. It may skip a board that only adds needless
/// moves to another, but never a cheapest one. It returns true if a higher limit might find more, and false
/// if the limit cut nothing off or the budget ran out. The result means nothing once the visitor has returned
/// `stop_search`.
///
/// Each also has `Pace pace()`, which says how fast `deepen` should raise the limit.
namespace refract {

/// What a board must achieve to be visited. `Anything` accepts every way that the light can go.
enum class Aim : std::uint8_t { Anything, SatisfyReceivers, LightCollector };

inline constexpr int no_limit = std::numeric_limits<int>::max() / 2;
inline constexpr int stop_search = -1;

/// Receives a board and its cost in moves. Returns the limit for the rest of the search, or `stop_search`.
using BoardVisitor = std::function<int(const Board&, int)>;

/// One of the cheapest boards that meet an aim.
struct Cheapest {
    Board board;
    int cost = 0;
    /// The number of boards of this cost. It stays 1 with `Ties::Skip` or `Aim::LightCollector`.
    int count = 1;
};

/// Says whether `deepen` counts all the cheapest boards, or settles for one.
enum class Ties : std::uint8_t { Count, Skip };

/// How fast `deepen` raises the limit.
enum class Pace : std::uint8_t {
    /// The limit rises by several moves at once. That suits most levels, since receivers prune wrong choices
    /// early.
    Strides,
    /// The limit rises by one move until it reaches the first stride. With very many editable cells, a whole
    /// stride could use up the budget before anything is proven.
    SlowStart,
    /// The limit always rises by one move, because each further piece from a tray multiplies the work.
    Steps,
};

/// Returns the pace for a level in which `open_cells` cells can be changed.
inline Pace pace_for(const Level& level, std::ptrdiff_t open_cells) {
    constexpr int crowded = 48;
    if (level.has_tray()) {
        return Pace::Steps;
    }
    return open_cells > crowded ? Pace::SlowStart : Pace::Strides;
}

/// Runs `search` under a rising limit, up to `limit`, and returns the cheapest board. Returns nothing if
/// there is none within `limit`. If the budget runs out, a board that is returned meets the aim but may not
/// be the cheapest, and an empty result proves nothing.
///
/// A stride may overshoot par without harm. The round in which a board is found still runs to its end, and
/// each board lowers the limit to its own cost, or to one less if ties are skipped. So every cheaper board is
/// still visited.
template <class Search>
std::optional<Cheapest> deepen(Search& search, Aim aim, int limit = no_limit, Ties ties = Ties::Count) {
    const bool for_collector = aim == Aim::LightCollector;
    const Pace pace = for_collector ? Pace::Strides : search.pace();
    const int long_stride = for_collector ? 2 : 8;
    const int stride = pace == Pace::Steps ? 1 : long_stride;
    std::optional<Cheapest> cheapest;
    const BoardVisitor keep_cheapest = [&](const Board& board, int cost) {
        if (cheapest && cost == cheapest->cost) {
            ++cheapest->count;
        } else {
            cheapest = Cheapest{board, cost};
        }
        return for_collector || ties == Ties::Skip ? cost - 1 : cost;
    };
    int depth = pace == Pace::Strides ? stride : 0;
    while (search.visit_all(std::min(depth, limit), keep_cheapest) && !cheapest && depth < limit) {
        depth += depth < stride ? 1 : stride;
    }
    return cheapest;
}

} // namespace refract
