#pragma once

#include "refract/core/cases.hpp"
#include "refract/core/phrase.hpp"
#include "refract/play/game/game.hpp"
#include "refract/play/game/notes.hpp"

#include <optional>
#include <span>
#include <vector>

/// A board in words, for a player who cannot see it. The window speaks these sentences, and `refract-cli
/// play` prints them. Each names its cells, and none points at the screen.
namespace refract::words {

/// A position as it is read out. It owns nothing, so its parts must outlive it.
struct Position {
    const Level& level;
    const State& state;
    std::span<const CaseLight> cases;
    /// The index of the case whose light is meant.
    std::size_t shown = 0;
    /// The player's notes, or null if there are none.
    const Markup* markup = nullptr;

    [[nodiscard]] const CaseLight& light() const { return cases[shown]; }
};

/// Names a piece with its setting, as in "red dichroic, slash".
[[nodiscard]] Phrase read_piece(const Optic& piece);

/// Lists all that is on a cell, as in "mirror, slash, turnable, cart". It is empty for bare floor.
[[nodiscard]] Phrase read_contents(const Position& position, Cell cell);

/// Gives a cell's name, what is on it, the light that enters it with its heading, and any notes.
[[nodiscard]] Phrase read_cell(const Position& position, Cell cell);

/// Says what is on these cells, leaving out bare floor. Cells with the same contents are named together.
[[nodiscard]] Phrase read_cells(const Position& position, std::span<const Cell> cells);

[[nodiscard]] Phrase read_row(const Position& position, int row);
[[nodiscard]] Phrase read_column(const Position& position, int column);
[[nodiscard]] Phrase read_size(Size size);
/// Gives the board's size, and everything on it.
[[nodiscard]] Phrase read_board(const Position& position);

/// Says what each goal wants, and whether it has that. For a circuit, that is the whole table of cases.
[[nodiscard]] Phrase read_goals(const Position& position);
/// Gives the goals that `read_board` does not tell: the table of cases if there are several, and whether the
/// player must still light the collector and end on a finish.
[[nodiscard]] Phrase read_tasks(const Position& position);
/// Says whether the case of that index, which has this light, passes.
[[nodiscard]] Phrase read_verdict(const CaseLight& light, std::size_t index);
/// Gives one row of the table of cases: whether it passes, what each emitter with a list of colors sends, and
/// what each receiver wants and has.
[[nodiscard]] Phrase read_case(const Position& position, std::size_t index);
/// Says which pieces are left in the tray, or which keys the character carries.
[[nodiscard]] Phrase read_tray(const Position& position);

/// Says what differs between two positions of one level, and nothing else.
[[nodiscard]] Phrase read_change(const Position& before, const Position& after);

/// Says what an edit has changed in a level. Unlike a move, that may be its size, its cases or its tray.
[[nodiscard]] Phrase read_edit(const Position& before, const Position& after);

/// Tells what a sighted player learns from the look of a level: what a socket is for, and when a drift comes.
[[nodiscard]] Phrase explain_rules(const Level& level);
/// Gives the rule of a piece in this pose, with the directions that its picture would show.
[[nodiscard]] Phrase explain_piece(const Optic& piece);
/// Gives the rule for everything on a cell, however long that gets.
[[nodiscard]] Phrase explain_cell(const Game& game, Cell cell);
/// Explains the words for a mirror's slopes.
[[nodiscard]] Phrase explain_slopes();

/// One straight run of a beam, and what becomes of it on `cell`, where the run ends.
struct BeamStep {
    Cell cell;
    Phrase text;
};

/// Follows the light that starts on `cell`, or else passes it, to its every end. A branch is followed to its
/// end before the next begins. The list is empty if the cell has no light.
[[nodiscard]] std::vector<BeamStep> follow_beam(const Position& position, Cell cell);

/// The kinds of thing that a player can jump between.
enum class JumpTarget : std::uint8_t {
    /// Emitters and generators.
    Source,
    /// Receivers, the collector and finishes.
    Goal,
    /// Whatever the player has placed, or can change.
    Piece,
};

/// Returns the cells that have such a thing, in reading order.
[[nodiscard]] std::vector<Cell> cells_with(const Position& position, JumpTarget kind);

/// Says that the board has no such thing.
[[nodiscard]] Phrase none_of_kind(JumpTarget kind);

/// Returns the text with words in place of the icons for slopes, and with a comma in place of each “·” that
/// separates its parts.
[[nodiscard]] std::string as_spoken(const std::string& text, const Catalog& catalog);

} // namespace refract::words
