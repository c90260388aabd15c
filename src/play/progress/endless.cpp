#include "refract/play/progress/endless.hpp"

#include <algorithm>

namespace refract {
namespace {

// In `Progress::seeds`, the waiting puzzle has its series' text for its key. Each that is put aside has that
// text,
// "/aside/" and its seed.
std::string waiting_key(EndlessPuzzle puzzle) {
    return series_key(puzzle.series, puzzle.version);
}

std::string aside_key(EndlessPuzzle puzzle) {
    return waiting_key(puzzle) + "/aside/" + std::to_string(puzzle.seed);
}

/// Lists the series' puzzles that are stored under such keys, those of the newest generator first.
std::vector<EndlessPuzzle> stored_under(std::string (*key_of)(EndlessPuzzle), const Progress& progress,
                                        Series series) {
    std::vector<EndlessPuzzle> puzzles;
    for (int version = Generator::newest(series.kind).version; version > 0; --version) {
        for (const auto& [key, seed] : progress.seeds) {
            if (const EndlessPuzzle puzzle{series, seed, version}; key == key_of(puzzle)) {
                puzzles.push_back(puzzle);
            }
        }
    }
    return puzzles;
}

/// Lists all of the series' puzzles, with the one that is waiting first. Merging the saves of two releases
/// can leave one waiting for each generator.
std::vector<EndlessPuzzle> all_stored(const Progress& progress, Series series) {
    std::vector<EndlessPuzzle> puzzles = stored_under(waiting_key, progress, series);
    std::ranges::copy(stored_under(aside_key, progress, series), std::back_inserter(puzzles));
    return puzzles;
}

} // namespace

int SeriesProgress::count_solved() const {
    return static_cast<int>(std::ranges::count_if(progress_.records, [this](const auto& entry) {
        const auto* const puzzle = std::get_if<EndlessPuzzle>(&entry.second.level);
        return puzzle != nullptr && puzzle->series == series_;
    }));
}

std::optional<EndlessPuzzle> SeriesProgress::waiting() const {
    const std::vector<EndlessPuzzle> puzzles = stored_under(waiting_key, progress_, series_);
    return puzzles.empty() ? std::nullopt : std::optional{puzzles.front()};
}

std::vector<EndlessPuzzle> SeriesProgress::put_aside() const {
    std::vector<EndlessPuzzle> puzzles = all_stored(progress_, series_);
    const std::optional<EndlessPuzzle> last = waiting();
    std::erase(puzzles, last);
    std::ranges::sort(puzzles, {}, [last](EndlessPuzzle puzzle) {
        return std::pair{puzzle <= last, puzzle};
    });
    return puzzles;
}

void SeriesProgress::set_waiting(EndlessPuzzle puzzle, bool keeps_last) {
    const std::optional<EndlessPuzzle> last = waiting();
    for (const EndlessPuzzle other : stored_under(waiting_key, progress_, series_)) {
        progress_.seeds.erase(waiting_key(other));
        if (keeps_last || other != last) {
            progress_.seeds[aside_key(other)] = other.seed;
        }
    }
    progress_.seeds.erase(aside_key(puzzle));
    progress_.seeds[waiting_key(puzzle)] = puzzle.seed;
}

void SeriesProgress::add_seeds_of(const Progress& other) {
    for (const EndlessPuzzle puzzle : all_stored(other, series_)) {
        if (!waiting()) {
            set_waiting(puzzle, false);
        } else if (puzzle != waiting()) {
            progress_.seeds[aside_key(puzzle)] = puzzle.seed;
        }
    }
}

} // namespace refract
