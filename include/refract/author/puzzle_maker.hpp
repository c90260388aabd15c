#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

namespace refract {

enum class Shortfall : std::uint8_t { TooManyWays, TangledLight, NothingToHide, TooFewCells, HasTray };

struct UnsatisfiedReceiver {
    Cell cell;
};

/// A socket, or a mirror that is switchable or flipped, which no level with a tray may have.
struct ClashWithTray {
    Cell cell;
};

/// Why a layout cannot become a puzzle.
using Objection = std::variant<Shortfall, UnsatisfiedReceiver, OrderCause, ClashWithTray>;
using MadePuzzle = std::variant<Objection, Level>;

enum class Hiding : std::uint8_t {
    /// Mirrors are turned, or leave a socket.
    InPlace,
    /// Any pieces that a tray holds go into one.
    InTray,
};

struct PuzzlePlan {
    Hiding hiding = Hiding::InPlace;
    std::size_t most_hidden = 7;
    /// Sockets that must stay empty, where there is room on the light's way. A tray has none.
    int decoys = 0;
};

/// Hides working pieces of a finished layout, and adds receivers until one best solution is left: to put them
/// back. The puzzle has that solution stored.
[[nodiscard]] MadePuzzle make_puzzle(const Level& solved_layout, std::uint64_t seed, SearchLimits limits = {},
                                     PuzzlePlan plan = {});

} // namespace refract
