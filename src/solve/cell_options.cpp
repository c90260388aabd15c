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

} // namespace

CellOptions options_of(const Board& board, Cell cell, const std::optional<Optic>& last) {
    CellOptions options;
    options.reserve(4);
    options.push_back({board[cell].optic});
    for (std::size_t index = 0; index < options.size() && options[index].optic != last; ++index) {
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

Supply supply_of(const Tray& tray) {
    Supply supply{std::numeric_limits<int>::max()};
    std::ranges::transform(tray, supply.begin() + 1, &Stock::count);
    return supply;
}

std::vector<Move> edits_between(const Board& from, const Board& to) {
    std::vector<Move> moves;
    for (const Cell cell : from.cells()) {
        if ((!from[cell].has_optic() && !to[cell].has_optic()) || !from[cell].is_editable() ||
            from[cell].optic == to[cell].optic) {
            continue;
        }
        const CellOptions options = options_of(from, cell, to[cell].optic);
        const auto first = std::ssize(moves);
        auto option = std::ranges::find_if(
            options, [&](const CellOption& known) { return acts_alike(known.optic, to[cell].optic); });
        assert(option != options.end());
        for (; option->cost > 0; option = options.begin() + option->before) {
            moves.insert(moves.begin() + first, option->move);
        }
    }
    return moves;
}

} // namespace refract
