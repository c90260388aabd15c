#pragma once

#include "gfx/rect.hpp"

#include "refract/core/geometry.hpp"
#include "refract/play/controls/device.hpp"

#include <optional>
#include <string>
#include <variant>

/// Input as screens receive it. `InputMapper` turns keys and controller buttons into actions, and the mouse
/// and fingers into one pointer. A screen can still ask which device is in use, to word its prompts for it.
namespace refract::app {

/// What the screen on top uses the keyboard for, which decides between two meanings of one key.
enum class KeyMode : std::uint8_t {
    /// The arrows and page keys steer, even if the player has given them to an action on the board.
    Menu,
    Board,
    /// A board with a character, who also walks by WASD.
    Walking,
    /// Shortcuts for actions that the Lab lacks are ignored, so that their keys can still steer or zoom.
    Lab,
    /// The next key is to be bound to an action.
    Choosing,
    Typing,
};

/// What a key or a controller's button asks for. Each screen decides what an action does there; for the play
/// screen, see screens/play/bindings.cpp.
enum class Action : std::uint8_t {
    // These four are in the order of `Direction`.
    Right,
    Down,
    Left,
    Up,
    /// Confirms, or does the usual thing, as the left mouse button does.
    Primary,
    /// Does the other thing, as the right mouse button does.
    Secondary,
    Remove,
    /// Switches a mirror on or off.
    Toggle,
    /// Flips a switchable mirror (see `Mirror::flipped`).
    Flip,
    /// Presses the plate that the character stands on.
    Press,
    Wait,
    Undo,
    Redo,
    Hint,
    Restart,
    Notes,
    /// Marks a cell as certain, or as staying empty.
    Mark,
    /// Keeps a checkpoint.
    Keep,
    /// Returns to a checkpoint.
    Return,
    /// Shows the next case of a circuit.
    NextCase,
    /// These two step through controls, pieces or tools, as Tab and Shift+Tab do.
    Next,
    Previous,
    Back,
    Menu,
    Guide,
    FullScreen,
    /// On a Mac, the system's menu handles the full screen keys in a window, but passes them on in full
    /// screen.
    LeaveFullScreen,
    /// Switches between designing a level in the Lab and playing it.
    TestRun,
    Copy,
    Paste,
    Cut,
    SelectAll,
    ZoomIn,
    ZoomOut,
    /// Turns a carried piece. It comes from the wheel, a second mouse button or a second finger.
    Spin,
    PageUp,
    PageDown,
    WheelUp,
    WheelDown,

    /// Turns the game's own voice on or off.
    ToggleVoice,
    ReadScreen,
    // These ask about a board, and are in the order of `words::Question`.
    LookRight,
    LookDown,
    LookLeft,
    LookUp,
    ReadGoals,
    ReadTray,
    ReadRow,
    ReadColumn,
    NextSource,
    NextGoal,
    NextPiece,
    FollowBeam,
    ReadCell,
};

constexpr std::optional<Direction> direction_of(Action action) {
    return action <= Action::Up ? std::optional{static_cast<Direction>(action)} : std::nullopt;
}

constexpr Action action_for(Direction direction) {
    return static_cast<Action>(direction);
}

/// One event of the mouse or of a finger, in the page's units.
struct Pointer {
    enum class Phase : std::uint8_t {
        Hover,
        Down,
        /// The press has rested where it went down for long enough to count as a long press. It goes on.
        Hold,
        Drag,
        Up,
        /// The press is over, and must do nothing.
        Cancel,
    };
    /// The left mouse button counts as `Secondary` while Shift or Ctrl is down.
    enum class Button : std::uint8_t { Primary, Secondary, Middle };

    Phase phase = Phase::Hover;
    Point at;
    /// Where the press began.
    Point origin;
    Button button = Button::Primary;
    /// True from `Hold` on, until the pointer moves away.
    bool is_held = false;
};

/// Two fingers have moved on the screen.
struct Pinch {
    /// The point midway between the fingers.
    Point at;
    /// How far that point has moved since the last event.
    Point shift;
    /// The distance between the fingers, divided by what it was at the last event.
    float growth = 1;
};

/// The name of a key that was pressed while the screen's mode is `KeyMode::Choosing`.
struct KeyChoice {
    std::string name;
};

/// Text that was typed while the screen's mode is `KeyMode::Typing`.
struct Typed {
    std::string text;
};

/// The unfinished text of an input method, as for Japanese. It is empty once the text is finished or
/// abandoned.
struct Composing {
    std::string text;
    /// The caret's place in `text`, in code points.
    std::size_t caret = 0;
};

/// A key that edits text, such as Home or Backspace, pressed while the screen's mode is `KeyMode::Typing`.
struct TextCommand {
    enum class Kind : std::uint8_t { Move, Select, Erase, SelectAll, Cut, Copy, Paste, Undo, Redo };
    /// How far `Move`, `Select` and `Erase` go.
    enum class Reach : std::uint8_t { Letter, Word, EndOfLine, NextLine, EndOfText };

    Kind kind = Kind::Move;
    Reach reach = Reach::Letter;
    bool is_forward = false;
};

using Input = std::variant<Action, Pointer, Pinch, KeyChoice, Typed, Composing, TextCommand>;

} // namespace refract::app
