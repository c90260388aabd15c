#pragma once

#include "pacer.hpp"
#include "ui/widgets.hpp"

#include "refract/play/search_task.hpp"

/// What play and the Lab both show of a long search.
namespace refract::app {

/// Often enough for its bar. While the window is hidden, the search rests too.
[[nodiscard]] inline std::optional<float> alarm_for(const std::optional<SearchReport>& search,
                                                    const Pacer& pacer) {
    return search && !pacer.is_hidden ? std::optional{0.25F} : std::nullopt;
}

inline void compose_search_bar(Page& page, Rect track, const SearchReport& search) {
    const auto share = static_cast<float>(search.share_gone);
    widgets::bar(page, track, 1, page.theme().edge);
    widgets::bar(page, track, std::clamp(share, track.h / track.w, 1.F), page.theme().accent);
}

} // namespace refract::app
