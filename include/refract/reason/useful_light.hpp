#pragma once

#include "refract/core/passage.hpp"

/// Separates the light that matters to a board's receivers from the light that goes nowhere.
namespace refract {

/// One primary color as it enters a cell.
struct LightArrival {
    Cell cell;
    Direction heading;
    Color primary;
};

/// The graph of a board's useful light. An arrival is *useful* if its cell holds a receiver, or if it leads
/// to an arrival that is useful. The graph ignores the tracer's caps, and treats a flipped mirror as it acts
/// on a beam's first visit. A jump through a portal makes no arrival on the exit, so light that reaches a
/// receiver only in that way does not count as useful.
class UsefulLight {
public:
    /// Identifies an arrival within this graph.
    using Id = std::size_t;

    /// A cell that emits light, with the useful arrivals that its light makes `first`, on the neighboring
    /// cells.
    struct Source {
        Cell cell;
        std::vector<Id> first;
    };

    UsefulLight(const Level& level, const Board& board);

    const LightArrival& operator[](Id id) const { return arrivals_[id]; }
    [[nodiscard]] const std::vector<Source>& sources() const { return sources_; }
    /// Returns the useful arrivals at `cell`.
    [[nodiscard]] const std::vector<Id>& at(Cell cell) const { return by_cell_[cell]; }
    /// Returns the useful arrivals that the light of `id` makes on the next cells.
    [[nodiscard]] std::span<const Id> after(Id id) const { return next_[id]; }
    /// Returns a flag for each id, which is set if that arrival is in `start` or is useful and follows from
    /// one that is.
    [[nodiscard]] std::vector<bool> reachable_from(std::span<const Id> start) const;

private:
    using Links = std::vector<BoundedList<Id, 3>>;

    /// Finds every arrival, useful or not, and the links between them.
    void follow_sources(const Level& level, const Board& board);
    /// Searches backwards from the receivers, and unlinks the arrivals that the search does not reach.
    void keep_useful(const Board& board);

    std::vector<LightArrival> arrivals_;
    Links next_;
    std::vector<Source> sources_;
    Grid<std::vector<Id>> by_cell_;
};

} // namespace refract
