#pragma once

#include "screens/play/board_controls.hpp"
#include "ui/page.hpp"

namespace refract::app {

/// A room's on-screen controls: the four directions, and what can be done to whatever is selected.
void compose_toolbar(Page& page, Rect row, const Game& game, const BoardControls& controls,
                     const std::function<void(Action)>& act);

} // namespace refract::app
