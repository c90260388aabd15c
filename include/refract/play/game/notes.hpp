#pragma once

#include "refract/core/keywords.hpp"

#include <map>

/// What a player puts on a board to think with. The rules never hear of it.
namespace refract {

enum class Mark : std::uint8_t {
    StaysEmpty,
    /// It guards its piece, and lapses when that changes some other way.
    Certain,
    TrialSlash,
    TrialBackslash,
};

template <>
inline constexpr auto keywords<Mark> = word_list("empty", "certain", "slash", "backslash");

constexpr std::optional<Slope> trial_slope(Mark mark) {
    if (mark == Mark::TrialSlash || mark == Mark::TrialBackslash) {
        return mark == Mark::TrialSlash ? Slope::Slash : Slope::Backslash;
    }
    return std::nullopt;
}

/// A pencil line between two neighbors, whichever way it was drawn.
struct Stroke {
    Stroke(Cell a, Cell b) : first(std::min(a, b)), second(std::max(a, b)) {}

    Cell first;
    Cell second;

    friend auto operator<=>(Stroke, Stroke) = default;
};

struct Markup {
    std::map<Cell, Mark> marks{};
    /// Colors mix on a stroke as they do in a cell.
    std::map<Stroke, Color> strokes{};

    friend bool operator==(const Markup&, const Markup&) = default;
};

/// The steps of a journal that lead from the start to one position.
using JournalSteps = std::vector<std::string>;

inline constexpr std::size_t most_checkpoints = 9;

struct Notes {
    Markup markup{};
    /// The one to return to is last.
    std::vector<JournalSteps> checkpoints{};

    friend bool operator==(const Notes&, const Notes&) = default;
};

} // namespace refract
