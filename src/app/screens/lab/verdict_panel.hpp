#pragma once

#include "screens/lab/level_document.hpp"

namespace refract::app {

/// What the verdict panel's buttons do.
struct VerdictActions {
    /// Plays the moves on a copy of the level, under a heading.
    std::function<void(const Phrase&, const std::vector<Move>&)> watch;
    std::function<void()> stop_searching;
    std::function<void()> search_longer;
    std::function<void()> suggest_edits;
    std::function<void()> show_false_trails;
    std::function<void()> toggle_idle_marks;
};

/// The panel has room for all its lines from the start, so that nothing moves when the level gains a tray or
/// a search ends.
inline constexpr float verdict_height = 136;

/// Adds the panel under the Lab's board, which says what the solver has found out about the level.
void compose_verdict(Page& page, Rect box, const LevelDocument& document, bool marks_idle,
                     const VerdictActions& actions);

} // namespace refract::app
