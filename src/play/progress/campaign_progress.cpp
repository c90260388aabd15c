#include "refract/play/progress/campaign_progress.hpp"

#include <algorithm>

namespace refract {

std::size_t CampaignProgress::count_cleared(const Chapter& chapter) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(campaign_.puzzles_of(chapter),
                              [this](const Puzzle& puzzle) { return progress_.best(puzzle).has_value(); }));
}

std::size_t CampaignProgress::count_to_open(std::size_t chapter) const {
    const auto is_begun = [this](const Puzzle& puzzle) {
        return progress_.best(puzzle) || progress_.unfinished.contains(puzzle.fingerprint) ||
               progress_.is_in_progress(puzzle.fingerprint) || progress_.last_played == puzzle.id;
    };
    if (chapter == 0 || preferences_.opens_all_chapters ||
        std::ranges::any_of(campaign_.puzzles_of(campaign_.chapters.at(chapter)), is_begun)) {
        return 0;
    }
    const Chapter& before = campaign_.chapters[chapter - 1];
    const std::size_t needed = std::min(campaign_.wins_to_open_next, before.levels);
    return needed - std::min(needed, count_cleared(before));
}

bool CampaignProgress::is_at_fork() const {
    const std::span chapters{campaign_.chapters};
    const std::size_t fork = campaign_.leads_on_after;
    const std::optional<std::size_t> last = last_played();
    return fork > 0 && fork <= chapters.size() && last && campaign_.chapter_of(*last) < fork &&
           std::ranges::all_of(chapters.first(fork),
                               [this](const Chapter& done) { return is_finished(done); }) &&
           std::ranges::all_of(chapters.subspan(fork),
                               [this](const Chapter& later) { return count_cleared(later) == 0; });
}

bool CampaignProgress::is_open(std::size_t level) const {
    const std::optional<std::size_t> chapter = campaign_.chapter_of(level);
    return !chapter || count_to_open(*chapter) == 0;
}

std::optional<std::size_t> CampaignProgress::last_played() const {
    std::optional<PuzzleId> id = progress_.last_played;
    if (campaign_.is_pack()) {
        id = progress_.played_since ? progress_.played_since->in_pack : std::nullopt;
    }
    if (!id) {
        return std::nullopt;
    }
    const auto found = std::ranges::find(campaign_.puzzles, *id, &Puzzle::id);
    return found == campaign_.puzzles.end()
               ? std::nullopt
               : std::optional{static_cast<std::size_t>(found - campaign_.puzzles.begin())};
}

std::optional<std::size_t> CampaignProgress::next_uncleared(std::size_t start) const {
    for (std::size_t offset = 0; offset < campaign_.puzzles.size(); ++offset) {
        const std::size_t index = (start + offset) % campaign_.puzzles.size();
        if (!progress_.best(campaign_.puzzles[index]) && is_open(index)) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> CampaignProgress::after_winning(std::size_t won) const {
    const bool is_last = won + 1 == campaign_.puzzles.size();
    if (is_complete()) {
        return is_last ? std::nullopt : std::optional{won + 1};
    }
    // If no open level lies ahead, the rest of this chapter comes first, since that opens the next.
    const std::optional<std::size_t> ahead = next_uncleared(won);
    const std::optional<std::size_t> chapter = campaign_.chapter_of(won);
    return ahead > won || !chapter ? ahead : next_uncleared(campaign_.chapters[*chapter].first);
}

const Campaign* campaign_after(const Campaign& done, std::span<const Campaign> campaigns,
                               const Progress& progress) {
    const auto named =
        std::ranges::find(campaigns, done.leads_to.empty() ? done.id : done.leads_to, &Campaign::id);
    const auto first = static_cast<std::size_t>(named - campaigns.begin());
    for (std::size_t offset = 0; offset < campaigns.size(); ++offset) {
        const Campaign& next = campaigns[(first + offset) % campaigns.size()];
        if (const Tally sum = tally(next, progress); &next != &done && sum.cleared < sum.levels) {
            return &next;
        }
    }
    return nullptr;
}

ContinueTarget where_to_continue(std::span<const Campaign> campaigns, const Progress& progress,
                                 const Preferences& preferences, const Campaign* pack) {
    const std::optional<RecentGame>& other = progress.played_since;
    if (other &&
        (!progress.records.contains(other->fingerprint) || progress.is_in_progress(other->fingerprint))) {
        return *other;
    }
    if (pack != nullptr) {
        const CampaignProgress journey{*pack, progress, preferences};
        if (const auto next = journey.next_uncleared(journey.last_played().value_or(0))) {
            return as_recent_game(pack->puzzles[*next]);
        }
    }
    CampaignPosition last{&campaigns.front(), 0};
    for (const Campaign& campaign : campaigns) {
        if (const auto index = CampaignProgress{campaign, progress, preferences}.last_played()) {
            last = {&campaign, *index};
        }
    }
    if (progress.is_in_progress(last.puzzle().fingerprint)) {
        return last;
    }
    const CampaignPosition sequel{campaign_after(*last.campaign, campaigns, progress)};
    const bool leads_on = CampaignProgress{*last.campaign, progress, preferences}.is_at_fork();
    for (const auto [campaign, start] : {leads_on ? sequel : last, leads_on ? last : sequel}) {
        if (const auto next = campaign != nullptr
                                  ? CampaignProgress{*campaign, progress, preferences}.next_uncleared(start)
                                  : std::nullopt) {
            return CampaignPosition{campaign, *next};
        }
    }
    return {};
}

} // namespace refract
