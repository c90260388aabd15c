#pragma once

#include "sketch.hpp"

#include "refract/reason/route_grade.hpp"

/// Lists needs and their routes.
namespace refract::routes {

/// A need with every route that it had when it was listed. Routes of light are sorted by their pieces, and
/// then by their length.
struct ListedNeed {
    Need need;
    std::vector<Route> routes;
};

/// Lists the needs for light, with the routes that fit the sketch. Returns nothing if that passes the
/// limits or spends the budget.
[[nodiscard]] std::optional<std::vector<ListedNeed>> list_light_needs(Sketch sketch, ListingLimits limits,
                                                                      Budget& budget);

/// Lists a guard for each path along which light would spoil a receiver if no more pieces were placed. A
/// guard that has no routes is a contradiction. If the budget runs out, some may be missing.
[[nodiscard]] std::vector<ListedNeed> list_guards(Sketch sketch, Budget& budget);

/// Lists the settings that the cell can have, as the routes of a need.
[[nodiscard]] ListedNeed list_settings(Sketch sketch, CellIndex cell);

} // namespace refract::routes
