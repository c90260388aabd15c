#pragma once

#include "input/action.hpp"
#include "ui/page.hpp"

#include "refract/words/narrator.hpp"

#include <optional>
#include <vector>

/// The keys with which a player who listens asks about a board. They serve the play screen and the Lab.
namespace refract::app {

/// Returns the question that an action asks, or nothing if it asks none. It relies on `Action` listing the
/// questions in the order of `words::Question`.
[[nodiscard]] constexpr std::optional<words::Question> question_of(Action action) {
    static_assert(static_cast<int>(Action::ReadCell) - static_cast<int>(Action::LookRight) ==
                  static_cast<int>(words::Question::Cell));
    const bool is_question = action >= Action::LookRight && action <= Action::ReadCell;
    return is_question ? std::optional{static_cast<words::Question>(static_cast<int>(action) -
                                                                    static_cast<int>(Action::LookRight))}
                       : std::nullopt;
}

/// One of those keys, as the guide and the menu list it.
struct ListeningKey {
    Action action;
    const char* id;
    Phrase caption;
};

[[nodiscard]] inline std::vector<ListeningKey> listening_keys() {
    return {{Action::ReadGoals, "read-goals", tr("Read the goals")},
            {Action::ReadTray, "read-tray", tr("Read the tray")},
            {Action::ReadRow, "read-row", tr("Read the row")},
            {Action::ReadColumn, "read-column", tr("Read the column")},
            {Action::NextSource, "next-emitter", tr("Next emitter")},
            {Action::NextGoal, "next-receiver", tr("Next receiver")},
            {Action::NextPiece, "next-piece", tr("Next piece")},
            {Action::FollowBeam, "follow-beam", tr("Follow the beam")},
            {Action::ReadCell, "read-cell", tr("Explain the cell")}};
}

} // namespace refract::app
