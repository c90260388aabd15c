#pragma once

#include "screens/play/match.hpp"

/// The parts of the column beside the board. Each takes the room it needs from `area`.
namespace refract::app::sidebar {

void figures(Page& page, Rect& area, const Match& match, std::optional<int> best);

/// The countdown, and beside it the place for a Wait button, which is returned.
Rect drift_clock(Page& page, Rect& area, const Match& match, bool is_timer_on);

/// A hint, a refusal, a warning or the level's lesson, from the bottom of `area`.
void message(Page& page, Rect& area, const Match& match);

/// What is still to be done: a line for each goal, or just their signs if lines will not fit.
void goals(Page& page, Rect area, const Match& match);

/// How the win compares with par and the old record.
void verdict(Page& page, Rect area, const Match& match);

} // namespace refract::app::sidebar
