#pragma once

#include "support/sketch.hpp"

#include "refract/core/tray.hpp"
#include "refract/solve/budget.hpp"

/// Levels that are hard for the solver, for testing budgets, cancellation and best-effort answers.
namespace refract::test {

/// Returns a large room in which mirrors on barrels must be pushed a long way. A win is easy to find, but
/// proving par is out of reach.
inline Level long_haul() {
    const Tile barrel{.carrier = Carrier::Barrel, .optic = Mirror{.turnable = true}};
    Level level = sketch({16, 16}, {{"B1", Emitter{Color::Red, Direction::Down}},
                                    {"B6", Terrain::Wall},
                                    {"O2", Receiver{}},
                                    {"N2", Terrain::Wall},
                                    {"P2", Terrain::Wall},
                                    {"O1", Terrain::Wall},
                                    {"O3", Terrain::Pane},
                                    {"E13", barrel},
                                    {"G14", barrel},
                                    {"I13", barrel},
                                    {"K14", barrel},
                                    {"M13", barrel},
                                    {"H11", barrel}});
    level.character = Cell{7, 15};
    return level;
}

/// Returns `long_haul` with a stored solution.
inline Level long_haul_won() {
    const std::vector<std::pair<const char*, std::size_t>> runs{
        {"walk left", 1}, {"walk up", 10},   {"walk down", 5},   {"walk right", 1},
        {"walk down", 1}, {"walk right", 1}, {"walk up", 6},     {"walk left", 1},
        {"walk up", 1},   {"walk left", 5},  {"walk right", 11}, {"turn B5", 1}};
    Level level = long_haul();
    for (const auto& [move, count] : runs) {
        level.solution.insert(level.solution.end(), count, parse_move(move));
    }
    return level;
}

/// Returns a full-size board of sockets among splitters and glass, on which every trace is long.
inline Level splitter_maze() {
    Level level = sketch({26, 26}, {});
    for (const Cell cell : level.board.cells()) {
        const int turn = (cell.column() + 3 * cell.row()) % 5;
        level.board[cell] =
            turn < 3 ? Tile{Terrain::Socket} : Tile{.optic = turn == 3 ? Optic{Splitter{}} : Glass{}};
    }
    level.board[{0, 0}] = {.optic = Emitter{Color::White}};
    level.board[{25, 25}] = {.optic = Receiver{Color::Green}};
    return level;
}

/// Returns a tray level in which white light must be split among four receivers of primary colors. The tray
/// has `count` each of mirrors, splitters and prisms.
inline Level colors_to_share(int count) {
    Level level = sketch({9, 10}, {{"A2", Emitter{Color::White}},
                                   {"D5", Receiver{Color::Blue}},
                                   {"G7", Receiver{Color::Green}},
                                   {"H4", Receiver{Color::Red}},
                                   {"B9", Receiver{Color::Blue}}});
    level.tray =
        normalized_tray({{*as_stocked(Mirror{}), count}, {Splitter{}, count}, {*as_stocked(Prism{}), count}});
    return level;
}

/// A watch whose time is already up, so that it stops a search at the first check.
struct NoTime final : SearchWatch {
    [[nodiscard]] double on_progress(const SearchProgress& /*progress*/) override { return 1; }
};

} // namespace refract::test
