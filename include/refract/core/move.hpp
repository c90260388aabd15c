#pragma once

#include "refract/core/optic.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// The moves that a player can make, as plain data, and their text form. apply.hpp carries them out.
namespace refract {

/// The direction of a turn. `Back` is counterclockwise.
enum class Spin : std::uint8_t { Clockwise, Back };

constexpr int sign_of(Spin spin) {
    return spin == Spin::Clockwise ? 1 : -1;
}

/// Turns a piece by one step of `turn_step` degrees.
struct Turn {
    Cell cell;
    Spin spin = Spin::Clockwise;

    friend bool operator==(Turn, Turn) = default;
};

/// Puts a mirror in a socket or, in a level with a tray, on a free cell.
struct Place {
    Cell cell;
    Slope slope = Slope::Slash;

    friend bool operator==(Place, Place) = default;
};

/// Puts a piece from the tray on a free cell. Use `placing` to make one, since a mirror needs a `Place`. The
/// move is refused unless `piece` is in the form that `as_placed` returns, flags included.
struct PlacePiece {
    Cell cell;
    Optic piece;

    friend bool operator==(const PlacePiece&, const PlacePiece&) = default;
};

/// Moves a piece that came from the tray to a free cell. Its text form is "move".
struct Shift {
    Cell cell;
    Cell to;

    friend bool operator==(Shift, Shift) = default;
};

/// Takes a mirror out of its socket, or returns a placed piece to the tray.
struct Remove {
    Cell cell;

    friend bool operator==(Remove, Remove) = default;
};

/// Inverts `Mirror::active` on a switchable mirror.
struct Toggle {
    Cell cell;

    friend bool operator==(Toggle, Toggle) = default;
};

/// Inverts `Mirror::flipped` on a switchable mirror.
struct Flip {
    Cell cell;

    friend bool operator==(Flip, Flip) = default;
};

/// Moves the cart or lift that is on `cell`.
struct Drive {
    Cell cell;
    Direction direction = Direction::Right;

    friend bool operator==(Drive, Drive) = default;
};

/// Moves the character one step, which may push a barrel, open a lock or ride a lift.
struct Walk {
    Direction direction = Direction::Right;

    friend bool operator==(Walk, Walk) = default;
};

/// Presses the plate that the character stands on.
struct Press {
    friend bool operator==(Press, Press) = default;
};

/// Lets the next drift happen. It turns nothing while the level is solved, and is refused in a level without
/// drift.
struct Wait {
    friend bool operator==(Wait, Wait) = default;
};

using Move = std::variant<Wait, Turn, Place, Remove, Toggle, Flip, Drive, Walk, Press, PlacePiece, Shift>;

/// Returns the move that puts `piece` on `cell`. For a mirror this is a `Place` and not a `PlacePiece`, so
/// that a text such as "place C4 slash" stands for only one move.
[[nodiscard]] Move placing(Cell cell, const Optic& piece);

/// Why a move cannot be made.
enum class RefusalReason : std::uint8_t {
    OffBoard,
    NothingToTurn,
    NotTurnable,
    NoSocket,
    SocketTaken,
    NotDiagonal,
    NothingToRemove,
    NotSwitchable,
    NoDrift,
    NoCharacter,
    Blocked,
    NeedsKey,
    NoPlate,
    NothingToDrive,
    WrongWay,
    NoTray,
    NotInTray,
    NoneLeft,
    NoSuchPose,
    NotFree,
    NotPlaced,
};

/// Returns what a move adds to the move count: 0 for a wait, and 1 for any other move.
[[nodiscard]] int cost(const Move& move);
[[nodiscard]] int cost(std::span<const Move> moves);

/// Returns the cell that a move names, or nothing for a walk, a press or a wait. For a `Shift` it is the cell
/// that the piece leaves.
[[nodiscard]] std::optional<Cell> cell_of(const Move& move);

/// Returns the canonical text of a move, such as "place C4 slash".
[[nodiscard]] std::string to_text(const Move& move);

/// Parses one move, in any letter case. Throws `InputError` if the text is malformed.
[[nodiscard]] Move parse_move(std::string_view text);

/// Parses one move from each text. Throws `InputError` with the number of the malformed move.
[[nodiscard]] std::vector<Move> parse_move_list(std::span<const std::string_view> texts);
/// Parses moves that are separated by commas or line breaks. Throws as `parse_move_list` does.
[[nodiscard]] std::vector<Move> parse_moves(std::string_view text);

} // namespace refract
