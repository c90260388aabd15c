#pragma once

#include "refract/reason/case_hints.hpp"
#include "refract/reason/milestone.hpp"
#include "refract/reason/reasoning.hpp"
#include "refract/reason/route_argument.hpp"
#include "refract/reason/tray_hints.hpp"

#include <set>

/// What the game tells the player about the position, as data. The module `words` puts it into sentences, and
/// the play screen draws it on the board.
namespace refract {

/// A hint that points to a cell without saying what to do there, or that says why it cannot.
struct CellHint {
    enum class Kind : std::uint8_t {
        /// Something has to change on `cell`.
        Look,
        /// The character should get to `cell`, or push what is there.
        Go,
        /// The character should press the plate on `cell`.
        Press,
        /// The search gave up, so there is no cell.
        Unknown,
        AlreadyWon,
    };

    Kind kind = Kind::Unknown;
    std::optional<Cell> cell{};

    friend bool operator==(const CellHint&, const CellHint&) = default;
};

/// A hint in a level with a tray that names what the next step is about, and no more.
struct WhereToLook {
    Need need;
    /// In a circuit, the index of the case that has this need.
    std::optional<std::size_t> in_case{};
};

/// A hint that spells out at least one move: all of them on `cell`, or a walk that ends there and may end
/// with a press. A wait has no `cell`, and nor has a step or a press of the character in a walkthrough.
struct Instruction {
    std::vector<Move> moves;
    std::optional<Cell> cell{};
};

/// A hint that says the position cannot be won, and how far to go back.
struct DeadEnd {
    /// The fewest undos that lead to a position which can be won, or 0 if it takes a restart.
    int undos = 0;
    /// False if the search ran out, so that it may take more undos than that.
    bool is_known = true;
};

/// The thing on `cell` stands in the way of a move.
struct Obstacle {
    Cell cell;
    /// What it stops: a barrel, cart or lift, or with `None` the character.
    Carrier stops = Carrier::None;

    friend bool operator==(Obstacle, Obstacle) = default;
};

/// The piece on `cell` is marked as certain, and so was left alone.
struct CertainPiece {
    Cell cell;
};

/// Why a request cannot be met, where the cause is not a rule of the game.
enum class CommandRefusal : std::uint8_t {
    NothingToUndo,
    NothingToRedo,
    /// The command acts on the cell under the cursor, and there is no cursor.
    NothingSelected,
    NoWayThere,
    /// A barrel was clicked from afar. It is pushed only from a cell beside it.
    NoRoomToPush,
    /// The player asked to watch a solution before the search for one had answered.
    StillSearching,
    NoKnownSolution,
    Unwinnable,
    TrayEmpty,
    /// Nothing on the cell can change, so it takes no mark.
    NothingToMark,
    NoRoomForTrial,
    NoCheckpoint,
    /// The player asked to return to a checkpoint, but already stands at the only one.
    AtOnlyCheckpoint,
    TooManyCheckpoints,
    /// The region that was to be copied has none of the player's pieces.
    NothingToCopy,
    NoRoomForCopy,
    TooFewToCopy,
};

/// A hint has been asked for, and is being worked out.
struct Thinking {};

/// A refusal (the first four), `Thinking`, or one step of a hint.
using BoardMessage = std::variant<RefusalReason, CommandRefusal, Obstacle, CertainPiece, Thinking, CellHint,
                                  Deduction, Milestone, Instruction, DeadEnd, PlacementCheck, WhereToLook,
                                  RouteStep, KeyIdea, CaseFault, ShutterNeed, PieceJob>;

/// The cells that a step of reasoning marks on the board, by the kind of mark.
struct DeductionMarks {
    /// Settings that earlier steps have shown.
    std::vector<CellSettings> known;
    /// Settings that hold only under a supposition.
    std::vector<CellSettings> conditional;
    /// Settings that are supposed, or that this step is about.
    std::vector<CellSettings> tried;
    /// Cells on the light's way that the step leaves open, so that they may be set any way.
    std::set<Cell> open;
};
[[nodiscard]] DeductionMarks marks_of(const Deduction& step, const Board& board);

/// True if the message says that something could not be done.
[[nodiscard]] bool is_refusal(const BoardMessage& message);
/// True if it gives away something of the solution, so that a later win is not unaided.
[[nodiscard]] bool is_help(const BoardMessage& message);
/// True if it offers moves or undos, which the next press of Hint then makes.
[[nodiscard]] bool is_offer(const BoardMessage& message);
/// The index of the case that the message is about, if it is about one.
[[nodiscard]] std::optional<std::size_t> case_in(const BoardMessage& message);

/// The cells that the message speaks of. The first is its subject.
[[nodiscard]] std::vector<Cell> cells_in(const BoardMessage& message);

} // namespace refract
