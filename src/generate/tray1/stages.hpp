#pragma once

#include "refract/author/draft.hpp"
#include "refract/core/random.hpp"
#include "refract/reason/ideas.hpp"

/// The first version of the generator of tray levels. Released seeds hang on it, so it draws only on answers
/// that the rules fix: never on a search's effort or order, nor on part of a list.
namespace refract::tray1 {

/// What a level is to be.
struct Brief {
    std::optional<Idea> idea;
    int pieces = 1;
    int most_receivers = 1;
    /// For the board that is drawn on, and then trimmed.
    Size smallest{};
    Size largest{};
    /// One kit in so many has optics that its idea does not call for. Zero for none.
    int extras_one_in = 0;
};

/// What a level is built from.
struct Kit {
    std::vector<Color> emitters;
    std::vector<Optic> fixed;
    /// For the tray.
    std::vector<Optic> loose;
    bool has_portals = false;
};

[[nodiscard]] Kit draw_kit(const Brief& brief, Random& random);

/// Lays the kit along its own light, and sets receivers so that each piece matters.
[[nodiscard]] std::optional<Draft> plant(const Kit& kit, const Brief& brief, Random& random);

/// True if the solved board would no longer win without any one of its pieces, receivers apart.
[[nodiscard]] bool needs_every_piece(const Draft& draft);

/// Cuts empty lines off the edges, and brings in some sea and rock.
void draw_coast(Draft& draft, Random& random);

/// Rock and water look natural beside their like, and at the edge.
[[nodiscard]] bool blends_in(const Board& board, Cell cell, Terrain terrain);

/// Adds water, rock and receivers until only the solved board wins, and takes away what then turns out spare.
[[nodiscard]] bool shape(Draft& draft, const Brief& brief, Random& random, Budget& budget);

/// All the stages. A draft has one winning board, which uses the whole tray and shows the idea.
[[nodiscard]] std::optional<Draft> try_draft(const Kit& kit, const Brief& brief, Random& random,
                                             Budget& budget);

} // namespace refract::tray1
