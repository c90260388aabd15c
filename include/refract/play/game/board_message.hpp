#pragma once

#include "refract/reason/milestone.hpp"
#include "refract/reason/reasoning.hpp"
#include "refract/reason/shortage.hpp"
#include "refract/reason/tray_hints.hpp"

namespace refract {

struct CellHint {
    enum class Kind : std::uint8_t {
        /// Something has to change on `cell`.
        Look,
        /// The character should get to `cell`, or push what is there.
        Go,
        /// The character should press the plate on `cell`.
        Press,
        /// The search gave up.
        Unknown,
        AlreadyWon,
    };

    Kind kind = Kind::Unknown;
    std::optional<Cell> cell{};

    friend bool operator==(const CellHint&, const CellHint&) = default;
};

/// Moves that are spelled out: all on one cell, or a walk to it.
struct Instruction {
    std::vector<Move> moves;
    std::optional<Cell> cell{};
};

/// The position cannot be won.
struct DeadEnd {
    /// The fewest that lead to one which can. None if it takes a restart.
    int undos = 0;
    /// Otherwise the search ran out, and it takes at least that many.
    bool is_known = true;
};

/// What stands in the way of a move.
struct Obstacle {
    Cell cell;
    /// What it stops, if not the character.
    Carrier stops = Carrier::None;

    friend bool operator==(Obstacle, Obstacle) = default;
};

/// The piece is marked as certain, and so was left alone.
struct CertainPiece {
    Cell cell;
};

/// Why something that is not a move cannot be done.
enum class CommandRefusal : std::uint8_t {
    NothingToUndo,
    NothingToRedo,
    NothingSelected,
    NoWayThere,
    NoRoomToPush,
    StillSearching,
    NoKnownSolution,
    Unwinnable,
    TrayEmpty,
    NothingToMark,
    NoRoomForTrial,
    NoCheckpoint,
    AtOnlyCheckpoint,
    TooManyCheckpoints,
};

/// A hint is on its way.
struct Thinking {};

/// What the game has to say about the position.
using BoardMessage =
    std::variant<Refusal, CommandRefusal, Obstacle, CertainPiece, Thinking, CellHint, Deduction, Milestone,
                 Instruction, DeadEnd, Standing, Shortage, KeyIdea, NextPiece>;

/// It says that something could not be done.
[[nodiscard]] bool is_refusal(const BoardMessage& message);
/// It tells something of the solution.
[[nodiscard]] bool is_help(const BoardMessage& message);
/// It offers moves, or to go back, and the next hint does that.
[[nodiscard]] bool is_offer(const BoardMessage& message);
/// Those that it speaks of. The first is what it is about.
[[nodiscard]] std::vector<Cell> cells_in(const BoardMessage& message);

} // namespace refract
