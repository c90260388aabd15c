#include "refract/play/progress.hpp"

namespace refract {

std::optional<int> Progress::best(const Puzzle& puzzle) const {
    const auto found = records.find(puzzle.fingerprint);
    return found == records.end() ? std::nullopt : std::optional{found->second.moves};
}

bool Progress::note_win(const Puzzle& puzzle, int moves) {
    unfinished.erase(puzzle.fingerprint);
    return keep_better(puzzle.fingerprint,
                       {puzzle.id.empty() ? "custom/" + puzzle.level.name : puzzle.id, moves});
}

bool Progress::keep_better(const std::string& fingerprint, const Record& record) {
    const auto [place, is_first] = records.try_emplace(fingerprint, record);
    const bool is_better = record.moves < place->second.moves;
    if (is_better) {
        place->second = record;
    }
    return is_first || is_better;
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

} // namespace refract
