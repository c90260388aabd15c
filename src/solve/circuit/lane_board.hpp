#pragma once

#include "lanes.hpp"

#include "refract/solve/budget.hpp"

#include <deque>

namespace refract::circuit {

/// A cell's position in reading order.
using Index = std::size_t;

/// Light in any of `lanes` that enters `cell` with `heading`.
struct Arrival {
    Index cell;
    Direction heading;
    Lanes lanes;
};

/// An arrival on a *way back*, which is found by walking against the light from the place where it is to
/// arrive. Its light goes on to the step with the index `next`, unless that is `no_step`.
struct Step {
    static constexpr std::size_t no_step = ~std::size_t{0};
    Arrival arrival;
    std::size_t next;
};

/// A board on which all cases are traced at once, forwards or backwards. It does not settle its shutters:
/// each is open, except in the lanes that it is told are shut. It also ignores the tracer's caps on beams. So
/// if the shutters that it is told of really are shut, it has all the real light, and perhaps more.
class LaneBoard {
public:
    LaneBoard(const Level& level, Budget& budget);
    LaneBoard(const LaneBoard&) = delete;
    LaneBoard& operator=(const LaneBoard&) = delete;
    ~LaneBoard() = default;

    [[nodiscard]] const LaneTable& table_at(Index cell) const { return *cells_[cell].table; }
    /// Puts a tile on a cell, or with null the level's own tile. The table must outlive its use.
    void put(Index cell, const LaneTable* table) {
        cells_[cell].table = table != nullptr ? table : cells_[cell].own;
    }
    [[nodiscard]] bool is_clear(Index cell) const { return cells_[cell].table == &clear_; }
    [[nodiscard]] Lanes shut_at(Index cell) const { return cells_[cell].shut; }
    void set_shut(Index cell, Lanes lanes) { cells_[cell].shut = lanes; }
    [[nodiscard]] std::size_t count_sources() const { return sources_.size(); }

    /// Follows all the light. Only the lanes in `shuttable` are stopped by shut shutters.
    void trace(Lanes shuttable = all_lanes);
    /// These two return the light that entered a cell in the last trace.
    [[nodiscard]] Lanes light_at(Index cell, Direction heading) const {
        return light_[cell][static_cast<std::size_t>(heading)];
    }
    [[nodiscard]] Lanes light_at(Index cell) const {
        const auto& [right, down, left, up] = light_[cell];
        return right | down | left | up;
    }

    /// Returns the cells that light passes through in order to enter `cell` with `heading`. That is its
    /// neighbor, and any portal that leads to its neighbor.
    [[nodiscard]] std::span<const Index> feeders_of(Index cell, Direction heading) const {
        const Index behind = neighbor(cell, opposite(heading));
        return behind == nowhere ? std::span<const Index>{} : cells_[behind].feeders;
    }
    /// False if nothing that the player can do brings light into `cell` with `heading`, as beside a wall.
    [[nodiscard]] bool can_be_entered(Index cell, Direction heading) const {
        return cells_[cell].is_enterable[static_cast<std::size_t>(heading)];
    }

    /// Extends the steps from the index `first` on with every arrival from which light would get to one of
    /// them. Returns true if no two ways meet, so that each step's light has only the one way that its `next`
    /// shows.
    bool add_ways_back(std::vector<Step>& steps, std::size_t first);
    /// Appends `goal`, which the last trace lit in its one lane, and arrivals that lead to it. Returns the
    /// index of the first step after a source, from which `next` leads along the light to the goal.
    std::size_t add_way_from_source(std::vector<Step>& steps, Arrival goal);

private:
    static constexpr Index nowhere = max_board_cells;
    using LanesByHeading = std::array<Lanes, 4>;

    struct CellInfo {
        const LaneTable* table = nullptr;
        const LaneTable* own = nullptr;
        Lanes shut = 0;
        std::array<Index, 4> neighbors{};
        /// The cell that light leaves from: a portal's exit, or otherwise the cell itself.
        Index exit = 0;
        /// The cells that have this one as their exit.
        std::vector<Index> feeders;
        LanesByHeading emitted{};
        std::array<bool, 4> is_enterable{};
    };

    [[nodiscard]] Index neighbor(Index cell, Direction heading) const {
        return cells_[cell].neighbors[static_cast<std::size_t>(heading)];
    }
    /// Appends the arrivals that lead directly to the step with this index, as far as they are new in this
    /// walk and, if `must_be_lit`, have light. Returns false if one was not new.
    bool add_steps_before(std::vector<Step>& steps, std::size_t index, bool must_be_lit);
    /// Forgets which arrivals a walk has seen.
    void end_walk(std::span<const Step> steps);

    Budget& budget_;
    LaneTable clear_;
    std::deque<LaneTable> tables_;
    std::vector<CellInfo> cells_;
    /// Here an `Arrival` is light that leaves its cell.
    std::vector<Arrival> sources_;
    std::vector<Arrival> pending_;
    std::vector<LanesByHeading> light_;
    std::vector<LanesByHeading> walked_;
};

} // namespace refract::circuit
