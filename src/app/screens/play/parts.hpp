#pragma once

#include "input/input_mapper.hpp"
#include "navigator.hpp"
#include "screens/play/board_controls.hpp"
#include "screens/play/play_view.hpp"
#include "screens/play/tray_controls.hpp"

/// The parts that the play screen is composed of.
namespace refract::app {

/// The cell that the player is looking at: under the pointer, or else under the cursor.
[[nodiscard]] std::optional<Cell> inspected_cell(const BoardControls& controls, Device device);

struct BoardScene {
    const PlaySession& session;
    const PlayView& view;
    const BoardControls& controls;
    const std::optional<TrayControls>& tray;
    const InputMapper& input;
    const IdleAnimation& idle;
};

/// The board, its coordinates, and the marks of play: cursor, hint, previews, partners and routes.
void compose_board(Page& page, const BoardLayout& layout, const BoardScene& scene);

/// The tray, and beside it a button that turns the piece in hand.
TrayLayout compose_tray(Page& page, Rect row, const Level& level, const TrayControls& tray,
                        const Choice& turn);

/// A piece that is held where it does not fit, or is on its way back. It is drawn over everything.
void compose_hand(Page& page, const BoardLayout& layout, const BoardScene& scene);

/// A room's on-screen controls: the four directions, and what can be done to whatever is selected.
void compose_toolbar(Page& page, Rect row, const Game& game, const BoardControls& controls,
                     const std::function<void(Action)>& act);

/// What is pointed at, and what to do with the device that is in use.
[[nodiscard]] std::string instruction_for(const BoardScene& scene);

struct SideScene {
    Navigator& screens;
    const PlayOptions& options;
    std::function<void(Action)> act;
    /// The next hint would say why.
    bool can_explain = false;
    bool is_drift_timed = false;
    /// To stop a long search, or to search longer.
    std::optional<Choice> searching{};
};

/// The column beside the board: the heading and figures, and then the tools or the win.
void compose_side(Page& page, Rect area, const BoardScene& scene, const SideScene& side);

/// The parts of that column. Each takes the room it needs from `area`.
namespace sidebar {

void figures(Page& page, Rect& area, const PlaySession& session);

/// How a long search is going, or how it ended.
void search(Page& page, Rect& area, const PlaySession& session, const Choice& choice);

/// The countdown, and beside it the place for a Wait button, which is returned.
Rect drift_clock(Page& page, Rect& area, const PlaySession& session, bool is_timer_on);

/// A hint, a refusal, a warning or the level's lesson, from the bottom of `area`.
void message(Page& page, Rect& area, const PlaySession& session);

/// What is still to be done: a line for each goal, or just their signs if lines will not fit.
void goals(Page& page, Rect area, const PlaySession& session, const Light& light);

/// By the sea, a lighthouse fills what the goals leave of `area`. Its lamp grows as they are met.
void scenery(Page& page, Rect area, const PlaySession& session, const Light& light,
             const IdleAnimation& idle);

/// How the win compares with par and the old record, and the idea behind the level.
void win_card(Page& page, Rect area, const PlaySession& session);

} // namespace sidebar

} // namespace refract::app
