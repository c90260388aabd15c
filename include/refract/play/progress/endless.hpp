#pragma once

#include "refract/play/progress/progress.hpp"

namespace refract {

/// A player's progress in one series of Endless. A series has one puzzle waiting to be played, and any number
/// of games that were begun and put aside. Each is known by its seed. `progress` must outlive this object.
class SeriesProgress {
public:
    SeriesProgress(Progress& progress, Series series) : progress_(progress), series_(series) {}

    [[nodiscard]] int count_solved() const;
    /// The seed of the puzzle that is waiting, unless the series has never been opened.
    [[nodiscard]] std::optional<int> waiting() const;
    /// The seeds that are put aside, in the order that they take turns in after the one that is waiting.
    [[nodiscard]] std::vector<int> put_aside() const;
    /// Makes `seed` the one that is waiting. The last one is put aside if `keeps_last`, and otherwise
    /// forgotten.
    void set_waiting(int seed, bool keeps_last);
    /// Adds the seeds that are waiting or put aside in `other`. If one is waiting here, it stays so.
    void add_seeds_of(const Progress& other);

private:
    Progress& progress_;
    Series series_;
};

} // namespace refract
