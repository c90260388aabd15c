#include "idle.hpp"

#include "search.hpp"

#include "refract/core/goals.hpp"

namespace refract::v1 {
namespace {

/// Returns, for each cell, a bit for each heading and color that could enter it if every arrival at an
/// editable cell could use any setting. A cell with no bit is never lit.
Grid<std::uint32_t> possible_arrivals(const Level& level) {
    Grid<std::uint32_t> arrivals{level.size()};
    std::vector<Ray> pending = light_sources(level.board);
    while (!pending.empty()) {
        Ray ray = pending.back();
        pending.pop_back();
        ray.from = stepped(ray.from, ray.heading);
        const std::uint32_t kind =
            1U << (8 * static_cast<unsigned>(ray.heading) + static_cast<unsigned>(ray.color));
        if (!level.board.contains(ray.from) || (arrivals[ray.from] & kind) != 0) {
            continue;
        }
        arrivals[ray.from] |= kind;
        Tile tile = level.board[ray.from];
        for (const Optic& setting : settings_of(tile)) {
            tile.optic = setting;
            for (const Ray leaving : rays_leaving(level, tile, ray, false)) {
                pending.push_back(leaving);
            }
            if (!level.board[ray.from].is_editable()) {
                break;
            }
        }
    }
    return arrivals;
}

bool wins_without(const Level& level, State solved, Cell cell) {
    solved.board[cell] = solved.board[level.exit_of(cell).value_or(cell)] = {};
    return is_solved(level, solved);
}

} // namespace

std::vector<Cell> idle_pieces(const Level& level, const Board& solved) {
    const Grid<std::uint32_t> arrivals = possible_arrivals(level);
    std::vector<Cell> idle;
    for (const Cell cell : level.board.cells()) {
        const Tile& tile = level.board[cell];
        const bool is_passive = tile.holds<Blocker>() || tile.terrain == Terrain::Socket;
        const bool starts_right = !tile.is_free() && !tile.holds<Receiver>() && tile == solved[cell];
        if (is_passive ? arrivals[cell] == 0 : starts_right && wins_without(level, {solved}, cell)) {
            idle.push_back(cell);
        }
    }
    return idle;
}

} // namespace refract::v1
