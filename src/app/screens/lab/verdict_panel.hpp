#pragma once

#include "screens/lab/editing.hpp"

namespace refract::app {

/// The callbacks for the buttons of the verdict panel.
struct VerdictActions {
    /// Plays the moves back, under the given heading.
    std::function<void(const Phrase& heading, const std::vector<Move>&)> watch;
    std::function<void()> stop_searching;
    std::function<void()> search_longer;
    std::function<void()> suggest_edits;
    std::function<void()> toggle_idle_marks;
};

/// Adds the panel under the Lab's board, which says what the solver has found out about the level.
/// `marks_idle` says whether the board marks the pieces that do nothing.
void compose_verdict(Page& page, Rect box, const Editing& editing, bool marks_idle,
                     const VerdictActions& actions);

} // namespace refract::app
