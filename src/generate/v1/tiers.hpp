#pragma once

#include "frozen/grader.hpp"
#include "recipe.hpp"

#include "refract/core/random.hpp"
#include "refract/generate/endless.hpp"

namespace refract::v1 {

/// Both ends are included.
struct Range {
    int low = 0;
    int high = 0;

    [[nodiscard]] int draw(Random& random) const { return random.between(low, high); }
};

/// What the Endless puzzles of one difficulty are made of, and how hard they must turn out.
struct Tier {
    Range emitters{};
    Range par{};
    Range preset{};
    Range locked{};
    Range decoys{};
    /// The most decoys that may be added to a finished draft to make it hard enough.
    int late_decoys = 0;
    /// Splitters, glasses, portal pairs and blockers together.
    Range extras{};
    /// Placing one takes a search, which is slow on the fullest boards.
    bool has_blockers = true;
    int max_receivers = 0;
    /// How often a receiver must stand where two colors cross.
    int mix_percent = 0;
    bool resists_greed = false;
    Range steps{};
    Range depth{};
    /// Attempts at a more appealing puzzle, once there is one.
    int second_tries = 0;

    [[nodiscard]] bool is_too_easy(Grade found) const {
        return found.steps < steps.low || found.depth < depth.low;
    }
    [[nodiscard]] bool is_too_hard(Grade found) const {
        return found.steps > steps.high || found.depth > depth.high;
    }
};

[[nodiscard]] Tier tier_of(Difficulty difficulty);

[[nodiscard]] Recipe draw_recipe(const Tier& tier, Random& random);

} // namespace refract::v1
