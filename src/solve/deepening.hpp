#pragma once

#include "refract/core/tile.hpp"

#include <algorithm>
#include <functional>
#include <limits>

/// What the searches along the light have in common. Each has `bool visit_all(limit, visitor)`, which visits
/// every board that meets its aim for at most `limit` moves, and says whether a higher limit might find more.
namespace refract {

enum class Aim : std::uint8_t { Anything, SatisfyReceivers, LightCollector };

inline constexpr int no_limit = std::numeric_limits<int>::max() / 2;
inline constexpr int stop_search = -1;

/// Is given a board and its cost. Returns the limit from now on, or `stop_search`.
using BoardVisitor = std::function<int(const Board&, int)>;

struct Cheapest {
    Board board;
    /// The boards that cost as little. Not counted for the collector.
    int ways = 1;
};

/// Raises the limit until `search` finds something. If the budget runs out, the result proves nothing.
template <class Search>
std::optional<Cheapest> deepen(Search& search, Aim aim, int limit = no_limit) {
    // Receivers prune wrong turns early, so their search can take long strides. But with very many editable
    // cells the first stride alone can use up the budget, and so is taken a move at a time.
    constexpr int crowded = 48;
    const bool counts_ties = aim != Aim::LightCollector;
    const int stride = counts_ties ? 8 : 2;
    std::optional<Cheapest> cheapest;
    int least = no_limit;
    const BoardVisitor keep_cheapest = [&](const Board& board, int cost) {
        if (cost == least) {
            ++cheapest->ways;
        } else {
            cheapest = Cheapest{board};
            least = cost;
        }
        return counts_ties ? least : least - 1;
    };
    int depth = counts_ties && search.count_editable() > crowded ? 0 : stride;
    while (search.visit_all(std::min(depth, limit), keep_cheapest) && !cheapest && depth < limit) {
        depth += depth < stride ? 1 : stride;
    }
    return cheapest;
}

} // namespace refract
