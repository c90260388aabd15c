#pragma once

#include "refract/generate/puzzles.hpp"
#include "refract/play/progress/progress.hpp"

/// The puzzles of Endless, as the progress knows them.
namespace refract {

/// A kind of puzzle at one grade.
struct Series {
    PuzzleKind kind;
    Difficulty grade;

    friend auto operator<=>(Series, Series) = default;
};

[[nodiscard]] std::vector<Series> all_series();

inline constexpr int largest_endless_seed = 999'999'999;

struct EndlessPuzzle {
    Series series;
    int seed = 0;

    [[nodiscard]] std::string id() const;
    [[nodiscard]] std::string seed_shown() const {
        return seed_text(series.kind, static_cast<std::uint64_t>(seed));
    }
    [[nodiscard]] Level generate() const {
        return generate_puzzle(series.kind, series.grade, static_cast<std::uint64_t>(seed));
    }
};

/// Nothing unless it is the id of one.
[[nodiscard]] std::optional<EndlessPuzzle> endless_puzzle_in(std::string_view id);

/// A series has one puzzle waiting, and any number of games put aside.
class SeriesProgress {
public:
    SeriesProgress(Progress& progress, Series series) : progress_(progress), series_(series) {}

    [[nodiscard]] int count_solved() const;
    [[nodiscard]] std::optional<int> waiting() const;
    /// In the order that they take turns in, after the one that is waiting.
    [[nodiscard]] std::vector<int> put_aside() const;

    /// The one that was waiting is put aside, or forgotten.
    void set_waiting(int seed, bool keeps_last);
    /// Adds the puzzles that are waiting or put aside in `other`. One that is waiting here stays so.
    void take_in(const Progress& other);

private:
    Progress& progress_;
    Series series_;
};

} // namespace refract
