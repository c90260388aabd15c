#pragma once

#include "relaxed_distances.hpp"

#include "refract/core/goals.hpp"

/// The simplified model of a level that `LowerBound` and `GreedyEstimate` follow light through.
namespace refract {

/// A set of directions, with one bit for each.
using Headings = std::uint8_t;

inline constexpr Headings every_heading = 0b1111;

/// Returns the set that holds just `heading`.
constexpr Headings only(Direction heading) {
    return static_cast<Headings>(1U << static_cast<unsigned>(heading));
}

/// An easier version of a level, which says where light could go and what must be done first. Light cannot
/// pass a closed gate or a lock before the character has opened it. It cannot turn on a bare cell before a
/// mirror has been brought there.
///
/// Every simplification favors the player, so no cost here is higher than the real one. Distances come from
/// `RelaxedDistances`. Colors always match. A piece that can be edited or that drifts sends light in every
/// direction for free, and a mirror that can be moved is never in the way.
class RelaxedBoard {
public:
    /// The facts about a cell that no move changes.
    struct CellInfo {
        /// For each heading that enters, the headings with which light may leave if no mirror is brought
        /// here.
        std::array<Headings, 4> onward{};
        /// The cell that light leaves from: a portal's exit, or otherwise the cell itself.
        Cell outlet{0, 0};
        /// Light always goes straight through, unless a mirror is brought. The cell is no goal, gate or lock.
        bool is_bare = false;
        /// The cell has a receiver that asks for a color, and not for darkness.
        bool wants_light = false;
    };
    /// A mirror on a barrel, or on a cart or lift that can be driven.
    struct MovableMirror {
        Cell cell;
        /// The moves that must be made before the first one that moves the mirror.
        int approach;
        /// The pushes or drives that bring the mirror to each cell.
        const Distances* distances;
    };

    RelaxedBoard(const Level& level, const State& root, Budget& budget);

    [[nodiscard]] const Grid<CellInfo>& cells() const { return cells_; }
    [[nodiscard]] const std::vector<Ray>& sources() const { return sources_; }
    /// True if there is a character or something to drive. Otherwise nothing can be opened or brought
    /// anywhere.
    [[nodiscard]] bool has_movers() const { return has_movers_; }

    /// Chooses the state that the functions below describe. It must be reachable from `root`, and must stay
    /// alive while they are called.
    void set_state(const State& state);

    [[nodiscard]] const std::vector<MovableMirror>& movable_mirrors() const { return movable_mirrors_; }
    /// Returns the number of cells that need light: the receivers that want a color, and an uncharged
    /// collector.
    [[nodiscard]] int count_goals() const {
        return receivers_to_light_ + (goals_.collector && !state_->charged ? 1 : 0);
    }
    [[nodiscard]] bool is_goal(Cell cell) const {
        return cells_[cell].wants_light || (cell == goals_.collector && !state_->charged);
    }
    /// Returns a lower bound on the moves to reach a finish cell, or 0 if the level has none.
    [[nodiscard]] int moves_to_finish() const {
        return goals_.finishes.empty() ? 0 : moves_to_reach(goals_.finishes);
    }
    /// Returns a lower bound on the moves until `cell` is open to light. That is 0 unless it is a lock, which
    /// must be stepped on, or a closed gate, whose plate must be reached and pressed.
    [[nodiscard]] int moves_to_open(Cell cell) const;
    /// Returns a lower bound on the moves until some mirror stands on `cell`, or `at_least` if that is
    /// greater.
    [[nodiscard]] int moves_to_bring_mirror(Cell cell, int at_least) const;

private:
    /// Returns the character's distance to the nearest of `cells`. It is `infinite_moves` if there is no
    /// character.
    [[nodiscard]] int moves_to_reach(std::span<const Cell> cells) const;

    Budget& budget_;
    RelaxedDistances distances_;
    Grid<CellInfo> cells_;
    /// The plates that swap each gate.
    Grid<std::vector<Cell>> plates_;
    std::vector<Ray> sources_;
    Goals goals_;
    int receivers_to_light_ = 0;
    bool has_movers_;

    const State* state_ = nullptr;
    /// The distances from the character's cell, or null if there is no character.
    const Distances* walks_ = nullptr;
    std::vector<MovableMirror> movable_mirrors_;
};

} // namespace refract
