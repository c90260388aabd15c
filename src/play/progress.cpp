#include "refract/play/progress.hpp"

#include <algorithm>

namespace refract {
namespace {

bool keep_better(std::map<std::string, Record>& records, const std::string& fingerprint,
                 const Record& record) {
    const auto [place, is_first] = records.try_emplace(fingerprint, record);
    const bool is_better = record.moves < place->second.moves;
    if (is_better) {
        place->second = record;
    }
    return is_first || is_better;
}

} // namespace

std::optional<int> Progress::best(const Puzzle& puzzle) const {
    const auto found = records.find(puzzle.fingerprint);
    return found == records.end() ? std::nullopt : std::optional{found->second.moves};
}

bool Progress::note_win(const Puzzle& puzzle, int moves) {
    unfinished.erase(puzzle.fingerprint);
    return keep_better(records, puzzle.fingerprint,
                       {puzzle.id.empty() ? "custom/" + puzzle.level.name : puzzle.id, moves});
}

void Progress::merge_records(const Progress& other) {
    if (other.resets < resets) {
        return;
    }
    resets = other.resets;
    for (const auto& [fingerprint, record] : other.records) {
        keep_better(records, fingerprint, record);
    }
}

Tally tally(const Campaign& campaign, const Progress& progress) {
    Tally sum;
    for (const Puzzle& puzzle : campaign.puzzles) {
        ++sum.levels;
        if (const auto best = progress.best(puzzle)) {
            ++sum.cleared;
            sum.at_par += *best <= puzzle.par() ? 1 : 0;
            sum.best_moves += *best;
            sum.par_moves += puzzle.par().value_or(*best);
        }
    }
    return sum;
}

std::optional<std::size_t> next_uncleared(const Campaign& campaign, const Progress& progress,
                                          std::size_t start) {
    for (std::size_t offset = 0; offset < campaign.puzzles.size(); ++offset) {
        const std::size_t index = (start + offset) % campaign.puzzles.size();
        if (!progress.best(campaign.puzzles[index])) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<CampaignPosition> where_to_continue(std::span<const Campaign> campaigns,
                                                  const Progress& progress) {
    for (const Campaign& campaign : campaigns) {
        const auto last = std::ranges::find(campaign.puzzles, progress.last_played, &Puzzle::id);
        if (last != campaign.puzzles.end()) {
            const auto index = static_cast<std::size_t>(last - campaign.puzzles.begin());
            const bool is_under_way = progress.unfinished.contains(last->fingerprint);
            return {{&campaign,
                     is_under_way ? index : next_uncleared(campaign, progress, index).value_or(index)}};
        }
    }
    return std::nullopt;
}

std::optional<CampaignPosition> after_winning(CampaignPosition won, const Progress& progress,
                                              bool was_complete) {
    const std::optional<std::size_t> uncleared = next_uncleared(*won.campaign, progress, 0);
    const bool is_last = won.index + 1 == won.campaign->puzzles.size();
    if (!uncleared && (is_last || !was_complete)) {
        return std::nullopt;
    }
    return {{won.campaign, is_last ? uncleared.value_or(0) : won.index + 1}};
}

} // namespace refract
