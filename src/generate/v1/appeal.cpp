#include "steps.hpp"

#include <bit>

namespace refract::v1 {
namespace {

/// Rewards pieces that reach every edge and fill the four quarters evenly, and penalizes pieces that touch.
int spread_score(const Draft& draft) {
    unsigned columns = 0;
    unsigned rows = 0;
    std::array<int, 4> quarters{};
    int touching = 0;
    for (const Cell cell : draft.solved.cells()) {
        if (draft.is_free(cell)) {
            continue;
        }
        columns |= 1U << static_cast<unsigned>(cell.column());
        rows |= 1U << static_cast<unsigned>(cell.row());
        ++quarters.at((cell.x * 2 < board_size.width ? 0U : 1U) + (cell.y * 2 < board_size.height ? 0U : 2U));
        for (const Direction direction : {Direction::Right, Direction::Down}) {
            const Cell beside = stepped(cell, direction);
            touching += board_size.contains(beside) && !draft.is_free(beside) ? 1 : 0;
        }
    }
    const auto extent = [](unsigned bits) { return 32 - std::countl_zero(bits) - std::countr_zero(bits); };
    const auto [fewest, most] = std::ranges::minmax(quarters);
    return 4 * (extent(columns) + extent(rows)) + 2 * (std::popcount(columns) + std::popcount(rows)) -
           4 * (most - fewest) - 4 * touching;
}

/// Rewards long runs of light away from the rim, and colors that cross each other's paths.
int flow_score(const Draft& draft) {
    const auto is_rim = [](Cell cell) {
        return cell.x == 0 || cell.y == 0 || cell.x == board_size.width - 1 ||
               cell.y == board_size.height - 1;
    };
    const Beams beams = trace_beams(draft.level, draft.solved);
    int score = 0;
    std::vector<Color> crossed;
    for (const Segment& segment : beams.segments) {
        score += segment.length == 1 ? -3 : std::min(segment.length, 4);
        score -= is_rim(segment.start.from) && is_rim(segment.cell_at(1)) ? 2 * segment.length : 0;
        for (int step = 1; step <= segment.length; ++step) {
            const Color color = segment.start.color;
            if (beams.light[segment.cell_at(step)] != color && std::ranges::count(crossed, color) < 2) {
                crossed.push_back(color);
            }
        }
    }
    return score + 5 * static_cast<int>(crossed.size());
}

/// Rewards a start in which light already touches something to change, and nothing is won yet.
int opening_score(const Draft& draft) {
    const Beams beams = trace_beams(draft.level, draft.level.board);
    int lit_editable_cells = 0;
    for (const Cell cell : editable_cells(draft.level.board)) {
        lit_editable_cells += beams.light.is_lit(cell) ? 1 : 0;
    }
    const Grid<int> passes = count_passes(beams);
    int crossed_emitters = 0;
    for (const Cell cell : cells_holding<Emitter>(draft.level.board)) {
        crossed_emitters += passes[cell];
    }
    return 2 * std::min(lit_editable_cells, 3) - 12 * count_satisfied(draft.level.board, beams.light) -
           10 * crossed_emitters;
}

/// Scores the cells on which both boards hold the same kind of piece. Emitters count triple.
int similarity(const Board& board, const Board& other) {
    int score = 0;
    for (const Cell cell : board.cells()) {
        const bool is_same_kind = board[cell] != Tile{} && board[cell].terrain == other[cell].terrain &&
                                  board[cell].optic.index() == other[cell].optic.index();
        score += is_same_kind ? (board[cell].holds<Emitter>() ? 12 : 4) : 0;
    }
    return score;
}

} // namespace

int appeal(const Draft& draft, const Level* neighbor) {
    return spread_score(draft) + flow_score(draft) + opening_score(draft) -
           (neighbor != nullptr ? similarity(draft.level.board, neighbor->board) : 0);
}

} // namespace refract::v1
