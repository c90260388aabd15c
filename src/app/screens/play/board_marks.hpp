#pragma once

#include "input/input_mapper.hpp"
#include "screens/play/board_controls.hpp"
#include "screens/play/play_view.hpp"

namespace refract::app {

/// The cell that the player is looking at: under the pointer, or else under the cursor.
[[nodiscard]] std::optional<Cell> inspected_cell(const BoardControls& controls, Device device);

struct BoardScene {
    const PlaySession& session;
    const PlayView& view;
    const BoardControls& controls;
    const InputMapper& input;
    const IdleAnimation& idle;
};

/// The board, its coordinates, and the marks of play: cursor, hint, previews, partners and routes.
void compose_board(Page& page, const BoardLayout& layout, const BoardScene& scene);

} // namespace refract::app
