#pragma once

#include "refract/core/passage.hpp"

namespace refract {

/// One primary color as it enters a cell.
struct Arrival {
    Cell cell;
    Direction heading;
    Color primary;
};

/// The light of a board that does some good: each arrival at a receiver, and each that leads to one.
class UsefulLight {
public:
    /// An arrival, by its place in `arrivals`.
    using Id = std::size_t;

    struct Source {
        Cell cell;
        std::vector<Id> first;
    };

    UsefulLight(const Level& level, const Board& board);

    const Arrival& operator[](Id id) const { return arrivals_[id]; }
    [[nodiscard]] const std::vector<Source>& sources() const { return sources_; }
    [[nodiscard]] const std::vector<Id>& at(Cell cell) const { return by_cell_[cell]; }
    /// Those that follow at once.
    [[nodiscard]] std::span<const Id> after(Id id) const { return next_[id]; }
    /// By id, whether an arrival is among `start`, or follows from them sooner or later.
    [[nodiscard]] std::vector<bool> spread_from(std::span<const Id> start) const;

private:
    using Links = std::vector<BoundedList<Id, 3>>;

    void follow_sources(const Level& level, const Board& board);
    void keep_useful(const Board& board);

    std::vector<Arrival> arrivals_;
    Links next_;
    std::vector<Source> sources_;
    Grid<std::vector<Id>> by_cell_;
};

} // namespace refract
