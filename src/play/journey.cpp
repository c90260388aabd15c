#include "refract/play/journey.hpp"

#include <algorithm>

namespace refract {

std::size_t Journey::count_cleared(const Chapter& chapter) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(campaign_.puzzles_of(chapter),
                              [this](const Puzzle& puzzle) { return progress_.best(puzzle).has_value(); }));
}

std::size_t Journey::count_to_open(std::size_t chapter) const {
    const auto is_begun = [this](const Puzzle& puzzle) {
        return progress_.best(puzzle) || progress_.unfinished.contains(puzzle.fingerprint) ||
               progress_.last_played == puzzle.id;
    };
    if (chapter == 0 || preferences_.opens_all_chapters ||
        std::ranges::any_of(campaign_.puzzles_of(campaign_.chapters.at(chapter)), is_begun)) {
        return 0;
    }
    const Chapter& before = campaign_.chapters[chapter - 1];
    const std::size_t needed = std::min(campaign_.opens_next, before.levels);
    return needed - std::min(needed, count_cleared(before));
}

bool Journey::is_open(std::size_t level) const {
    const std::optional<std::size_t> chapter = campaign_.chapter_of(level);
    return !chapter || count_to_open(*chapter) == 0;
}

std::optional<std::size_t> Journey::next_uncleared(std::size_t start) const {
    for (std::size_t offset = 0; offset < campaign_.puzzles.size(); ++offset) {
        const std::size_t index = (start + offset) % campaign_.puzzles.size();
        if (!progress_.best(campaign_.puzzles[index]) && is_open(index)) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> Journey::after_winning(std::size_t won, bool was_complete) const {
    const bool is_last = won + 1 == campaign_.puzzles.size();
    if (is_complete() && (is_last || !was_complete)) {
        return std::nullopt;
    }
    if (!is_last && is_open(won + 1)) {
        return won + 1;
    }
    const std::optional<std::size_t> chapter = campaign_.chapter_of(won);
    return next_uncleared(chapter ? campaign_.chapters[*chapter].first : 0);
}

std::optional<CampaignPosition> where_to_continue(std::span<const Campaign> campaigns,
                                                  const Progress& progress, const Preferences& preferences) {
    for (const Campaign& campaign : campaigns) {
        const auto last = std::ranges::find(campaign.puzzles, progress.last_played, &Puzzle::id);
        if (last != campaign.puzzles.end()) {
            const auto index = static_cast<std::size_t>(last - campaign.puzzles.begin());
            const bool is_under_way = progress.unfinished.contains(last->fingerprint);
            const Journey journey{campaign, progress, preferences};
            return {{&campaign, is_under_way ? index : journey.next_uncleared(index).value_or(index)}};
        }
    }
    return std::nullopt;
}

} // namespace refract
