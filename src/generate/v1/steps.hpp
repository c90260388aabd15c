#pragma once

#include "recipe.hpp"

#include "refract/author/draft.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/random.hpp"

/// The generator's steps. Each says whether it found a way; if not, the draft is dropped.
namespace refract::v1 {

inline constexpr Size board_size{8, 6};

[[nodiscard]] inline bool asks_for(const Draft& draft, Color color) {
    return std::ranges::find(draft.solved, Optic{Receiver{color}}, &Tile::optic) != draft.solved.end();
}

/// Lays emitters and a complete, tidy light path. The level and the solution are still the same.
[[nodiscard]] bool lay_path(Draft& draft, const Recipe& recipe, Random& random);

/// Puts receivers where beams cross and where they end.
[[nodiscard]] bool add_receivers(Draft& draft, const Recipe& recipe, Random& random);

/// Turns and removes lit mirrors, and unbolts the preset ones.
void hide_mirrors(Draft& draft, const Recipe& recipe, Random& random);

/// Adds sockets in which any mirror would break the solution.
[[nodiscard]] bool add_decoys(Draft& draft, const Recipe& recipe, Random& random);

/// The editable cells in line with `cell`: the more there are, the more a mirror here seems to promise.
[[nodiscard]] int count_sightlines(const Draft& draft, Cell cell);

/// Adds blockers across rival solutions, or else across other routes to a receiver.
[[nodiscard]] bool add_blockers(Draft& draft, const Recipe& recipe);

/// Adds the receivers that leave the solution as the only one at par.
[[nodiscard]] bool rule_out_rivals(Draft& draft, const Recipe& recipe);

/// Takes every step once. What comes back is a sound puzzle that follows the recipe.
[[nodiscard]] std::optional<Draft> try_draft(const Recipe& recipe, Random& random);

/// How well the board uses the grid, how easily it reads and how little it repeats `neighbor`.
[[nodiscard]] int appeal(const Draft& draft, const Level* neighbor);

/// How many times the solution's light enters each cell.
[[nodiscard]] Grid<int> count_passes(const Beams& beams);

} // namespace refract::v1
