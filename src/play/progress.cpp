#include "refract/play/progress.hpp"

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

void Progress::reset() {
    *this = Progress{{}, {}, {}, {}, resets + 1};
}

Tally tally(const Campaign& campaign, const Progress& progress) {
    Tally sum;
    for (const Puzzle& puzzle : campaign.puzzles) {
        ++sum.levels;
        if (const auto best = progress.best(puzzle)) {
            const int par = cost(puzzle.level.solution);
            ++sum.cleared;
            sum.at_par += *best <= par ? 1 : 0;
            sum.best_moves += *best;
            sum.par_moves += par;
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

} // namespace refract
