#pragma once

#include "refract/play/hint.hpp"
#include "refract/reason/reasoning.hpp"

namespace refract {

/// Why something that is not a move cannot be done.
enum class Denial : std::uint8_t {
    NothingToUndo,
    NothingToRedo,
    NothingSelected,
    NoWayThere,
    NoRoomToPush,
    StillSearching,
    NoKnownSolution,
};

/// A hint is on its way.
struct Thinking {};

/// The hinted cell must change, but for no reason that is short enough to give.
struct Unexplained {
    Cell cell;
};

/// What the game has to say about the position.
using Remark = std::variant<Refusal, Denial, Thinking, Hint, Claim, Unexplained>;

} // namespace refract
