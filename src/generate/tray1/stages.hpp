#pragma once

#include "refract/author/draft.hpp"
#include "refract/core/random.hpp"
#include "refract/reason/ideas.hpp"

/// Version 1 of the generator of tray levels. It serves the seeds that were released with it, and the miner
/// when no grade is asked for. New Endless puzzles come from version 2, which reuses some of these steps.
///
/// *Water* is `Terrain::Void` and *rock* is `Terrain::Wall`. No piece can be placed on either.
///
/// The generator builds a level backwards from its solution, by generate and test:
///
/// 1. `draw_kit` picks emitters and optics that could show the wanted idea.
/// 2. `lay_out` puts the pieces one by one on the light of those before them, and adds receivers until the
///    loss of any piece would leave some receiver unsatisfied. A draft that does not show the idea is
///    dropped.
/// 3. `draw_coast` trims the board, and adds water and rock for the sake of its looks.
/// 4. `rule_out_rivals` asks the solver for the cheapest winning boards. While there is one besides the
///    solution, it adds water, rock or a receiver where that rules out most of them.
///
/// The solution survives steps 3 and 4, because water lets light pass, rock goes only where no light is on
/// its way to a receiver, and a new receiver asks for the color that is already there. At the end the solver
/// has shown that the solution is the only cheapest win. It uses the whole tray, and nothing on the board can
/// be turned, so no costlier win exists either.
///
/// Released seeds depend on every random draw here and on their order, and the tests pin 400 of them. Unlike
/// `v1`, this generator needs no frozen copy of the solver, because it selects only by answers that the rules
/// fix: complete sets of winning boards, ideas, and whether a false trail exists. It must never depend on a
/// search's effort or order, or on part of a list of results. A change for the miner's sake that alters a
/// puzzle belongs in a new version.
namespace refract::tray1 {

/// What the generator is asked for.
struct Requirements {
    /// The idea that the solution must show, if any.
    std::optional<Idea> idea;
    /// The number of pieces in the tray.
    int pieces = 1;
    int most_receivers = 1;
    /// The range of sizes for the board, before it is trimmed.
    Size smallest{};
    Size largest{};
    /// One kit in this many gets optics that its idea does not call for. With 0, none does.
    int extras_one_in = 0;
};

/// The pieces that a level is built from.
struct Kit {
    std::vector<Color> emitters;
    /// The optics that stay on the board.
    std::vector<Optic> fixed;
    /// The optics that the player has to place.
    std::vector<Optic> in_tray;
    bool has_portals = false;
};

/// Draws a random kit that could show the required idea. Mirrors fill the rest of the tray.
[[nodiscard]] Kit draw_kit(const Requirements& requirements, Random& random);

/// Lays the kit along its own light, and adds receivers so that every piece matters. Returns nothing if a
/// piece finds no place, or if the receivers that are allowed are not enough.
[[nodiscard]] std::optional<Draft> lay_out(const Kit& kit, const Requirements& requirements, Random& random);

/// Returns true if removing any one piece, other than a receiver, stops the solved board from winning.
[[nodiscard]] bool needs_every_piece(const Draft& draft);

/// Cuts empty rows and columns off the edges, and spreads some water and rock from the corners.
void draw_coast(Draft& draft, Random& random);

/// Returns true if `terrain` would look natural on `cell`, which it does at the edge or beside more of
/// itself.
[[nodiscard]] bool blends_in(const Board& board, Cell cell, Terrain terrain);

/// Adds water, rock and receivers until only the solved board wins. It then removes each receiver, and each
/// cell of water or rock that does not blend in, that turns out not to be needed. Returns false if some rival
/// is left, the draft no longer meets the requirements, or the budget runs out.
[[nodiscard]] bool rule_out_rivals(Draft& draft, const Requirements& requirements, Random& random,
                                   Budget& budget);

/// Runs steps 2 to 4 once. The draft has one winning board, which uses the whole tray and shows the required
/// idea. Returns nothing if a step fails, as most do.
[[nodiscard]] std::optional<Draft> try_draft(const Kit& kit, const Requirements& requirements, Random& random,
                                             Budget& budget);

} // namespace refract::tray1
