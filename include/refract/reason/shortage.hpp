#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

namespace refract {

/// Why the obvious plan for a tray level fails.
struct Shortage {
    enum class Kind : std::uint8_t {
        /// Served one by one, the parts take more than par.
        TooFew,
        /// Together they take more than one by one, so their shortest ways cannot all be had.
        Clash,
        /// They take less than par, and so upset a color that was right from the start.
        Upset,
        /// Less than par brings every receiver its colors, so it also brings a wrong one.
        Stray,
    };

    /// Some of the level's demands, and the fewest moves that meet just those.
    struct Part {
        /// A color wherever it is wanted or not, or a receiver's whole color, or all that is wanted
        /// anywhere.
        std::variant<Color, Cell, std::monostate> subject;
        int moves = 0;

        friend bool operator==(const Part&, const Part&) = default;
    };

    Kind kind = Kind::TooFew;
    /// The dearest first, and none that is free.
    std::vector<Part> parts;
    int par = 0;

    friend bool operator==(const Shortage&, const Shortage&) = default;
};

/// Nothing if there is nothing true to say, or the budget runs out.
[[nodiscard]] std::optional<Shortage> find_shortage(const Level& level, int par, Budget& budget);

} // namespace refract
