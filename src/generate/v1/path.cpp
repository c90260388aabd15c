#include "steps.hpp"

namespace refract::v1 {
namespace {

constexpr int tries_per_piece = 12;

/// The kinds of piece that a path of light is laid through.
enum class PathPiece : std::uint8_t { Mirror, Splitter, Glass, Portal };

/// Returns true if the light is easy to read: no beam enters an emitter, runs along another beam, or leaves
/// the board straight from a piece.
bool is_tidy(const Draft& draft, const Beams& beams) {
    // Each cell has a bit for each of its sides that light has crossed.
    Grid<unsigned> sides{board_size};
    const auto use = [&sides](Cell cell, Direction side) {
        const unsigned bit = 1U << static_cast<unsigned>(side);
        const bool was_free = (sides[cell] & bit) == 0;
        sides[cell] |= bit;
        return was_free;
    };
    for (const Segment& segment : beams.segments) {
        if (segment.length == 0) {
            return false;
        }
        for (int step = 1; step <= segment.length; ++step) {
            if (draft.solved[segment.cell_at(step)].holds<Emitter>() ||
                !use(segment.cell_at(step - 1), segment.start.heading) ||
                !use(segment.cell_at(step), opposite(segment.start.heading))) {
                return false;
            }
        }
    }
    return true;
}

bool is_crowded(const Draft& draft, Cell cell) {
    return std::ranges::any_of(all_directions, [&](Direction direction) {
        const Cell beside = stepped(cell, direction);
        return board_size.contains(beside) && !draft.is_free(beside);
    });
}

Cell any_cell(Random& random) {
    const int column = random.below(board_size.width);
    return {column, random.below(board_size.height)};
}

/// Tries to put an emitter on a random cell of the rim, facing inwards. Returns false if it does not fit
/// there.
bool add_emitter(Draft& draft, Color color, Random& random) {
    const Direction facing = random.pick(all_directions);
    Cell cell = any_cell(random);
    while (board_size.contains(stepped(cell, opposite(facing)))) {
        cell = stepped(cell, opposite(facing));
    }
    if (!draft.is_free(cell) || is_crowded(draft, cell)) {
        return false;
    }
    draft.add(cell, {.optic = Emitter{color, facing}});
    if (!is_tidy(draft, trace_beams(draft.level, draft.solved))) {
        draft.add(cell, {});
        return false;
    }
    return true;
}

/// Picks a segment that runs off the board, or nothing if none does. Those with fewer segments before them
/// are favored, so that every color travels.
std::optional<Segment> pick_open_end(const Beams& beams, Random& random) {
    std::optional<Segment> best;
    int best_rank = 0;
    for (const Segment& segment : beams.segments) {
        if (segment.ending != Ending::Border) {
            continue;
        }
        int rank = random.below(4);
        for (int up = segment.parent; up != Segment::no_parent;
             up = beams.segments[static_cast<std::size_t>(up)].parent) {
            ++rank;
        }
        if (!best || rank < best_rank) {
            best = segment;
            best_rank = rank;
        }
    }
    return best;
}

bool add_portals(Draft& draft, Cell entry, const Light& light, Random& random) {
    const Cell exit = any_cell(random);
    if (light.is_lit(exit) || distance(entry, exit) < 4 || exit.x == entry.x || exit.y == entry.y) {
        return false;
    }
    for (const auto& [from, to] : {std::pair{entry, exit}, std::pair{exit, entry}}) {
        draft.add(from, {.terrain = Terrain::Portal});
        draft.level.exits[from] = to;
    }
    return true;
}

void remove_piece(Draft& draft, Cell cell) {
    if (const auto exit = draft.level.exit_of(cell)) {
        draft.add(*exit, {});
        draft.level.exits.erase(*exit);
        draft.level.exits.erase(cell);
    }
    draft.add(cell, {});
}

/// Tries to put the piece on a beam's last segment, on a cell that no other beam crosses, so that the path so
/// far stays as it is. Returns false, with the draft unchanged, if the cell that it draws does not suit.
bool add_path_piece(Draft& draft, PathPiece piece, const Beams& beams, const Grid<int>& passes,
                    Random& random) {
    const std::optional<Segment> end = pick_open_end(beams, random);
    if (!end) {
        return false;
    }
    const Cell cell = end->cell_at(random.between(1, end->length));
    if (!draft.is_free(cell) || passes[cell] != 1 || (is_crowded(draft, cell) && !random.one_in(4))) {
        return false;
    }
    switch (piece) {
    case PathPiece::Mirror:
        draft.add(cell, {.optic = Mirror{random.one_in(2) ? Slope::Slash : Slope::Backslash}});
        break;
    case PathPiece::Splitter: draft.add(cell, {.optic = Splitter{}}); break;
    case PathPiece::Glass: draft.add(cell, {.optic = Glass{}}); break;
    case PathPiece::Portal:
        if (!add_portals(draft, cell, beams.light, random)) {
            return false;
        }
        break;
    }
    if (!is_tidy(draft, trace_beams(draft.level, draft.solved))) {
        remove_piece(draft, cell);
        return false;
    }
    return true;
}

/// Calls `attempt` until it returns true, and returns false if `tries_per_piece` calls fail.
template <class Attempt>
bool retry(const Attempt& attempt) {
    for (int tries = 0; tries < tries_per_piece; ++tries) {
        if (attempt()) {
            return true;
        }
    }
    return false;
}

} // namespace

Grid<int> count_passes(const Beams& beams) {
    Grid<int> passes{board_size};
    for (const Segment& segment : beams.segments) {
        for (int step = 1; step <= segment.length; ++step) {
            ++passes[segment.cell_at(step)];
        }
    }
    return passes;
}

bool lay_path(Draft& draft, const Recipe& recipe, Random& random) {
    draft.level.board = draft.solved = Board{board_size};
    for (const Color color : recipe.emitters) {
        if (!retry([&] { return add_emitter(draft, color, random); })) {
            return false;
        }
    }
    std::vector<PathPiece> pieces;
    for (const auto& [piece, count] :
         {std::pair{PathPiece::Mirror, recipe.par() + recipe.already_right + recipe.bolted},
          std::pair{PathPiece::Splitter, recipe.splitters}, std::pair{PathPiece::Glass, recipe.glasses},
          std::pair{PathPiece::Portal, recipe.portal_pairs}}) {
        pieces.insert(pieces.end(), static_cast<std::size_t>(count), piece);
    }
    random.shuffle(pieces);
    for (const PathPiece piece : pieces) {
        const Beams beams = trace_beams(draft.level, draft.solved);
        const Grid<int> passes = count_passes(beams);
        if (!retry([&] { return add_path_piece(draft, piece, beams, passes, random); })) {
            return false;
        }
    }
    return true;
}

} // namespace refract::v1
