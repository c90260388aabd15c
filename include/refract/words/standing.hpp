#pragma once

#include "refract/play/daily.hpp"

/// Where a player is, and how they have done.
namespace refract::words {

/// Like "Drift · sector 3 of 12".
[[nodiscard]] std::string heading_for(CampaignPosition position);
/// Like "Drift sector 3".
[[nodiscard]] std::string name_for(CampaignPosition position);
/// Like "5 of 12 sectors".
[[nodiscard]] std::string share_cleared(const Campaign& campaign, const Tally& sum);
/// Like "All sectors".
[[nodiscard]] std::string all_levels(const Campaign& campaign);

/// Like "Cleared in 5 moves. Par is 4."
[[nodiscard]] std::string record_on(const Puzzle& puzzle, const Progress& progress);
/// Like "5 moves, 1 over par."
[[nodiscard]] std::string win_in(int moves, std::optional<int> par);
/// A line to share, which gives away nothing of the board.
[[nodiscard]] std::string daily_result_line(Date date, int moves, int par, int streak);

} // namespace refract::words
