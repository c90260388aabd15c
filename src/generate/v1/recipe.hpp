#pragma once

#include "refract/core/level.hpp"

#include <cstdint>

/// The first generator, which made the 30 levels and makes every Endless and Daily puzzle. Records hang on
/// its output, so that may never change: it asks the solver only for exact answers, and owns in `frozen/`
/// whatever else it selects by.
namespace refract::v1 {

/// What a level must be about, beyond holding the right pieces.
enum class Motif : std::uint8_t {
    None,
    /// Without its blockers the level could be won in fewer moves.
    Detour,
    /// The short way spoils a receiver with a color it does not want.
    KeepOut,
    /// Some mirror reflects light on both of its faces.
    BothFaces,
    /// Receivers ask for the first emitter's color both before and after glass has shifted it.
    Recolor,
};

/// What the generator is asked for.
struct Recipe {
    std::vector<Color> emitters{};
    /// Mirrors hidden by turning them, and by removing them. Their sum is par.
    int turned = 0;
    int placed = 0;
    /// Turnable mirrors that start right, so that being turnable gives nothing away.
    int preset = 0;
    int locked = 0;
    int splitters = 0;
    int glasses = 0;
    int portal_pairs = 0;
    int blockers = 0;
    /// Sockets that must stay empty.
    int decoys = 0;
    /// Receivers along the way, which give a player something to reason from.
    int waypoints = 0;
    int max_receivers = 1;
    /// Colors that some receiver must get where two beams cross.
    std::vector<Color> mixes{};
    Motif motif = Motif::None;
    /// No mirror reflects twice: for levels before that is taught.
    bool single_faced = false;
    /// The `search_effort` to aim for; 0 leaves it free.
    int effort = 0;
    int min_outcomes = 0;
    bool resists_greed = false;
    /// Sound puzzles to compare before the best is taken.
    int candidates = 1;

    [[nodiscard]] int par() const { return turned + placed; }
};

/// Builds an 8x6 level backwards from its solution, which is the only one at par.
/// It avoids looking like `neighbor`. Nothing comes back if the recipe seems impossible.
[[nodiscard]] std::optional<Level> generate(const Recipe& recipe, std::uint64_t seed,
                                            const Level* neighbor = nullptr);

} // namespace refract::v1
