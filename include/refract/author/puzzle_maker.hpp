#pragma once

#include "refract/core/level.hpp"
#include "refract/solve/budget.hpp"

namespace refract {

enum class Shortfall : std::uint8_t { TooManyWays, TangledLight, NothingToHide, TooFewCells };

struct UnsatisfiedReceiver {
    Cell cell;
};

/// Why a layout cannot become a puzzle.
using Objection = std::variant<Shortfall, UnsatisfiedReceiver, OrderCause>;
using MadePuzzle = std::variant<Objection, Level>;

/// Hides lit mirrors of a finished layout, and adds receivers until one best solution is left: to put them
/// back. The puzzle has that solution stored.
[[nodiscard]] MadePuzzle make_puzzle(const Level& solved_layout, std::uint64_t seed,
                                     SearchLimits limits = {});

} // namespace refract
