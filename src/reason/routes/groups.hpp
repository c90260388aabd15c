#pragma once

#include "knowledge.hpp"

/// Describes sets of a need's routes by what they have in common.
namespace refract::routes {

/// A `WayGroup`, whose listed ways are kept as routes until telling.hpp turns the step into a `RouteStep`.
struct RouteGroup {
    WayGroup description;
    Routes listed{};
};

/// A group, and how many of its need's routes it has.
struct SizedGroup {
    RouteGroup group;
    std::size_t size;
};

/// The need's routes that are in a group, and the others.
struct SplitRoutes {
    Routes inside;
    Routes outside;
};

/// Sorts the need's remaining routes into those that are in the group and those that are not.
[[nodiscard]] SplitRoutes split(const Knowledge& knowledge, const OpenNeed& need, const RouteGroup& group);

/// Lists groups that have some of `routes.inside` and none of `routes.outside`. If the routes inside all
/// fail, a step can rule out any of these groups. `routes.inside` must not be empty.
[[nodiscard]] std::vector<SizedGroup> groups_within(const Knowledge& knowledge, const OpenNeed& need,
                                                    const SplitRoutes& routes);

/// Lists the groups that may be supposed. The need's routes are divided by their source, by the side from
/// which they arrive, and one by one. Each division that has just two or three parts adds those parts to the
/// list. These alternatives have nothing to do with a circuit's cases.
[[nodiscard]] std::vector<RouteGroup> alternatives_of(const Knowledge& knowledge, const OpenNeed& need);

} // namespace refract::routes
