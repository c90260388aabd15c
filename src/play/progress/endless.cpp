#include "refract/play/progress/endless.hpp"

#include <algorithm>

namespace refract {
namespace {

// In `Progress::seeds`, the waiting seed has the series' text for its key, and each that is put aside has
// this prefix and its own number.
std::string aside_prefix_of(Series series) {
    return series_key(series) + "/aside/";
}

} // namespace

int SeriesProgress::count_solved() const {
    return static_cast<int>(std::ranges::count_if(progress_.records, [this](const auto& entry) {
        const auto* const puzzle = std::get_if<EndlessPuzzle>(&entry.second.level);
        return puzzle != nullptr && puzzle->series == series_;
    }));
}

std::optional<int> SeriesProgress::waiting() const {
    const auto found = progress_.seeds.find(series_key(series_));
    return found == progress_.seeds.end() ? std::nullopt : std::optional{found->second};
}

std::vector<int> SeriesProgress::put_aside() const {
    std::vector<int> seeds;
    const std::string prefix = aside_prefix_of(series_);
    for (const auto& [key, seed] : progress_.seeds) {
        if (key.starts_with(prefix)) {
            seeds.push_back(seed);
        }
    }
    std::ranges::sort(seeds, {}, [last = waiting()](int seed) { return std::pair{seed <= last, seed}; });
    return seeds;
}

void SeriesProgress::set_waiting(int seed, bool keeps_last) {
    if (const std::optional<int> last = waiting(); last && keeps_last) {
        progress_.seeds[aside_prefix_of(series_) + std::to_string(*last)] = *last;
    }
    progress_.seeds.erase(aside_prefix_of(series_) + std::to_string(seed));
    progress_.seeds[series_key(series_)] = seed;
}

void SeriesProgress::add_seeds_of(const Progress& other) {
    const std::string aside_prefix = aside_prefix_of(series_);
    for (const auto& [key, seed] : other.seeds) {
        if (key != series_key(series_) && !key.starts_with(aside_prefix)) {
            continue;
        }
        if (!waiting()) {
            set_waiting(seed, false);
        } else if (seed != waiting()) {
            progress_.seeds[aside_prefix + std::to_string(seed)] = seed;
        }
    }
}

} // namespace refract
