#include "refract/play/progress/endless.hpp"

#include <fmt/format.h>

namespace refract {
namespace {

/// Records and seeds are kept under it. A later generator will need a key of its own.
std::string key_of(Series series) {
    return fmt::format("{}{}", series.kind == PuzzleKind::WithTray ? "tray-1/" : "", keyword(series.grade));
}

std::string id_prefix_of(Series series) {
    return fmt::format("endless/{}/", key_of(series));
}

std::string aside_prefix_of(Series series) {
    return key_of(series) + "/aside/";
}

} // namespace

std::vector<Series> all_series() {
    std::vector<Series> all;
    for (const PuzzleKind kind : {PuzzleKind::WithSockets, PuzzleKind::WithTray}) {
        for (const Difficulty grade : all_difficulties) {
            all.push_back({kind, grade});
        }
    }
    return all;
}

std::string EndlessPuzzle::id() const {
    return id_prefix_of(series) + std::to_string(seed);
}

std::optional<EndlessPuzzle> endless_puzzle_in(std::string_view id) {
    const std::optional<int> seed = to_number(id.substr(id.rfind('/') + 1));
    for (const Series series : all_series()) {
        if (const EndlessPuzzle puzzle{series, seed.value_or(0)};
            puzzle.id() == id && seed >= 0 && seed <= largest_endless_seed) {
            return puzzle;
        }
    }
    return std::nullopt;
}

int SeriesProgress::count_solved() const {
    return static_cast<int>(
        std::ranges::count_if(progress_.records, [prefix = id_prefix_of(series_)](const auto& entry) {
            return entry.second.level.starts_with(prefix);
        }));
}

std::optional<int> SeriesProgress::waiting() const {
    const auto found = progress_.seeds.find(key_of(series_));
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

void SeriesProgress::take_in(const Progress& other) {
    const std::string aside_prefix = aside_prefix_of(series_);
    for (const auto& [key, seed] : other.seeds) {
        if (key == key_of(series_) || key.starts_with(aside_prefix)) {
            // The seed is put aside, unless it is or becomes the waiting one, which `set_waiting` takes back.
            progress_.seeds[aside_prefix + std::to_string(seed)] = seed;
            set_waiting(waiting().value_or(seed), false);
        }
    }
}

void SeriesProgress::set_waiting(int seed, bool keeps_last) {
    if (const std::optional<int> last = waiting(); last && keeps_last) {
        progress_.seeds[aside_prefix_of(series_) + std::to_string(*last)] = *last;
    }
    progress_.seeds.erase(aside_prefix_of(series_) + std::to_string(seed));
    progress_.seeds[key_of(series_)] = seed;
}

} // namespace refract
