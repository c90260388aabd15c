#pragma once

#include "sketch.hpp"

#include "refract/reason/route_grade.hpp"

/// Lists needs and their routes, by following light depth first through the `LightGraph`.
///
/// The lists are complete: every winning board meets the demands of a listed route of each need. For light, a
/// path is left out only if it spoils a receiver, does not fit the sketch or the tray, or makes a detour, and
/// a win's shortest path to the receiver does none of these. For a guard, the routes are all the single
/// settings that would break its path, and a win must break that path somewhere.
namespace refract::routes {

/// A need with every route that it had when it was listed. Routes of light are sorted by their pieces, and
/// then by their length.
struct ListedNeed {
    Need need;
    std::vector<Route> routes;
};

/// Lists the needs for light, with the routes that fit the sketch. Returns nothing if that exceeds the limits
/// or spends the budget.
[[nodiscard]] std::optional<std::vector<ListedNeed>> list_light_needs(Sketch sketch, ListingLimits limits,
                                                                      Budget& budget);

/// Lists a guard for each path along which light would spoil a receiver if no more pieces were placed. A
/// guard that has no routes is a contradiction. If the budget runs out, some may be missing.
[[nodiscard]] std::vector<ListedNeed> list_guards(Sketch sketch, Budget& budget);

/// Lists the settings that the cell can have, as the routes of a need.
[[nodiscard]] ListedNeed list_settings(Sketch sketch, CellIndex cell);

} // namespace refract::routes
