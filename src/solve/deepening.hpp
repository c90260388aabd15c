#pragma once

#include "refract/core/level.hpp"

#include <algorithm>
#include <functional>
#include <limits>

/// What the searches along the light have in common. Each has `bool visit_all(limit, visitor)`, which visits
/// every board that meets its aim for at most `limit` moves, and says whether it saw them all and a higher
/// limit might find more.
namespace refract {

enum class Aim : std::uint8_t { Anything, SatisfyReceivers, LightCollector };

inline constexpr int no_limit = std::numeric_limits<int>::max() / 2;
inline constexpr int stop_search = -1;

/// Is given a board and its cost. Returns the limit from now on, or `stop_search`.
using BoardVisitor = std::function<int(const Board&, int)>;

struct Cheapest {
    Board board;
    int cost = 0;
    /// The boards that cost as little, if they are counted. For the collector they never are.
    int ways = 1;
};

enum class Ties : std::uint8_t { Count, Skip };

/// How fast the limit rises. Receivers prune wrong turns early, so most searches can take long strides.
enum class Pace : std::uint8_t {
    Strides,
    /// With very many editable cells the first stride alone can use up the budget, so it goes move by move.
    SlowStart,
    /// Each further piece from a tray multiplies the work.
    Steps,
};

inline Pace pace_for(const Level& level, std::ptrdiff_t open_cells) {
    constexpr int crowded = 48;
    if (level.has_tray()) {
        return Pace::Steps;
    }
    return open_cells > crowded ? Pace::SlowStart : Pace::Strides;
}

/// Raises the limit until `search` finds something. If the budget runs out, the result proves nothing.
template <class Search>
std::optional<Cheapest> deepen(Search& search, Aim aim, int limit = no_limit, Ties ties = Ties::Count) {
    const bool is_for_collector = aim == Aim::LightCollector;
    const Pace pace = is_for_collector ? Pace::Strides : search.pace();
    const int long_stride = is_for_collector ? 2 : 8;
    const int stride = pace == Pace::Steps ? 1 : long_stride;
    std::optional<Cheapest> cheapest;
    const BoardVisitor keep_cheapest = [&](const Board& board, int cost) {
        if (cheapest && cost == cheapest->cost) {
            ++cheapest->ways;
        } else {
            cheapest = Cheapest{board, cost};
        }
        return is_for_collector || ties == Ties::Skip ? cost - 1 : cost;
    };
    int depth = pace == Pace::Strides ? stride : 0;
    while (search.visit_all(std::min(depth, limit), keep_cheapest) && !cheapest && depth < limit) {
        depth += depth < stride ? 1 : stride;
    }
    return cheapest;
}

} // namespace refract
