#include "solve/light_search.hpp"
#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/tray_boards.hpp"

#include "refract/author/draft.hpp"
#include "refract/play/editing/editor.hpp"
#include "refract/solve/tray_solver.hpp"

namespace refract::test {
namespace {

TEST_CASE("With a tray, par and the winning boards are those of brute force", "[solve]") {
    int deep = 0;
    int shared = 0;
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Level level = random_level(random, {.dividers = seed % 2 == 0, .tray = true});
        const Solution solution = solve(level);
        REQUIRE(solution.status != SolveStatus::Unknown);
        const std::vector<Board> wins = wins_by_brute_force(level);
        REQUIRE(solution.solutions_at_par.value_or(0) == std::ssize(wins));
        if (wins.empty()) {
            continue;
        }
        const int par = moves_counted(level, wins.front(), 0);
        REQUIRE(solution.par() == par);
        Budget budget;
        REQUIRE(std::ranges::is_permutation(boards_at_par(level, par + 1, 1000, budget), wins));

        const State from = after_random_moves(random, level, start_state(level), 6);
        const State end = replay(level, from, solve(level, from).moves);
        REQUIRE(std::ranges::count(wins, end.board) == 1);
        deep += par >= 2 ? 1 : 0;
        shared += wins.size() > 1 ? 1 : 0;
    }
    CHECK(deep > 30);
    CHECK(shared > 10);
}

/// Makes a winnable level by putting random pieces in the light, moving up to four of them to the tray, and
/// adding receivers for the light that they gave. Portals often lead to a cell where a piece stood.
Level tangled_level(std::uint64_t seed) {
    Random random{seed};
    const int width = random.between(4, 6);
    Draft draft{sketch({width, 4}, {}), Board{Size{width, 4}}};
    const auto free_cell = [&](bool is_lit) {
        const Light light = trace(draft.level, draft.solved);
        std::vector<Cell> cells = draft.solved.cells_where(&Tile::is_free);
        random.shuffle(cells);
        const auto found =
            std::ranges::find_if(cells, [&](Cell cell) { return light.is_lit(cell) == is_lit; });
        return found == cells.end() ? cells.front() : *found;
    };
    for (int count = random.between(1, 2); count > 0; --count) {
        const auto color = static_cast<Color>(random.between(1, 7));
        const Emitter emitter{color, random.pick(all_directions)};
        draft.add(free_cell(false), {.optic = emitter});
    }
    for (int count = random.between(3, 6); count > 0; --count) {
        const Cell cell = free_cell(true);
        const Color color = random.pick(primaries);
        const Optic kind = random.one_in(2) ? Mirror{} : colored(any_kind_but_shutter(random), color);
        draft.add(cell, {.optic = random.pick(poses_of(as_stocked(kind).value_or(Mirror{})))});
        if (random.one_in(5)) {
            draft.add(cell, {.terrain = Terrain::Portal});
            const std::vector<Cell> placed = placed_cells(draft.level, draft.solved);
            draft.level.exits[cell] =
                placed.empty() || random.one_in(2) ? free_cell(false) : random.pick(placed);
        } else if (count_pieces(draft.level.tray) < 4 && !random.one_in(4)) {
            draft.hide_in_tray(cell);
        } else {
            draft.level.board[cell].optic =
                turned(draft.solved[cell].optic, is_turnable(draft.solved[cell].optic) ? 90 : 0);
        }
    }
    for (int count = random.between(3, 5); count > 0; --count) {
        draft.add_receiver(free_cell(!random.one_in(5)), trace(draft.level, draft.solved));
    }
    draft.level.tray = draft.level.has_tray() ? draft.level.tray : stocked_with({}, Mirror{});
    return draft.level;
}

TEST_CASE("On deeper boards, the tray search agrees with LightSearch", "[solve]") {
    int deep = 0;
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        CAPTURE(seed);
        const Level level = tangled_level(seed);
        Budget budget;
        LightSearch tracing{level, level.board, Aim::SatisfyReceivers, budget};
        const Cheapest expected = deepen(tracing, Aim::SatisfyReceivers).value();
        const Solution solution = solve(level);
        CHECK(solution.solutions_at_par == expected.count);
        REQUIRE(solution.par() == expected.cost);
        deep += expected.cost >= 3 ? 1 : 0;
    }
    CHECK(deep > 200);
}

TEST_CASE("A piece may stand where a portal leads", "[solve]") {
    Level level = with_tray(sketch({7, 4}, {{"A1", Terrain::Void},
                                            {"E1", Terrain::Void},
                                            {"A2", Terrain::Void},
                                            {"B2", Terrain::Void},
                                            {"D2", Terrain::Void},
                                            {"C3", Terrain::Void},
                                            {"A4", Terrain::Void},
                                            {"B4", Terrain::Void},
                                            {"C4", Terrain::Void},
                                            {"D4", Terrain::Void},
                                            {"F4", Terrain::Void},
                                            {"G4", Terrain::Void},
                                            {"B1", Emitter{Color::Red, Direction::Right}},
                                            {"C2", Terrain::Portal},
                                            {"A3", Emitter{Color::Blue, Direction::Right}},
                                            {"E2", Receiver{Color::Blue}},
                                            {"E4", Receiver{Color::Red}}}),
                            {Mirror{}, Mirror{}});
    level.exits[parse_cell("C2")] = parse_cell("E3");
    CHECK(solve(level).moves == parse_moves("place C1 backslash, place E3 slash"));
}

TEST_CASE("Void around a level changes no answer, whatever the board's size", "[solve]") {
    const Size size = GENERATE(Size{11, 11}, Size{26, 26});
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        const Level level = tangled_level(seed);
        Level wide = reframed(level, {{0, 0}, size});
        for (const Cell cell : wide.board.cells()) {
            wide.board[cell].terrain = level.board.contains(cell) ? level.board[cell].terrain : Terrain::Void;
        }
        REQUIRE(solve(wide).status == SolveStatus::Solved);
        REQUIRE(solve(wide).solutions_at_par == solve(level).solutions_at_par);
        REQUIRE(solve(wide).par() == solve(level).par());
    }
}

TEST_CASE("A large tray does not keep the solver from seeing that a level cannot be won", "[solve]") {
    Level level = sketch({8, 8}, {{"A1", Emitter{}}, {"H8", Receiver{Color::Blue}}});
    level.tray = {{*as_stocked(Mirror{}), max_per_kind}};
    CHECK(solve(level, {.nodes = 200}).status == SolveStatus::Unsolvable);
}

TEST_CASE("With a tray, light that the cap on segments cuts off spoils no receiver", "[solve]") {
    // Glass all the way, row after row, and a receiver of darkness at the end.
    Level level = with_tray(sketch({26, 4}, {{"A1", Emitter{}}}), {Mirror{}});
    for (const Cell cell : level.board.cells()) {
        if (cell.row() < 3 && cell != Cell{0, 0}) {
            level.board[cell].optic = Glass{};
        }
    }
    level.board[{25, 0}].optic = Mirror{Slope::Backslash};
    level.board[{25, 1}].optic = level.board[{0, 1}].optic = Mirror{Slope::Slash};
    level.board[{0, 2}].optic = Mirror{Slope::Backslash};
    level.board[{25, 2}].optic = Receiver{Color::None};
    level.board[{0, 3}].optic = Emitter{Color::Blue};
    level.board[{1, 3}].optic = Receiver{Color::Blue};
    REQUIRE(trace(level, level.board).truncated());
    CHECK(solve(level).status == SolveStatus::Solved);
    CHECK(solve(level).par() == 0);
}

} // namespace
} // namespace refract::test
