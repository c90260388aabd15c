#pragma once

#include "refract/core/optic.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace refract {

enum class Spin : std::uint8_t { Clockwise, Back };

constexpr int sign_of(Spin spin) {
    return spin == Spin::Clockwise ? 1 : -1;
}

struct Turn {
    Cell cell;
    Spin spin = Spin::Clockwise;

    friend bool operator==(Turn, Turn) = default;
};

struct Place {
    Cell cell;
    Slope slope = Slope::Slash;

    friend bool operator==(Place, Place) = default;
};

/// From the tray. `placing` makes one.
struct PlacePiece {
    Cell cell;
    Optic piece;

    friend bool operator==(const PlacePiece&, const PlacePiece&) = default;
};

/// Takes a placed piece to a free cell.
struct Shift {
    Cell cell;
    Cell to;

    friend bool operator==(Shift, Shift) = default;
};

struct Remove {
    Cell cell;

    friend bool operator==(Remove, Remove) = default;
};

struct Toggle {
    Cell cell;

    friend bool operator==(Toggle, Toggle) = default;
};

struct Flip {
    Cell cell;

    friend bool operator==(Flip, Flip) = default;
};

struct Drive {
    Cell cell;
    Direction direction = Direction::Right;

    friend bool operator==(Drive, Drive) = default;
};

struct Walk {
    Direction direction = Direction::Right;

    friend bool operator==(Walk, Walk) = default;
};

struct Press {
    friend bool operator==(Press, Press) = default;
};

struct Wait {
    friend bool operator==(Wait, Wait) = default;
};

using Move = std::variant<Wait, Turn, Place, Remove, Toggle, Flip, Drive, Walk, Press, PlacePiece, Shift>;

/// For a mirror this is a `Place`, as in a socket, so that one text is one move.
[[nodiscard]] Move placing(Cell cell, const Optic& piece);

/// Why a move cannot be made.
enum class Refusal : std::uint8_t {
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

/// Waiting is free; every other move costs one.
[[nodiscard]] int cost(const Move& move);
[[nodiscard]] int cost(std::span<const Move> moves);

/// The cell a move names, if it names one.
[[nodiscard]] std::optional<Cell> cell_of(const Move& move);

/// The one text form of a move, such as "place C4 slash".
[[nodiscard]] std::string to_text(const Move& move);

/// Reads one move, in any letter case. Throws `InputError`.
[[nodiscard]] Move parse_move(std::string_view text);

/// Reads moves, in a list or separated by commas or line breaks. Throws `InputError` naming the faulty one.
[[nodiscard]] std::vector<Move> parse_move_list(std::span<const std::string_view> texts);
[[nodiscard]] std::vector<Move> parse_moves(std::string_view text);

} // namespace refract
