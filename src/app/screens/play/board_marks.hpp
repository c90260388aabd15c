#pragma once

#include "screens/play/board_controls.hpp"

namespace refract::app {

/// The cell that the player is looking at: under the pointer, or else under the cursor.
[[nodiscard]] std::optional<Cell> inspected_cell(const BoardControls& controls, Device device);

/// The board, its coordinates, and the marks of play: cursor, hint, previews, partners and routes.
void compose_board(Page& page, const BoardLayout& layout, const Match& match, const BoardControls& controls,
                   Context& context);

} // namespace refract::app
