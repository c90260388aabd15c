#include "steps.hpp"

namespace refract::v1 {
namespace {

constexpr int tries_per_piece = 12;

enum class Bend : std::uint8_t { Mirror, Splitter, Glass, Portal };

/// True if no beam enters an emitter, shares a stretch with another, or leaves the board from its piece.
bool is_tidy(const Draft& draft, const Beams& beams) {
    // Per cell, a bit for each side that light has used.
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

/// Emitters stand on the rim, with room for their beam.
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

/// A last run of some beam. Those with fewer bends behind them are favored, so that every color travels.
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

void take_back(Draft& draft, Cell cell) {
    if (const auto exit = draft.level.exit_of(cell)) {
        draft.add(*exit, {});
        draft.level.exits.erase(*exit);
        draft.level.exits.erase(cell);
    }
    draft.add(cell, {});
}

/// Puts the piece on a last run, where no other beam passes, so that the path so far stays as it is.
bool add_bend(Draft& draft, Bend bend, const Beams& beams, const Grid<int>& passes, Random& random) {
    const std::optional<Segment> end = pick_open_end(beams, random);
    if (!end) {
        return false;
    }
    const Cell cell = end->cell_at(random.between(1, end->length));
    if (!draft.is_free(cell) || passes[cell] != 1 || (is_crowded(draft, cell) && !random.one_in(4))) {
        return false;
    }
    switch (bend) {
    case Bend::Mirror:
        draft.add(cell, {.optic = Mirror{random.one_in(2) ? Slope::Slash : Slope::Backslash}});
        break;
    case Bend::Splitter: draft.add(cell, {.optic = Splitter{}}); break;
    case Bend::Glass: draft.add(cell, {.optic = Glass{}}); break;
    case Bend::Portal:
        if (!add_portals(draft, cell, beams.light, random)) {
            return false;
        }
        break;
    }
    if (!is_tidy(draft, trace_beams(draft.level, draft.solved))) {
        take_back(draft, cell);
        return false;
    }
    return true;
}

template <class Attempt>
bool persist(const Attempt& attempt) {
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
        if (!persist([&] { return add_emitter(draft, color, random); })) {
            return false;
        }
    }
    std::vector<Bend> bends;
    for (const auto& [bend, count] :
         {std::pair{Bend::Mirror, recipe.par() + recipe.preset + recipe.locked},
          std::pair{Bend::Splitter, recipe.splitters}, std::pair{Bend::Glass, recipe.glasses},
          std::pair{Bend::Portal, recipe.portal_pairs}}) {
        bends.insert(bends.end(), static_cast<std::size_t>(count), bend);
    }
    random.shuffle(bends);
    for (const Bend bend : bends) {
        const Beams beams = trace_beams(draft.level, draft.solved);
        const Grid<int> passes = count_passes(beams);
        if (!persist([&] { return add_bend(draft, bend, beams, passes, random); })) {
            return false;
        }
    }
    return true;
}

} // namespace refract::v1
