#pragma once

#include "../tray1/stages.hpp"

#include "refract/generate/puzzles.hpp"
#include "refract/reason/route_grade.hpp"

/// Version 2 of the generator of tray levels. Its levels can be solved by reasoning, and are graded by the
/// reasoning that they take.
///
/// 1. `draw_kit` picks emitters and optics, of any kind that a tray can hold.
/// 2. Version 1's `lay_out` and `draw_coast` make a solved board of them.
/// 3. `flood`, in terrain.cpp, turns all the cells that the solution leaves free into water or rock, so that
///    pieces fit only where the solution has them.
/// 4. `raise_island` goes through those cells from the middle outward, and turns each back into floor if the
///    rules of the required grade (see route_grade.hpp) still solve the level then.
///
/// The solution survives step 3, because water lets light pass and rock is never put where the solution needs
/// light. Once the rules place the whole tray, every win has those pieces, so there is exactly one.
///
/// Released seeds depend on every random draw here and on their order, and the tests pin 200 of them. The
/// generator selects only by what route_grade.hpp promises to keep, and never by an argument's steps or by a
/// search's effort, so those are free to change.
namespace refract::tray2 {

/// What the generator is asked for.
struct Requirements {
    Difficulty grade = Difficulty::Easy;
    /// The number of pieces in the tray.
    int pieces = 2;
    /// The solution must show at least this many ideas, and `idea` among them if that is set.
    std::size_t fewest_ideas = 0;
    std::optional<Idea> idea{};
    /// A way is one route by which light could serve a receiver. With more ways than this, a step of the
    /// argument would be about more routes than anyone can picture.
    ListingLimits listing{.steps = 40'000, .ways = 800};
    /// With more rounds than this (see `RouteAnalysis::rounds`), the argument might take more steps than
    /// anyone wants to read.
    int most_rounds = 3;
};

/// Runs step 1: picks at random the emitters' colors, the tray's pieces, and any that are fixed on the board.
[[nodiscard]] tray1::Kit draw_kit(const Requirements& requirements, Random& random);

/// Runs steps 2 to 4 once. Returns nothing if a step fails or the level does not have the required grade.
/// Most tries end so, and the caller tries again.
[[nodiscard]] std::optional<Draft> try_draft(const tray1::Kit& kit, const Requirements& requirements,
                                             Random& random);

} // namespace refract::tray2
