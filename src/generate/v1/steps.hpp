#pragma once

#include "refract/author/draft.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/random.hpp"

#include <cstdint>

/// Version 1 of the generator, which made the 30 levels of the Refract campaign. It also makes those Daily
/// and Endless puzzles that have sockets instead of a tray.
///
/// A `Recipe` says what a level holds. The generator builds a draft backwards from its solution:
///
/// 1. `lay_path` lays emitters and a tidy path of light through mirrors and other pieces.
/// 2. `add_receivers` puts receivers on that path, each asking for the color that is already there.
/// 3. `hide_mirrors` turns or removes as many mirrors as par is to be.
/// 4. `add_decoys` adds sockets that must stay empty.
/// 5. `add_blockers` and `rule_out_rivals` add blockers and receivers until the solver finds no *rival*,
///    which is another board that wins in as few moves.
///
/// A step that finds no way returns false, and the draft is dropped. No step after the first changes the
/// solution's light: receivers and empty sockets let it pass, and blockers go only on dark cells. So the
/// solution always wins, and the last step proves that it is the only one at par. The campaign keeps the best
/// of many drafts by `appeal` and `search_effort`. Endless instead adds decoys until a draft's grade suits
/// the difficulty (see endless.cpp).
///
/// Records are keyed by a level's content, so the output may never change, and the tests pin the 30 levels
/// and 1,000 other puzzles. The generator therefore uses only integers and its own random numbers, whose
/// order of drawing must be kept. It asks the live solver only for exact answers, with no limit. Whatever
/// else it selects by is a copy in `frozen/`: a search's count of positions and its order, the definition of
/// an idle piece, and the reasoner that grades puzzles.
namespace refract::v1 {

/// A theme that a level must show, beyond holding the right pieces.
enum class Motif : std::uint8_t {
    None,
    /// Without its blockers the level could be won in fewer moves.
    Detour,
    /// A shorter way brings every receiver its color, but also spoils one with a color that it does not want.
    KeepOut,
    /// The solution's light strikes some editable mirror twice, once on each face.
    BothFaces,
    /// Receivers ask for the first emitter's color both before and after glass has shifted it.
    Recolor,
};

/// What the generator is asked for.
struct Recipe {
    /// The color of each emitter.
    std::vector<Color> emitters{};
    /// The numbers of mirrors that are hidden by turning them, and by removing them. Their sum is par.
    int turned = 0;
    int placed = 0;
    /// Turnable mirrors that start in the right setting, so that being turnable gives nothing away.
    int already_right = 0;
    /// Mirrors that the player cannot change.
    int bolted = 0;
    int splitters = 0;
    int glasses = 0;
    int portal_pairs = 0;
    int blockers = 0;
    /// Sockets that must stay empty.
    int decoys = 0;
    /// Receivers partway along a beam, which give the player something to reason from.
    int waypoints = 0;
    int max_receivers = 1;
    /// Mixed colors that must each be asked for by a receiver where two beams cross.
    std::vector<Color> mixes{};
    Motif motif = Motif::None;
    /// If true, no mirror reflects twice. It is set for the levels before that is taught.
    bool single_faced = false;
    /// The `search_effort` to aim for, or 0 for no preference.
    int effort = 0;
    /// The least `count_outcomes` that the level must have.
    int min_outcomes = 0;
    /// If true, `greedy_play_wins` must be false for the level.
    bool resists_greed = false;
    /// The number of valid drafts to compare before the best is taken.
    int candidates = 1;

    [[nodiscard]] int par() const { return turned + placed; }
};

/// Returns the best of the recipe's candidates: an 8x6 level with one solution at par. A level scores less
/// for looking like `neighbor`, which may be null. Returns nothing if 100,000 attempts give no valid draft.
[[nodiscard]] std::optional<Level> generate(const Recipe& recipe, std::uint64_t seed,
                                            const Level* neighbor = nullptr);

inline constexpr Size board_size{8, 6};

/// Returns true if some receiver of the draft asks for exactly `color`.
[[nodiscard]] inline bool asks_for(const Draft& draft, Color color) {
    return std::ranges::find(draft.solved, Optic{Receiver{color}}, &Tile::optic) != draft.solved.end();
}

/// Fills a new, empty draft with emitters and a complete, tidy path of light. Its two boards are still equal
/// afterwards.
[[nodiscard]] bool lay_path(Draft& draft, const Recipe& recipe, Random& random);

/// Adds receivers for the recipe's mixes, near the end of each beam, and as waypoints.
[[nodiscard]] bool add_receivers(Draft& draft, const Recipe& recipe, Random& random);

/// Turns and removes randomly chosen mirrors, and makes the `already_right` ones turnable.
void hide_mirrors(Draft& draft, const Recipe& recipe, Random& random);

/// Adds sockets in which any mirror would break the solution.
[[nodiscard]] bool add_decoys(Draft& draft, const Recipe& recipe, Random& random);

/// Counts the directions in which an editable cell lies in line with `cell`, and the nearest such cell is not
/// adjacent to it. The more there are, the more tempting a mirror on `cell` looks.
[[nodiscard]] int count_sightlines(const Draft& draft, Cell cell);

/// Adds blockers on dark cells, across the light of rivals if possible, or else across other short routes to
/// a receiver.
[[nodiscard]] bool add_blockers(Draft& draft, const Recipe& recipe);

/// Adds receivers until the solution is the only one at par.
[[nodiscard]] bool rule_out_rivals(Draft& draft, const Recipe& recipe);

/// Runs every step once. Returns a puzzle that follows the recipe, has one solution at par and has no idle
/// piece; or nothing if a step or a check fails.
[[nodiscard]] std::optional<Draft> try_draft(const Recipe& recipe, Random& random);

/// Scores how well the board uses the grid, how easily it reads, and how little it resembles `neighbor`,
/// which may be null. Higher is better.
[[nodiscard]] int appeal(const Draft& draft, const Level* neighbor);

/// Returns how many times light enters each cell. The board must be of `board_size`.
[[nodiscard]] Grid<int> count_passes(const Beams& beams);

/// Counts the receivers that `light` satisfies.
[[nodiscard]] int count_satisfied(const Board& board, const Light& light);

/// Counts the ways to set the editable cells that light reaches, and stops at `enough`.
[[nodiscard]] int count_outcomes(const Level& level, int enough);

/// Returns the number of positions that the frozen search traces to find every win.
[[nodiscard]] int search_effort(const Level& level);

/// Returns true if greedy play wins. The greedy player turns every turnable piece once, and then keeps making
/// the change to one cell that satisfies most receivers, for as long as that number rises.
[[nodiscard]] bool greedy_play_wins(const Level& level);

/// Returns true if fewer than `par` moves bring every receiver at least its color. No such board wins, so it
/// must also spoil a receiver with another color.
[[nodiscard]] bool has_spoiled_shortcut(const Level& level, int par);

} // namespace refract::v1
