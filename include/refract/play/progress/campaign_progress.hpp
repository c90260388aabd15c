#pragma once

#include "refract/play/progress/preferences.hpp"
#include "refract/play/progress/progress.hpp"

/// Where a player may go in a campaign, and where to go next.
namespace refract {

/// A campaign as one player stands in it.
class CampaignProgress {
public:
    CampaignProgress(const Campaign& campaign, const Progress& progress, const Preferences& preferences)
        : campaign_(campaign), progress_(progress), preferences_(preferences) {}

    [[nodiscard]] const Campaign& campaign() const { return campaign_; }
    [[nodiscard]] const Progress& progress() const { return progress_; }

    [[nodiscard]] std::size_t count_cleared(const Chapter& chapter) const;
    [[nodiscard]] bool is_finished(const Chapter& chapter) const {
        return count_cleared(chapter) == chapter.levels;
    }
    [[nodiscard]] bool is_complete() const {
        return tally(campaign_, progress_).cleared == std::ssize(campaign_.puzzles);
    }

    /// How many more levels of the chapter before must be cleared. None for one that has been played in.
    [[nodiscard]] std::size_t count_to_open(std::size_t chapter) const;
    [[nodiscard]] bool is_open(std::size_t level) const;

    /// The level that was open last, if it was one of these.
    [[nodiscard]] std::optional<std::size_t> last_played() const;

    /// The first open level without a record, from `start` on and wrapping round.
    [[nodiscard]] std::optional<std::size_t> next_uncleared(std::size_t start) const;

    /// The next level that is still to clear, or in a campaign that was complete just the next. Nothing if it
    /// is time for the ending.
    [[nodiscard]] std::optional<std::size_t> after_winning(std::size_t won, bool was_complete) const;

private:
    const Campaign& campaign_;
    const Progress& progress_;
    const Preferences& preferences_;
};

/// Where to go from a campaign that is complete: the one it leads to, or else the next with a level to clear.
/// Null if there is none.
[[nodiscard]] const Campaign* campaign_after(const Campaign& done, std::span<const Campaign> campaigns,
                                             const Progress& progress);

/// The game that was open last; or, if that is won and put away, the next level still to clear. Nothing if
/// there is neither. `pack` is the one that the last game was played in, if any.
using ContinueTarget = std::variant<std::monostate, CampaignPosition, RecentGame>;
[[nodiscard]] ContinueTarget where_to_continue(std::span<const Campaign> campaigns, const Progress& progress,
                                               const Preferences& preferences,
                                               const Campaign* pack = nullptr);

} // namespace refract
