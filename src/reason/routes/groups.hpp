#pragma once

#include "knowledge.hpp"

/// Describes sets of a need's routes by what they have in common.
namespace refract::routes {

/// A `WayGroup`, whose listed ways are kept as routes until the step is told.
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

[[nodiscard]] SplitRoutes split(const Knowledge& knowledge, const OpenNeed& need, const RouteGroup& group);

/// Lists the groups that are not empty and hold only routes of `inside`, which must not be empty itself.
[[nodiscard]] std::vector<SizedGroup> groups_within(const Knowledge& knowledge, const OpenNeed& need,
                                                    const SplitRoutes& routes);

/// Lists the groups that may be supposed. Each is one of two or three cases that cover the need's routes: by
/// their source, by the side from which they arrive, or one by one.
[[nodiscard]] std::vector<RouteGroup> cases_of(const Knowledge& knowledge, const OpenNeed& need);

} // namespace refract::routes
