#pragma once

#include "refract/author/verdict.hpp"
#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

/// The editor's "Suggest edits": small changes that leave a level with just one solution at par.
namespace refract {

/// A change to one cell of a level, or to its tray.
struct SuggestedChange {
    /// What is done to the cell.
    enum class Kind : std::uint8_t {
        /// Adds a receiver for the color that the intended solution brings to the cell, which may be
        /// darkness.
        AddReceiver,
        AddBlocker,
        AddWall,
        /// Makes the cell void, so that light crosses it but no piece from the tray can stand there.
        AddWater,
        /// Fixes the piece, so that the player can no longer turn or switch it.
        Bolt,
        RemoveSocket,
        /// Takes the pieces that the intended solution leaves over out of the tray. It has no cell.
        TrimTray,
    };

    Kind kind;
    Cell cell;
    /// The color of the receiver, for `AddReceiver`.
    Color color = Color::None;
};

/// A set of changes that together leave a level with just one solution at par.
struct Suggestion {
    std::vector<SuggestedChange> changes;
    /// The level with the changes made, and with that solution stored.
    Level level;
};

/// Returns up to `most` wins that the author may have meant, the likeliest first: the stored solution, a win
/// that takes the whole tray, the verdict's own, and its rivals. The verdict must have a shortest win.
[[nodiscard]] std::vector<std::vector<Move>> wins_to_keep(const Level& level, const Verdict& verdict,
                                                          std::size_t most, SearchLimits limits = {});

/// Returns up to six ways to keep `intended`, which must win, and rule out every other win that takes no more
/// moves. That closes any shortcut, and no piece of a tray is left over. The solver has proved each, and
/// those with the fewest changes come first. The list is empty if no few changes were found that do it, or if
/// the limits ran out first.
[[nodiscard]] std::vector<Suggestion> suggest_edits(const Level& level, std::span<const Move> intended,
                                                    SearchLimits limits = {});

} // namespace refract
