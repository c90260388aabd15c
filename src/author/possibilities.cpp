#include "possibilities.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/cases.hpp"
#include "refract/core/goals.hpp"
#include "refract/solve/cell_options.hpp"
#include "refract/solve/metered_trace.hpp"

#include <bitset>

namespace refract {
namespace {

/// Returns each optic that the player or drift can make of the one on `cell`.
std::vector<Optic> optics_of(const Level& level, Cell cell) {
    const int drift_steps = level.drift_period && drifts(level.board[cell].optic) ? 4 : 1;
    std::vector<Optic> optics;
    for (const CellOption& option : options_of(level, level.board, cell)) {
        for (int quarters = 0; quarters < drift_steps; ++quarters) {
            optics.push_back(turned(option.optic, drift_degrees * quarters));
        }
    }
    return optics;
}

bool is_moving_mirror(const Level& level, const Tile& tile) {
    return tile.has_optic() && (tile.is_drivable() || (tile.carrier == Carrier::Barrel && level.character));
}

/// Returns the tiles that a beam may find on each cell. It assumes that a character can open every door, and
/// that a moving mirror can get to any cell without a fixed optic.
Grid<std::vector<Tile>> possible_tiles(const Level& level) {
    const bool mirrors_move =
        std::ranges::any_of(level.board, [&](const Tile& tile) { return is_moving_mirror(level, tile); });
    Grid<std::vector<Tile>> possible{level.size()};
    for (const Cell cell : level.board.cells()) {
        const Tile& tile = level.board[cell];
        std::vector<Optic> optics = optics_of(level, cell);
        if (mirrors_move && (!tile.has_optic() || tile.carrier != Carrier::None)) {
            optics = {Optic{}, Mirror{Slope::Vertical}, Mirror{Slope::Slash}, Mirror{Slope::Horizontal},
                      Mirror{Slope::Backslash}};
        }
        for (Optic optic : optics) {
            if (auto* const shutter = std::get_if<Shutter>(&optic)) {
                shutter->aperture = Shutter::Aperture::Open;
            }
            possible[cell].push_back(
                {.terrain = level.character ? opened(tile.terrain) : tile.terrain, .optic = optic});
        }
    }
    return possible;
}

} // namespace

Grid<char> reachable_cells(const Level& level) {
    const Grid<std::vector<Tile>> possible = possible_tiles(level);
    Grid<char> reachable{level.size()};
    // Each cell has a bit for each of the four headings in each of the eight colors.
    Grid<std::bitset<32>> sent{level.size()};
    std::vector<Ray> pending;
    const auto send = [&](Ray ray) {
        const std::size_t kind =
            static_cast<std::size_t>(ray.heading) * 8 + static_cast<std::size_t>(ray.color);
        if (!sent[ray.from][kind]) {
            sent[ray.from].set(kind);
            pending.push_back(ray);
        }
    };
    for (std::size_t index = 0; index < level.count_cases(); ++index) {
        for_each_source(board_in_case(level.board, index), send);
    }
    while (!pending.empty()) {
        Ray ray = pending.back();
        pending.pop_back();
        ray.from = stepped(ray.from, ray.heading);
        if (!level.board.contains(ray.from)) {
            continue;
        }
        // A portal also lights its exit.
        reachable[ray.from] = reachable[level.exit_of(ray.from).value_or(ray.from)] = 1;
        for (const Tile& tile : possible[ray.from]) {
            for (const bool returning : {false, true}) {
                std::ranges::for_each(rays_leaving(level, tile, ray, returning), send);
            }
        }
    }
    return reachable;
}

std::optional<Board> won_board(const Level& level, std::span<const Move> moves, Budget& budget) {
    State state = start_state(level);
    for (const Move& move : moves) {
        MoveResult result = apply_move(level, state, move);
        if (!budget.spend(price::move_tried + work_to_scan(state.board)) ||
            std::holds_alternative<RefusalReason>(result)) {
            return std::nullopt;
        }
        state = std::move(std::get<Outcome>(result).state);
    }
    return is_solved_charged(level, state, budget) ? std::optional{std::move(state.board)} : std::nullopt;
}

} // namespace refract
