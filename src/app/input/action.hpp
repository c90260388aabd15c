#pragma once

#include "gfx/rect.hpp"

#include "refract/core/geometry.hpp"

#include <optional>
#include <string>
#include <variant>

/// What screens see of input. No screen knows a key, a button or a finger.
namespace refract::app {

enum class Device : std::uint8_t { Mouse, Keyboard, Touch, Controller };

/// What the screen on top uses the keyboard for, which decides between two meanings of one key.
enum class KeyMode : std::uint8_t {
    /// The arrows and page keys steer, even if the player has given them to an action on the board.
    Menu,
    Board,
    /// A board with a character, who also walks by WASD.
    Walking,
    /// The keys of actions that the Lab lacks keep their built-in meaning.
    Lab,
    /// The next key is to be bound to an action.
    Choosing,
    Typing,
};

enum class Action : std::uint8_t {
    // In the order of `Direction`.
    Right,
    Down,
    Left,
    Up,
    Primary,
    Secondary,
    Remove,
    Toggle,
    Flip,
    Press,
    Wait,
    Undo,
    Redo,
    Hint,
    Restart,
    Notes,
    Mark,
    /// A checkpoint.
    Keep,
    Return,
    Next,
    Previous,
    Back,
    Menu,
    Guide,
    FullScreen,
    /// A Mac's own menu takes these keys until the game is full screen, and then leaves them to it.
    LeaveFullScreen,
    TestRun,
    Copy,
    Paste,
    Cut,
    SelectAll,
    ZoomIn,
    ZoomOut,
    /// The wheel, or a second button or finger, while a piece is carried.
    Spin,
    PageUp,
    PageDown,
    WheelUp,
    WheelDown,
};

constexpr std::optional<Direction> direction_of(Action action) {
    return action <= Action::Up ? std::optional{static_cast<Direction>(action)} : std::nullopt;
}

constexpr Action action_for(Direction direction) {
    return static_cast<Action>(direction);
}

/// A controller has no buttons to spare for checkpoints. While the notes are open, its triggers serve.
constexpr Action on_trigger(Action action) {
    if (action == Action::Keep || action == Action::Return) {
        return action == Action::Keep ? Action::Flip : Action::Wait;
    }
    return action;
}

struct Pointer {
    enum class Phase : std::uint8_t {
        Hover,
        Down,
        /// It has rested where it went down for long enough to be meant. The press goes on.
        Hold,
        Drag,
        Up,
        /// The press is over, and must do nothing.
        Cancel,
    };
    /// With Shift or Ctrl, the first button is the second.
    enum class Button : std::uint8_t { Primary, Secondary, Middle };

    Phase phase = Phase::Hover;
    Point at;
    /// Where the press began.
    Point origin;
    Button button = Button::Primary;
    /// From `Hold` on, until it moves.
    bool is_held = false;
};

/// Two fingers have moved on the screen.
struct Pinch {
    /// Between them.
    Point at;
    /// Since the last.
    Point shift;
    float growth = 1;
};

/// A key by its name, while a screen is asking for one.
struct KeyChoice {
    std::string name;
};

/// Letters, while a screen is asking for text.
struct Typed {
    std::string text;
};

/// What an input method has so far of letters that are not yet typed. Empty once it is done.
struct Composing {
    std::string text;
    /// In code points.
    std::size_t caret = 0;
};

/// A key that edits, while a screen is asking for text.
struct TextCommand {
    enum class Kind : std::uint8_t { Move, Select, Erase, SelectAll, Cut, Copy, Paste, Undo, Redo };
    /// Of the first three.
    enum class Reach : std::uint8_t { Letter, Word, EndOfLine, NextLine, EndOfText };

    Kind kind = Kind::Move;
    Reach reach = Reach::Letter;
    bool is_forward = false;
};

using Input = std::variant<Action, Pointer, Pinch, KeyChoice, Typed, Composing, TextCommand>;

} // namespace refract::app
