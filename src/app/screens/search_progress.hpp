#pragma once

#include "pacer.hpp"
#include "ui/page.hpp"

#include "refract/play/search_task.hpp"

/// What play and the Lab both show of a long search.
namespace refract::app {

/// Often enough for its bar. While the window is hidden, the search rests too.
[[nodiscard]] inline std::optional<float> alarm_for(const std::optional<SearchReport>& search,
                                                    const Pacer& pacer) {
    return search && !pacer.is_hidden ? std::optional{0.25F} : std::nullopt;
}

inline void compose_search_bar(Page& page, Rect track, const SearchReport& search) {
    page.paint([track, share = static_cast<float>(std::min(search.share_gone, 1.0))](Canvas& canvas) {
        canvas.rounded(track, track.h / 2, canvas.theme().edge);
        canvas.rounded({track.x, track.y, std::max(track.h, track.w * share), track.h}, track.h / 2,
                       canvas.theme().accent);
    });
}

} // namespace refract::app
