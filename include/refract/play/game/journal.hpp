#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace refract {

/// Steps of a `Journal`, in its text form.
using JournalSteps = std::vector<std::string>;

/// A game as text, from which it can be replayed with all its history. This is how the save holds a game.
struct Journal {
    /// The game went back to its start.
    static constexpr std::string_view restart = "restart";
    /// The timer brought a drift.
    static constexpr std::string_view drift = "drift";
    /// A move with this prefix was made in one go with the move before it.
    static constexpr std::string_view joined = "and ";
    /// "count 57" sets the count of moves, where a long game was shortened.
    static constexpr std::string_view count = "count ";

    /// Each is the text of a move, or one of the four above.
    JournalSteps steps;
    /// How many of the last moves and restarts are undone.
    std::size_t undone = 0;

    /// True of a move or a restart. Any other step is undone with the one before it.
    [[nodiscard]] static bool is_undoable(std::string_view step) {
        return step != drift && !step.starts_with(count);
    }

    /// How many of the steps lead to the present position. The rest are undone.
    [[nodiscard]] std::size_t count_applied() const {
        std::size_t applied = steps.size();
        for (std::size_t left = undone; left > 0 && applied > 0;) {
            --applied;
            if (is_undoable(steps[applied])) {
                --left;
            }
        }
        return applied;
    }

    friend bool operator==(const Journal&, const Journal&) = default;
};

} // namespace refract
