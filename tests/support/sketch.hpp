#pragma once

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/input_error.hpp"
#include "refract/core/keywords.hpp"
#include "refract/core/level.hpp"
#include "refract/core/phrase.hpp"

#include <initializer_list>

/// Shortcuts for writing a board in a test, and for checking what happens on it. Moves are written as text,
/// like "place B1 slash, turn C2".
namespace refract::test {

/// One entry of a `sketch`: the name of a cell, like "B2", and what is on it.
struct Placed {
    std::string_view cell;
    Tile tile;

    Placed(std::string_view at, const Optic& optic) : cell(at), tile{.optic = optic} {}
    Placed(std::string_view at, Terrain terrain) : cell(at), tile{terrain} {}
    Placed(std::string_view at, const Tile& whole) : cell(at), tile(whole) {}
};

/// Returns a level of plain floor with `pieces` on it. The level is not validated.
inline Level sketch(Size size, std::initializer_list<Placed> pieces) {
    Level level;
    level.board = Board{size};
    for (const Placed& piece : pieces) {
        level.board[parse_cell(piece.cell)] = piece.tile;
    }
    return level;
}

/// Validates `level`, and returns its state after `moves`. Throws if the level is invalid or a move is
/// illegal.
inline State after(const Level& level, std::string_view moves) {
    validate(level);
    return replay(level, start_state(level), parse_moves(moves));
}

/// Returns the light on the board after `moves`, as the digit of each cell's `Color` with a space between
/// rows.
inline std::string light_map(const Level& level, std::string_view moves = "") {
    const Light light = trace(level, after(level, moves).board);
    std::string rows;
    for (const Cell cell : level.board.cells()) {
        rows += cell.x == 0 && cell.y > 0 ? " " : "";
        rows += static_cast<char>('0' + static_cast<int>(light[cell]));
    }
    return rows;
}

/// Plays the moves `before`, and returns why `move` is then refused, or nothing if it is legal.
inline std::optional<RefusalReason> refusal_of(const Level& level, std::string_view move,
                                               std::string_view before = "") {
    const MoveResult result = apply_move(level, after(level, before), parse_move(move));
    return std::holds_alternative<RefusalReason>(result) ? std::optional{std::get<RefusalReason>(result)}
                                                         : std::nullopt;
}

/// Returns the message of the `InputError` that `work` throws, or an empty string if it throws none.
template <class Work>
std::string error_of(const Work& work) {
    try {
        static_cast<void>(work());
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

/// Returns true if the English of `text` contains `part`. The template keeps string literals from converting
/// to `Phrase`.
template <std::same_as<Phrase> Text>
bool mentions(const Text& text, std::string_view part) {
    return text.english().find(part) != std::string::npos;
}

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace refract::test
