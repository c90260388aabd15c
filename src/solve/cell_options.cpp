#include "refract/solve/cell_options.hpp"

#include "refract/core/edits.hpp"
#include "refract/core/passage.hpp"

#include <algorithm>
#include <limits>

namespace refract {
namespace {

bool acts_alike(const Optic& a, const Optic& b) {
    return a == b || (is_switched_off(a) && is_switched_off(b));
}

/// Appends the fewest edits that turn the optic on `cell` into `goal`.
void add_edits(const Board& board, Cell cell, const Optic& goal, std::vector<Move>& moves) {
    // Usually a single move is enough, which saves listing all the options.
    for (const auto& [change, optic] : edits_of(board[cell], cell)) {
        if (optic == goal && !is_switched_off(goal)) {
            moves.push_back(as_move(change));
            return;
        }
    }
    const CellOptions options = options_of(board, cell);
    const auto first = std::ssize(moves);
    auto option = std::ranges::find_if(
        options, [&goal](const CellOption& known) { return acts_alike(known.optic, goal); });
    assert(option != options.end());
    for (; option->cost > 0; option = options.begin() + option->before) {
        moves.insert(moves.begin() + first, option->move);
    }
}

} // namespace

CellOptions options_of(const Board& board, Cell cell) {
    CellOptions options;
    options.reserve(4);
    options.push_back({board[cell].optic});
    // The search is breadth first, so each setting is first found by its fewest moves.
    for (std::size_t index = 0; index < options.size(); ++index) {
        Tile from = board[cell];
        from.optic = options[index].optic;
        for (const auto& [change, optic] : edits_of(from, cell)) {
            const auto is_alike = [&next = optic](const CellOption& known) {
                return acts_alike(known.optic, next);
            };
            if (std::ranges::none_of(options, is_alike)) {
                options.push_back(
                    {optic, options[index].cost + 1, static_cast<std::uint8_t>(index), as_move(change)});
            }
        }
    }
    return options;
}

CellOptions options_of(const Level& level, const Board& board, Cell cell) {
    CellOptions options = options_of(board, cell);
    for (std::size_t index = 0; index < level.tray.size() && board[cell].is_free(); ++index) {
        for (const Optic& pose : poses_of(level.tray[index].piece)) {
            options.push_back({pose, 1, 0, placing(cell, pose), static_cast<std::uint8_t>(index + 1)});
        }
    }
    return options;
}

TrayCounts counts_of(const Tray& tray) {
    TrayCounts counts{std::numeric_limits<int>::max()};
    std::ranges::transform(tray, counts.begin() + 1, &Stock::count);
    return counts;
}

std::vector<Move> edits_between(const Board& from, const Board& to) {
    std::vector<Move> moves;
    for (auto tile = from.begin(), goal = to.begin(); tile != from.end(); ++tile, ++goal) {
        if ((tile->has_optic() || goal->has_optic()) && tile->is_editable() && tile->optic != goal->optic) {
            add_edits(from, from.size().cell(tile - from.begin()), goal->optic, moves);
        }
    }
    return moves;
}

} // namespace refract
