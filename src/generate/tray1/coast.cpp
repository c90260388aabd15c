#include "stages.hpp"

#include "refract/reason/useful_light.hpp"

namespace refract::tray1 {
namespace {

/// Crops the board to its pieces. Some sides keep one empty line, which leaves room for a false trail.
void trim(Draft& draft, Random& random) {
    const Size size = draft.level.size();
    int left = size.width;
    int top = size.height;
    int right = 0;
    int bottom = 0;
    for (const Cell cell : draft.solved.cells_where(std::not_fn(&Tile::is_free))) {
        left = std::min(left, cell.column());
        top = std::min(top, cell.row());
        right = std::max(right, cell.column() + 1);
        bottom = std::max(bottom, cell.row() + 1);
    }
    const auto margin = [&random] { return random.one_in(3) ? 1 : 0; };
    left = std::max(0, left - margin());
    top = std::max(0, top - margin());
    right = std::min(size.width, right + margin());
    bottom = std::min(size.height, bottom + margin());

    const Draft whole = draft;
    draft.level.board = draft.solved = Board{Size{right - left, bottom - top}};
    for (const Cell cell : draft.solved.cells()) {
        const Cell source{cell.column() + left, cell.row() + top};
        draft.level.board[cell] = whole.level.board[source];
        draft.solved[cell] = whole.solved[source];
    }
    draft.level.exits.clear();
    for (const auto& [portal, exit] : whole.level.exits) {
        draft.level.exits[{portal.column() - left, portal.row() - top}] = {exit.column() - left,
                                                                           exit.row() - top};
    }
}

/// Grows a patch of `terrain` from `start` over up to `cells` free cells. Rock keeps off the useful light.
void spread(Draft& draft, const UsefulLight& light, Cell start, Terrain terrain, int cells, Random& random) {
    std::vector<Cell> frontier{start};
    while (cells > 0 && !frontier.empty()) {
        random.shuffle(frontier);
        const Cell cell = frontier.back();
        frontier.pop_back();
        if (draft.solved.contains(cell) && draft.is_free(cell) &&
            (terrain == Terrain::Void || light.at(cell).empty())) {
            draft.add(cell, {.terrain = terrain});
            --cells;
            for (const Direction direction : all_directions) {
                frontier.push_back(stepped(cell, direction));
            }
        }
    }
}

} // namespace

bool blends_in(const Board& board, Cell cell, Terrain terrain) {
    return std::ranges::any_of(all_directions, [&](Direction direction) {
        const Cell next = stepped(cell, direction);
        return !board.contains(next) || board[next].terrain == terrain;
    });
}

void draw_coast(Draft& draft, Random& random) {
    trim(draft, random);
    const auto [width, height] = draft.level.size();
    const UsefulLight light{draft.level, draft.solved};
    for (const Cell corner :
         {Cell{0, 0}, Cell{width - 1, 0}, Cell{0, height - 1}, Cell{width - 1, height - 1}}) {
        if (random.one_in(2)) {
            const Terrain terrain = random.one_in(3) ? Terrain::Wall : Terrain::Void;
            spread(draft, light, corner, terrain, random.between(1, 1 + width * height / 14), random);
        }
    }
}

} // namespace refract::tray1
