#pragma once

#include "travel.hpp"

#include "refract/core/goals.hpp"

namespace refract {

/// One bit for each direction.
using Headings = std::uint8_t;

inline constexpr Headings every_heading = 0b1111;

constexpr Headings only(Direction heading) {
    return static_cast<Headings>(1U << static_cast<unsigned>(heading));
}

/// What light has to wait for. It cannot pass a gate or lock before the character has been to open it, nor
/// turn on a bare cell before a mirror has been brought there.
///
/// All here errs on the low side: errands run at `Travel`'s distances, colors always suit, and a piece that
/// can change at all sends light every way for free.
class Errands {
public:
    /// What no move changes about a cell.
    struct Spot {
        /// For each way in, the ways that light may leave, unless a mirror is brought.
        std::array<Headings, 4> onward{};
        /// Where it leaves from, which differs for a portal.
        Cell outlet{0, 0};
        /// Light goes straight through, and meets no goal, gate or lock.
        bool is_bare = false;
        bool wants_light = false;
    };
    /// A mirror that can be moved.
    struct Supply {
        Cell cell;
        /// The moves spent before the first that moves it.
        int approach;
        const Distances* hauls;
    };

    Errands(const Level& level, const State& root, Budget& budget);

    [[nodiscard]] const Grid<Spot>& spots() const { return spots_; }
    [[nodiscard]] const std::vector<Ray>& sources() const { return sources_; }
    /// Without anything that moves there are no errands.
    [[nodiscard]] bool has_movers() const { return has_movers_; }

    /// All below is about the last state that this was given, which must be one reached from `root`.
    void look_at(const State& state);

    [[nodiscard]] const std::vector<Supply>& supplies() const { return supplies_; }
    [[nodiscard]] int count_goals() const {
        return receivers_to_light_ + (goals_.collector && !state_->charged ? 1 : 0);
    }
    [[nodiscard]] bool is_goal(Cell cell) const {
        return spots_[cell].wants_light || (cell == goals_.collector && !state_->charged);
    }
    [[nodiscard]] int moves_to_finish() const {
        return goals_.finishes.empty() ? 0 : moves_to_reach(goals_.finishes);
    }
    [[nodiscard]] int moves_to_open(Cell cell) const;
    /// No fewer than `at_least`.
    [[nodiscard]] int moves_to_bring_mirror(Cell cell, int at_least) const;

private:
    [[nodiscard]] int moves_to_reach(std::span<const Cell> cells) const;

    Budget& budget_;
    Travel travel_;
    Grid<Spot> spots_;
    /// The plates that swap each gate.
    Grid<std::vector<Cell>> plates_;
    std::vector<Ray> sources_;
    Goals goals_;
    int receivers_to_light_ = 0;
    bool has_movers_;

    const State* state_ = nullptr;
    const Distances* walks_ = nullptr;
    std::vector<Supply> supplies_;
};

} // namespace refract
