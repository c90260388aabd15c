#pragma once

#include "refract/reason/reasoning.hpp"
#include "refract/reason/shortage.hpp"
#include "refract/reason/tray_hints.hpp"
#include "refract/solve/solver.hpp"

namespace refract {

struct Hint {
    enum class Kind : std::uint8_t {
        /// Something has to change on `cell`.
        Look,
        /// The character should get to `cell`, or push what is there.
        Go,
        /// The character should press the plate on `cell`.
        Press,
        Wait,
        /// The position cannot be won.
        Undo,
        /// The search gave up.
        Unknown,
        AlreadyWon,
    };

    Kind kind = Kind::Unknown;
    std::optional<Cell> cell{};

    friend bool operator==(const Hint&, const Hint&) = default;
};

/// The first thing to do in the best win of `solution`, which is from `state`, without saying how.
[[nodiscard]] Hint hint_from(const Level& level, const State& state, const Solution& solution);

/// Why something that is not a move cannot be done.
enum class Denial : std::uint8_t {
    NothingToUndo,
    NothingToRedo,
    NothingSelected,
    NoWayThere,
    NoRoomToPush,
    StillSearching,
    NoKnownSolution,
    Unwinnable,
    TrayEmpty,
};

/// A hint is on its way.
struct Thinking {};

/// The hinted cell must change, but for no reason that is short enough to give.
struct Unexplained {
    Cell cell;
};

/// The idea that a tray level turns on. The level's own hint says it better, if it has one.
struct KeyIdea {
    std::optional<Idea> idea;
};

/// What the game has to say about the position.
using Remark =
    std::variant<Refusal, Denial, Thinking, Hint, Claim, Unexplained, Standing, Shortage, KeyIdea, NextPiece>;

} // namespace refract
