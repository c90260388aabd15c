#include "refract/search/solver.hpp"

#include "plain_search.hpp"
#include "solve_within.hpp"
#include "state_search.hpp"

namespace refract {
namespace {

/// With more editable cells than this, the search's first stride alone can use up the budget.
constexpr std::ptrdiff_t crowded = 48;
constexpr int longest_short_win = 7;

template <class Search>
std::optional<BeamSearch::Cheapest> deepen_to_a_win(Search& search, const Board& board) {
    if (std::ranges::count_if(board, &Tile::is_editable) > crowded) {
        for (int limit = 0; limit <= longest_short_win; ++limit) {
            if (auto cheapest = search.find_cheapest(limit)) {
                return cheapest;
            }
        }
    }
    return search.find_cheapest();
}

std::optional<BeamSearch::Cheapest> cheapest_win(const Level& level, const Board& board, Budget& budget) {
    PlainSearch plain{level, board, budget};
    if (auto cheapest = deepen_to_a_win(plain, board); plain.is_plain()) {
        return cheapest;
    }
    BeamSearch search{level, board, Aim::SatisfyReceivers, budget};
    return deepen_to_a_win(search, board);
}

} // namespace

Solution solve_within(const Level& level, const State& from, Budget& budget) {
    const bool has_collector = !cells_of(from.board, Terrain::Collector).empty();
    if (!has_collector && cells_holding<Receiver>(from.board).empty()) {
        return {SolveStatus::Unsolvable};
    }
    const auto makes_order_matter = [](const Tile& tile) {
        return tile.is_drivable() || tile.terrain == Terrain::Finish;
    };
    if (level.drift_period || from.character || has_collector ||
        std::ranges::any_of(from.board, makes_order_matter)) {
        return search_states(level, from, budget);
    }
    const auto cheapest = cheapest_win(level, from.board, budget);
    if (budget.is_spent()) {
        return {SolveStatus::Unknown};
    }
    if (!cheapest) {
        return {SolveStatus::Unsolvable};
    }
    return {SolveStatus::Solved, edits_between(from.board, cheapest->board), cheapest->ways};
}

Solution solve(const Level& level, const State& from, SearchLimits limits) {
    Budget budget{limits};
    return solve_within(level, from, budget);
}

Solution solve(const Level& level, SearchLimits limits) {
    return solve(level, start_state(level), limits);
}

} // namespace refract
