#pragma once

#include "refract/core/optic.hpp"

#include <optional>
#include <variant>

/// What a player can do at a board, in the game's own terms: cells and pieces, and no keys or pixels.
namespace refract {

/// What a key, a controller's button or a button on the screen asks for. A command that needs a cell acts on
/// the cursor.
enum class Command : std::uint8_t {
    // These move the cursor, or in a room walk or drive. They are in the order of `Direction`.
    Right,
    Down,
    Left,
    Up,
    /// Steps out of whatever is going on: a hint, a pencil line, the notes, a held piece or a selection.
    Back,

    /// Does the usual thing to a cell: turns its piece, places one, or switches it.
    Use,
    /// Turns it the other way, places the other slope, flips it, or lifts a piece that came from the tray.
    UseOtherWay,
    /// Takes the piece off the cell. A switchable mirror that cannot be removed is switched instead.
    Remove,
    Toggle,
    Flip,
    /// Presses the plate that the character stands on.
    Press,
    Wait,
    SelectNext,
    SelectPrevious,

    // These handle the pieces of a tray.
    TakeNextKind,
    TakePreviousKind,
    /// Places the held piece on the cursor's cell. The hand is empty afterwards, even if the piece did not
    /// fit.
    PutDown,
    TurnInHand,
    ReturnToTray,
    /// In a build, begins to copy a region, or gives that up.
    CopyRegion,

    OpenOrCloseNotes,
    /// Marks a cell as staying empty, or its piece as certain. It works while the notes are closed too.
    Mark,
    UseTool,
    /// Changes the pencil's color, or uses the tool that complements the chosen one.
    UseOtherTool,
    Erase,
    NextTool,
    PreviousTool,
    UndoNote,
    RedoNote,
    ClearNotes,

    Undo,
    Redo,
    Restart,
    Hint,
    /// Keeps the position as a checkpoint, or forgets it if it is one already.
    ToggleCheckpoint,
    /// Goes to the newest checkpoint that the game does not stand at.
    ReturnToCheckpoint,

    // These two show another case, in any mode and after a win.
    NextCase,
    PreviousCase,

    // These steer a solution that is being watched.
    PauseOrPlay,
    StepOn,
    StepBack,
    Rewind,

    /// Puts the win of a build away, so that the player can go on trimming it. It has a button, and no key.
    KeepBuilding,
};

constexpr std::optional<Direction> direction_of(Command command) {
    return command <= Command::Up ? std::optional{static_cast<Direction>(command)} : std::nullopt;
}

constexpr Command command_for(Direction direction) {
    return static_cast<Command>(direction);
}

/// The tools for taking notes. `Trial` sketches in a mirror, which does not act on the light.
enum class NoteTool : std::uint8_t { Mark, Trial, Pencil, Eraser };
inline constexpr int note_tool_count = 4;

/// The mouse or a finger has come to a cell, or has left the board.
struct PointAt {
    std::optional<Cell> cell;
    bool is_pressed = false;
};

/// A click or a tap on a cell.
struct Click {
    /// The command that the button stands for in the present mode.
    Command command;
    Cell cell;
    /// The click is where a placed piece shows the cross that removes it.
    bool is_on_cross = false;
    /// A finger cannot hover, so it taps a fixed piece to read about it, and that is not refused.
    bool is_tap = false;
};

/// A click or a tap on the tray.
struct TrayClick {
    /// The kind in the slot, or nothing for an empty slot and for the tray's rim.
    std::optional<Optic> kind;
};

/// A stroke across a room, which drives what it began on, or else walks.
struct Swipe {
    Cell from;
    Direction direction;
};

/// A press has begun to move. `PointAt` then says where it goes, until `EndDrag` or `CancelDrag`.
struct BeginDrag {
    /// The cell where the press began, or the kind of piece that it began on in the tray.
    std::variant<Cell, Optic> source;
};

struct EndDrag {
    bool is_over_tray = false;
};

/// The drag was not meant, and the hand holds what it held before.
struct CancelDrag {};

/// A tool was chosen from the palette of the notes.
struct PickTool {
    NoteTool tool;
    /// The pencil's new color, if one was chosen with it.
    std::optional<Color> color{};
};

/// A checkpoint was chosen, by its index in the notebook.
struct PickCheckpoint {
    std::size_t index;
};

/// A case was chosen to be shown, by its index.
struct PickCase {
    std::size_t index;
};

using BoardInput = std::variant<Command, PointAt, Click, TrayClick, Swipe, BeginDrag, EndDrag, CancelDrag,
                                PickTool, PickCheckpoint, PickCase>;

} // namespace refract
