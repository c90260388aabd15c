#pragma once

#include "screens/play/play_view.hpp"

/// The parts of the column beside the board. Each takes the room it needs from `area`.
namespace refract::app::sidebar {

void figures(Page& page, Rect& area, const PlaySession& session);

/// The countdown, and beside it the place for a Wait button, which is returned.
Rect drift_clock(Page& page, Rect& area, const PlaySession& session, bool is_timer_on);

/// A hint, a refusal, a warning or the level's lesson, from the bottom of `area`.
void message(Page& page, Rect& area, const PlaySession& session);

/// What is still to be done: a line for each goal, or just their signs if lines will not fit.
void goals(Page& page, Rect area, const PlaySession& session);

/// How the win compares with par and the old record.
void win_card(Page& page, Rect area, const PlaySession& session);

} // namespace refract::app::sidebar
