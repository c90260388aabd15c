#pragma once

#include "refract/play/progress/preferences.hpp"
#include "refract/play/progress/progress.hpp"

/// Where a player may go in a campaign, and where to go next.
namespace refract {

/// Answers how far a player has got in one campaign. It only refers to its arguments, which must outlive it.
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

    /// True if the player has finished the chapters after which the campaign leads on, and has not gone on in
    /// it instead.
    [[nodiscard]] bool is_at_fork() const;

    /// How many more levels of the chapter before must be cleared to open this one. It is 0 if the chapter is
    /// open, as any that has been played in stays.
    [[nodiscard]] std::size_t count_to_open(std::size_t chapter) const;
    [[nodiscard]] bool is_open(std::size_t level) const;

    /// The index of the level that was played last, if it is in this campaign.
    [[nodiscard]] std::optional<std::size_t> last_played() const;

    /// The first open level without a record, from `start` on and wrapping round.
    [[nodiscard]] std::optional<std::size_t> next_uncleared(std::size_t start) const;

    /// The level to play after winning level `won`: the next one still to clear, or in a complete campaign
    /// simply the next one. There is none after the last level of a complete campaign.
    [[nodiscard]] std::optional<std::size_t> after_winning(std::size_t won) const;

private:
    const Campaign& campaign_;
    const Progress& progress_;
    const Preferences& preferences_;
};

/// Returns where to go from a campaign that is complete: the first other one with a level to clear. It looks
/// from the one that `done` leads to, or else from `done`, and wraps round. Returns null if every other
/// campaign is complete too.
[[nodiscard]] const Campaign* campaign_after(const Campaign& done, std::span<const Campaign> campaigns,
                                             const Progress& progress);

/// What Continue opens: nothing, a level of a campaign, or a game outside the campaigns.
using ContinueTarget = std::variant<std::monostate, CampaignPosition, RecentGame>;

/// Returns the game that was open last; or, if that is won and not begun again, the next level still to
/// clear. At a fork, that is the first level of the campaign that is led to. A new player gets the first
/// level, and one who has cleared every campaign gets nothing. `pack` is the pack that the last game was
/// played in, if any. `campaigns` must not be empty.
[[nodiscard]] ContinueTarget where_to_continue(std::span<const Campaign> campaigns, const Progress& progress,
                                               const Preferences& preferences,
                                               const Campaign* pack = nullptr);

} // namespace refract
