#pragma once

#include "trial.hpp"

/// Turns routes into the ways that a step draws.
namespace refract::routes {

/// Returns the route with the pieces that it adds to the sketch.
[[nodiscard]] Way way_of(const Sketch& sketch, const Need& need, const Route& route);

/// Of a group that is too large to draw, this many ways are drawn as examples.
inline constexpr std::size_t examples_shown = 3;

/// Why a group of routes fails, and the ways that show it.
struct Refutation {
    Objection objection;
    std::vector<ShownWay> examples;
};

/// Works out why `routes` fail against the rivals, which they all must, and picks some of them to draw. Each
/// is shown with the rivals' routes that come nearest to working, since those are the ones that a reader
/// would try.
[[nodiscard]] Refutation refutation_of(const Knowledge& knowledge, const OpenNeed& need, const Routes& routes,
                                       const Rivals& rivals);

} // namespace refract::routes
