#pragma once

#include "inference.hpp"

/// Turns the inferences that the search has chosen into the `RouteStep`s that a player reads.
namespace refract::routes {

/// Applies a chain that is known to be valid, and appends the steps that tell it to a reader.
void tell(Knowledge& knowledge, std::span<const Inference> chain, std::vector<RouteStep>& steps);

/// Does the same for a chain that leads from a supposition to a contradiction. `steps` must end with the
/// step that supposes, and the chain's last step ends the supposition.
void tell_refutation(Knowledge& supposed, std::span<const Inference> chain, const Supposition& supposition,
                     std::vector<RouteStep>& steps);

/// Returns a step that has only `known` and `pieces_left` filled in.
[[nodiscard]] RouteStep blank_step(const Sketch& sketch);

/// Fills in the step's `placement` and `moves`.
void add_placement(RouteStep& step, const Level& level, const PlacePiece& placement);

/// Lists the pieces that the demand allows on its cell, and those that it excludes.
[[nodiscard]] CellSettings settings_in(const LightGraph& graph, CellDemand demand);

} // namespace refract::routes
