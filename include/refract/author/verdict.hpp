#pragma once

#include "refract/reason/ideas.hpp"
#include "refract/solve/solver.hpp"

namespace refract {

/// A plain reason why a level cannot be won.
struct Obstruction {
    enum class Kind : std::uint8_t {
        NothingToLight,
        NoLight,
        /// No emitter has the color that the receiver on `cell` needs, and no glass could make it.
        ColorNotMade,
        /// It has a finish.
        NoCharacter,
        /// With one it could be won.
        NoDriftPeriod,
        /// No light can get to the receiver or collector on `cell`.
        OutOfReach,
        /// The portal on `cell` has no link, either way. That is only the likely cause.
        LonePortal,
    };

    Kind kind;
    Cell cell{0, 0};
    Color color = Color::None;
};

/// What an author wants to know about a level.
/// Two solutions differ if they leave different boards, so another order or walking route does not count.
struct Verdict {
    Solution solution;
    /// Only for one that is unsolvable.
    std::optional<Obstruction> obstruction;
    /// The positions that solving tried.
    std::int64_t effort = 0;
    /// A different solution at par.
    std::optional<std::vector<Move>> rival;
    /// It is proven that there is no rival. With neither, the limits ran out first.
    bool is_unique = false;
    /// The pieces of a solvable level that do nothing, in reading order.
    std::vector<Cell> idle;
    /// The most pieces that a win leaves in the tray. With any, `shortcut` is such a win.
    int spare_pieces = 0;
    std::vector<Move> shortcut;
    /// What the one winning board of a tray level shows. Nothing if there are others, or may be.
    std::optional<Ideas> ideas;
};

/// Solves any valid level and looks for a rival, which takes a few times as long as `solve` at most.
/// If par stays unknown, the level's stored solution counts as found.
[[nodiscard]] Verdict judge(const Level& level, SearchLimits limits = {});

} // namespace refract
