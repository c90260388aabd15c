#pragma once

#include "refract/core/tracer.hpp"
#include "refract/solve/budget.hpp"

/// A solver that thinks as a person does, for levels in which only mirrors and prisms change.
namespace refract {

/// The ways in which a choice is seen to be wrong, the plainest first.
enum class Rule : std::uint8_t {
    /// The color gets to a receiver that does not want it.
    Spoils,
    /// The color cannot get to a receiver that needs it.
    Starves,
    /// The color can get to a receiver that needs it only by spoiling one.
    Corners,
};

/// What goes wrong, however the cells that are still open are set.
struct Flaw {
    Rule rule = Rule::Spoils;
    Cell receiver{0, 0};
    /// A primary.
    Color color = Color::None;
    /// For a receiver that is cornered: each way to it spoils one of these.
    std::vector<Cell> in_the_way{};
    /// The light that shows it. For one that is starved, that is all the ways the color has left, or else all
    /// that still lead in.
    std::vector<Segment> light{};
    /// In that last case: where those ways begin, which no light gets onto.
    std::vector<Ray> dead_ends{};
};

/// Some of the settings that a cell can have.
struct Settings {
    Cell cell{0, 0};
    std::vector<Optic> some{};
    std::vector<Optic> others{};
    /// For a premise: it is known only for as long as a supposition stands.
    bool is_conditional = false;
};

/// One step of an argument.
struct Deduction {
    enum class Kind : std::uint8_t {
        /// The premises are known already.
        Recalls,
        /// `tried` shows the flaw at once.
        RulesOut,
        /// `tried` is taken to be so, until a step refutes it.
        Supposes,
        /// The last supposition, which is `tried`, has led to the flaw.
        Refutes,
        /// Other settings can win too, but none in fewer moves.
        Chooses,
        /// No other setting wins in fewer moves, for no reason that is short enough to give.
        Asserts,
    };

    Kind kind = Kind::RulesOut;
    Settings tried{};
    /// What the same cell can still be afterwards.
    Settings left{};
    /// That is just the setting which it has on the board.
    bool stays = false;
    std::optional<Flaw> flaw{};
    /// What it takes from earlier steps, suppositions included.
    std::vector<Settings> premises{};
    /// Those that still stand after it, outermost first.
    std::vector<Settings> suppositions{};

    /// The cell in question, the receivers, and then the premises.
    [[nodiscard]] std::vector<Cell> cells() const;
};

/// The steps that settle one cell which has to change. There are none if earlier ones have settled it.
struct Argument {
    std::vector<Deduction> steps;
    Cell cell;
};

struct Question {
    const Board& board;
    /// The board after a shortest win from there.
    const Board& goal;
    /// Cells whose setting, which is the same on both, needs no argument.
    std::vector<Cell> settled{};
    std::size_t most_arguments = max_board_cells;
};

/// An argument for each cell that changes, the easiest first. Each builds on those before it. None for a
/// board that is very large, has a tray, or on which the order of moves matters.
[[nodiscard]] std::vector<Argument> argue(const Level& level, const Question& question, Budget& budget);

} // namespace refract
