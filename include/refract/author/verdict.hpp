#pragma once

#include "refract/reason/ideas.hpp"
#include "refract/solve/solver.hpp"

/// The editor's verdict on a level: whether it can be won, in how many moves and ways, and which pieces do
/// nothing.
namespace refract {

/// An easily stated reason why a level cannot be won.
struct Obstruction {
    /// The causes that are looked for, in the order in which they are tried.
    enum class Kind : std::uint8_t {
        /// The level has no goal for light, such as a receiver.
        NothingToLight,
        /// The level has no source of light.
        NoLight,
        /// The receiver on `cell` needs `color`, which no source has and no glass could make.
        ColorNotMade,
        /// The level has a finish, but no character to reach it.
        NoCharacter,
        /// The level has drifting pieces, and could be won if it had a drift period.
        NoDriftPeriod,
        /// No light can get to the receiver or collector on `cell`.
        OutOfReach,
        /// Light can reach the portal on `cell`, which has no link in either direction. This is a likely
        /// cause, not a proven one.
        LonePortal,
    };

    Kind kind;
    Cell cell{0, 0};
    Color color = Color::None;
};

/// What an author wants to know about a level. Two solutions count as different only if they leave different
/// boards, so another order of moves or another walking route is the same solution.
struct Verdict {
    Solution solution;
    /// Set if the level is unsolvable and a simple cause was found.
    std::optional<Obstruction> obstruction;
    /// The number of positions that the solver tried.
    std::int64_t effort = 0;
    /// A different solution at par, if one was found.
    std::optional<std::vector<Move>> rival;
    /// True if it is proved that there is no rival. If a solved level has neither this nor a rival, the
    /// limits ran out first.
    bool is_unique = false;
    /// The cells of a solved level whose pieces do nothing, in reading order. An editable piece or a blocker
    /// is idle if light can never reach it, another piece if the solution wins without it, and a carrier if
    /// par is the same without it. A receiver is never idle. The list may be incomplete if the limits ran
    /// out.
    std::vector<Cell> idle;
    /// The most pieces that some win leaves in the tray.
    int spare_pieces = 0;
    /// A win that leaves `spare_pieces` in the tray. It is empty if no piece is spare.
    std::vector<Move> shortcut;
    /// The ideas that a tray level needs. It is set only if the level is no circuit, and is proved to have a
    /// single winning board, which uses the whole tray.
    std::optional<Ideas> ideas;
};

/// Solves any valid level and looks for a rival, which takes at most a few times as long as `solve`. If par
/// stays unknown, the level's stored solution counts as the best win found unless the search finds a better
/// one.
[[nodiscard]] Verdict judge(const Level& level, SearchLimits limits = {});

} // namespace refract
