#pragma once

#include "refract/author/draft.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/random.hpp"

#include <cstdint>

/// The first generator, which made the 30 levels and makes every Endless and Daily puzzle. Records hang on
/// its output, so that may never change: it asks the solver only for exact answers, and owns in `frozen/`
/// whatever else it selects by. A step that finds no way returns false, and the draft is dropped.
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

[[nodiscard]] int count_satisfied(const Board& board, const Light& light);

/// How many different ways the light can be sent, counting no further than `enough`.
[[nodiscard]] int count_outcomes(const Level& level, int enough);

/// The positions that a search along the light must look at to rule out everything but the wins.
[[nodiscard]] int search_effort(const Level& level);

/// True if turning every turnable piece, then always taking the change that satisfies most receivers, wins.
[[nodiscard]] bool falls_to_greed(const Level& level);

/// True if fewer than `par` moves bring every receiver its color, but spoil one with another color too.
[[nodiscard]] bool has_spoiled_shortcut(const Level& level, int par);

} // namespace refract::v1
