#pragma once

#include "refract/play/progress/progress.hpp"

namespace refract {

/// A player's progress in one series of Endless. A series has one puzzle waiting to be played, and any number
/// of games that were begun and put aside. They may come from any version of its generator. `progress` must
/// outlive this object.
class SeriesProgress {
public:
    SeriesProgress(Progress& progress, Series series) : progress_(progress), series_(series) {}

    [[nodiscard]] int count_solved() const;
    /// The puzzle that is waiting, unless the series has never been opened.
    [[nodiscard]] std::optional<EndlessPuzzle> waiting() const;
    /// The puzzles that are put aside, in the order that they take turns in after the one that is waiting.
    [[nodiscard]] std::vector<EndlessPuzzle> put_aside() const;

    /// Makes `puzzle`, which must be of this series, the one that is waiting. The last one is put aside if
    /// `keeps_last`, and otherwise forgotten.
    void set_waiting(EndlessPuzzle puzzle, bool keeps_last);
    /// Adds the seeds that are waiting or put aside in `other`. If one is waiting here, it stays so.
    void add_seeds_of(const Progress& other);

private:
    Progress& progress_;
    Series series_;
};

} // namespace refract
