#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

/// A hint for tray levels that says why the obvious plan fails, without giving away a cell.
///
/// The level is solved several times with only a part of its demands: one color, one receiver, or the wanted
/// colors without the ban on unwanted ones. Each figure is an exact minimum from the solver, and comparing
/// the figures with par shows where the difficulty lies. The tests check each figure against brute force.
namespace refract {

/// The reason why a tray level cannot be won by meeting its demands one at a time.
struct Shortage {
    /// The conclusion that follows from comparing the parts with par.
    enum class Kind : std::uint8_t {
        /// The parts add up to more than par, so some piece must serve more than one of them.
        TooFew,
        /// The parts, which are colors, add up to less than par, but meeting them together takes more than
        /// their sum.
        Clash,
        /// The parts, which are colors, add up to less than par and can be met together within that sum. So
        /// doing that must disturb a color that was right at the start.
        Upset,
        /// Less than par brings every receiver the colors that it wants, so doing that must also bring a
        /// wrong one.
        Stray,
    };

    /// A subset of the level's demands, and the fewest moves that meet just that subset.
    struct Part {
        /// A `Color` means that each receiver gets that color if and only if it wants it. A `Cell` means that
        /// the receiver there is satisfied. `std::monostate` means that every receiver gets at least what it
        /// wants.
        std::variant<Color, Cell, std::monostate> subject;
        int moves = 0;

        friend bool operator==(const Part&, const Part&) = default;
    };

    Kind kind = Kind::TooFew;
    /// The parts, with the one that takes most moves first. Each takes at least one move. `TooFew` lists only
    /// as many as it takes to exceed par, and `Stray` has a single part.
    std::vector<Part> parts;
    int par = 0;

    friend bool operator==(const Shortage&, const Shortage&) = default;
};

/// Returns the shortage of a tray level whose par is `par`. Returns nothing if none of the kinds applies, or
/// if the budget runs out first.
[[nodiscard]] std::optional<Shortage> find_shortage(const Level& level, int par, Budget& budget);

} // namespace refract
