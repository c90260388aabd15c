#pragma once

#include "refract/core/keywords.hpp"
#include "refract/play/game/journal.hpp"

#include <map>

/// What a player puts on a board to think with: marks, pencil lines and checkpoints. The rules ignore all of
/// it.
namespace refract {

/// A note on one cell.
enum class Mark : std::uint8_t {
    StaysEmpty,
    /// Moves that would change the cell's piece are refused. The mark lapses if a drift or an undo changes
    /// it.
    Certain,
    /// A trial is a mirror that is only sketched in.
    TrialSlash,
    TrialBackslash,
};

template <>
inline constexpr auto keywords<Mark> = word_list("empty", "certain", "slash", "backslash");

/// The slope of a trial mirror, or nothing for any other mark.
constexpr std::optional<Slope> trial_slope(Mark mark) {
    if (mark == Mark::TrialSlash || mark == Mark::TrialBackslash) {
        return mark == Mark::TrialSlash ? Slope::Slash : Slope::Backslash;
    }
    return std::nullopt;
}

/// One piece of a pencil line, between two neighboring cells. It is the same whichever way it was drawn.
struct Stroke {
    Stroke(Cell a, Cell b) : first(std::min(a, b)), second(std::max(a, b)) {}

    Cell first;
    Cell second;

    friend auto operator<=>(Stroke, Stroke) = default;
};

/// The notes that are drawn on the board.
struct Markup {
    std::map<Cell, Mark> marks{};
    /// Colors mix on a stroke as they do in a cell.
    std::map<Stroke, Color> strokes{};

    friend bool operator==(const Markup&, const Markup&) = default;
};

inline constexpr std::size_t most_checkpoints = 9;

/// All of a player's notes on one game, as they are saved.
struct Notes {
    Markup markup{};
    /// For each kept position, the steps that lead there from the start. The newest is last.
    std::vector<JournalSteps> checkpoints{};

    friend bool operator==(const Notes&, const Notes&) = default;
};

} // namespace refract
