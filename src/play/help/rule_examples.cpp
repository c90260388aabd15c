#include "refract/play/help/rule_examples.hpp"

#include "refract/core/apply.hpp"

#include <algorithm>

namespace refract {

std::vector<RouteStep> example_of(RouteRule rule, const Level& level) {
    const Board goal = replay(level, start_state(level), level.solution).board;
    Budget budget{{.nodes = most_nodes_for_reasons}};
    if (rule == RouteRule::Suppose) {
        const Cell cell = cell_of(level.solution.front()).value();
        const PlacePiece mistake{cell, turned(goal[cell].optic, turn_step(goal[cell].optic))};
        return refute_piece(level, {goal}, {&mistake, 1}, budget);
    }
    const std::vector<RouteStep> steps = argue_routes(level, {goal}, budget);
    const auto found = std::ranges::find(steps, rule, &RouteStep::rule);
    return found == steps.end() ? std::vector<RouteStep>{} : std::vector{*found};
}

} // namespace refract
