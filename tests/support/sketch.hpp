#pragma once

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/input_error.hpp"
#include "refract/core/keywords.hpp"
#include "refract/core/level.hpp"
#include "refract/core/phrase.hpp"

#include <initializer_list>

/// Short ways to write a board, and to read what happens on it.
namespace refract::test {

struct Placed {
    std::string_view cell;
    Tile tile;

    Placed(std::string_view at, const Optic& optic) : cell(at), tile{.optic = optic} {}
    Placed(std::string_view at, Terrain terrain) : cell(at), tile{terrain} {}
    Placed(std::string_view at, const Tile& whole) : cell(at), tile(whole) {}
};

inline Level sketch(Size size, std::initializer_list<Placed> pieces) {
    Level level;
    level.board = Board{size};
    for (const Placed& piece : pieces) {
        level.board[parse_cell(piece.cell)] = piece.tile;
    }
    return level;
}

inline State after(const Level& level, std::string_view moves) {
    validate(level);
    return replay(level, start_state(level), parse_moves(moves));
}

/// One digit per cell, with a space between rows.
inline std::string light_of(const Level& level, std::string_view moves = "") {
    const Light light = trace(level, after(level, moves).board);
    std::string rows;
    for (const Cell cell : level.board.cells()) {
        rows += cell.x == 0 && cell.y > 0 ? " " : "";
        rows += static_cast<char>('0' + static_cast<int>(light[cell]));
    }
    return rows;
}

inline std::optional<Refusal> refusal_of(const Level& level, std::string_view move,
                                         std::string_view before = "") {
    const MoveResult result = apply_move(level, after(level, before), parse_move(move));
    return std::holds_alternative<Refusal>(result) ? std::optional{std::get<Refusal>(result)} : std::nullopt;
}

/// The message of the `InputError` that `work` throws; empty if it throws none.
template <class Work>
std::string error_of(const Work& work) {
    try {
        static_cast<void>(work());
    } catch (const InputError& error) {
        return error.what();
    }
    return "";
}

template <std::same_as<Phrase> Text>
bool mentions(const Text& text, std::string_view part) {
    return text.english().find(part) != std::string::npos;
}

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace refract::test
