#pragma once

#include "redraw_scheduler.hpp"
#include "ui/widgets.hpp"

#include "refract/play/help/search_task.hpp"

// Shows the progress of a long search, for both the play screen and the Lab.

namespace refract::app {

/// Returns a screen's `next_alarm` that redraws the progress bar often enough. Returns nothing if no search
/// is running, or if the window is hidden, which pauses searches.
[[nodiscard]] inline std::optional<float> search_redraw_alarm(const std::optional<SearchReport>& search,
                                                              const RedrawScheduler& redraw) {
    return search && !redraw.is_hidden ? std::optional{0.25F} : std::nullopt;
}

/// Adds a bar that shows how much of its allowance a search has used.
inline void compose_search_bar(Page& page, Rect track, const SearchReport& search) {
    const auto share = static_cast<float>(search.fraction_used);
    widgets::bar(page, track, 1, page.theme().edge);
    widgets::bar(page, track, std::clamp(share, track.h / track.w, 1.F), page.theme().accent);
}

} // namespace refract::app
