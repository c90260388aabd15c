#pragma once

#include "board/board_layout.hpp"
#include "ui/page.hpp"

#include "refract/core/level.hpp"

namespace refract::app {

/// Adds what shows that a won board gives its light to the chapter's lamp: each lit goal shines out, and
/// sends a stream of sparks to `lamp`, if the lamp is in view. `time` is that of `IdleAnimation`.
void compose_win_sparks(Page& page, const BoardLayout& layout, const Board& board, std::optional<Point> lamp,
                        float time);

} // namespace refract::app
