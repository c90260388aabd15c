#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

namespace refract {

/// A small change to one cell.
struct Touch {
    enum class Kind : std::uint8_t {
        /// It asks for what the solution brings there, which may be darkness.
        AddReceiver,
        AddBlocker,
        AddWall,
        /// With a tray: light crosses it, but no piece can stand there.
        AddWater,
        /// The piece can no longer be changed.
        Bolt,
        RemoveSocket,
    };

    Kind kind;
    Cell cell;
    /// Of a receiver.
    Color color = Color::None;
};

/// Changes that leave a level just one solution at par.
struct Suggestion {
    std::vector<Touch> touches;
    /// With the changes made, and that solution stored.
    Level level;
};

/// Ways to keep `intended`, which must win at par, and rule out all others. Each is proven, and the smallest
/// come first. There may be none: no small change does it, or the limits ran out.
[[nodiscard]] std::vector<Suggestion> suggest_edits(const Level& level, std::span<const Move> intended,
                                                    SearchLimits limits = {});

} // namespace refract
