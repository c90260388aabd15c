#include "support/catch.hpp"
#include "support/shipped.hpp"

#include "refract/author/verdict.hpp"
#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/keywords.hpp"
#include "refract/solve/cell_options.hpp"
#include "refract/solve/solver.hpp"

#include <algorithm>
#include <bit>
#include <tuple>
#include <vector>

namespace refract {
namespace {

constexpr int sector_count = 24;
constexpr int first_of_second_half = 13;
constexpr int first_with_drift = 7;

/// Returns a level of the Drift campaign, which calls its levels sectors.
Level sector(int number) {
    return test::shipped("drift", number);
}

int proven_par(const Level& level) {
    const Solution best = solve(level);
    REQUIRE(best.status == SolveStatus::Solved);
    return best.par();
}

bool is_unsolvable(const Level& level) {
    return solve(level).status == SolveStatus::Unsolvable;
}

State after(const Level& level, const State& state, const Move& move) {
    return replay(level, state, {&move, 1});
}

/// Copies of a level that each lack one thing. The list is empty if the level never had that thing.
using Variants = std::vector<Level>;

template <class Change>
Variants for_each_of(const Level& level, const std::vector<Cell>& cells, const Change& change) {
    Variants variants;
    for (const Cell cell : cells) {
        change(variants.emplace_back(level), cell);
    }
    return variants;
}

void clear(Level& level, Cell cell) {
    level.board[cell] = Tile{};
}

template <class Kind>
Variants without_each(const Level& level) {
    return for_each_of(level, cells_holding<Kind>(level.board), clear);
}

Variants without_each_socket(const Level& level) {
    return for_each_of(level, cells_of(level.board, Terrain::Socket), clear);
}

Variants with_each_pair_unlinked(const Level& level) {
    return for_each_of(level, cells_of(level.board, Terrain::Portal), [](Level& copy, Cell cell) {
        copy.exits.erase(copy.exits.at(cell));
        copy.exits.erase(cell);
    });
}

template <class Kind, bool Kind::*Flag>
Variants with_each_fixed(const Level& level) {
    const auto cells = level.board.cells_where(
        [](const Tile& tile) { return tile.holds<Kind>() && tile.get<Kind>()->*Flag; });
    return for_each_of(level, cells,
                       [](Level& copy, Cell cell) { std::get<Kind>(copy.board[cell].optic).*Flag = false; });
}

/// Walls in each receiver of a mixed color on three sides, in all four ways, so that beams cannot meet in it.
Variants without_mixing(const Level& level) {
    const auto mixed = level.board.cells_where([](const Tile& tile) {
        return tile.holds<Receiver>() &&
               std::popcount(static_cast<unsigned>(tile.get<Receiver>()->color)) > 1;
    });
    Variants variants;
    for (const Cell cell : mixed) {
        for (const Direction open : all_directions) {
            Board& board = variants.emplace_back(level).board;
            for (const Direction side : all_directions) {
                if (side != open && board.contains(stepped(cell, side))) {
                    board[stepped(cell, side)].optic = Blocker{};
                }
            }
        }
    }
    return variants;
}

Variants without_drift(const Level& level) {
    Level copy = level;
    copy.drift_period.reset();
    return {copy};
}

/// Returns the level as it would be if light did not lock drifting pieces. They would then all turn in step,
/// and so stand in one of four ways.
Variants without_lock(const Level& level) {
    Variants variants;
    for (const int degrees : {0, 90, 180, 270}) {
        Level& copy = variants.emplace_back(level);
        copy.drift_period.reset();
        for (const Cell cell : copy.board.cells()) {
            if (Optic& optic = copy.board[cell].optic; drifts(optic)) {
                optic = turned(optic, degrees);
            }
        }
    }
    return variants;
}

/// True if the stored solution lets the piece drift, and then holds it with light through a later drift.
bool is_caught(const Level& level, Cell cell) {
    State state = start_state(level);
    bool has_drifted = false;
    for (const Move& move : level.solution) {
        if (std::holds_alternative<Wait>(move)) {
            const bool lit = trace(level, state.board).is_lit(cell);
            if (lit && has_drifted) {
                return true;
            }
            has_drifted = has_drifted || !lit;
        }
        state = after(level, state, move);
    }
    return false;
}

TEST_CASE("Every sector starts unsolved, and its stored solution wins at the proven par", "[levels]") {
    const int number = GENERATE(range(1, sector_count + 1));
    CAPTURE(number);
    const Level level = sector(number);
    CHECK_FALSE(is_solved(level, start_state(level)));
    CHECK(is_solved(level, replay(level, start_state(level), level.solution)));
    CHECK(cost(level.solution) == proven_par(level));
}

TEST_CASE("No sector can be won without the idea it features", "[levels]") {
    struct Ablation {
        const char* idea;
        Variants (*take_away)(const Level&);
        std::vector<int> sectors;
    };
    const std::vector<Ablation> ablations{
        {"the prism", without_each<Prism>, {1, 2, 3, 6, 9, 11, 12}},
        {"turning a prism", with_each_fixed<Prism, &Prism::turnable>, {2, 6}},
        {"recombining", without_mixing, {3}},
        {"filters", without_each<Filter>, {4, 10, 12}},
        {"portals", with_each_pair_unlinked, {6, 10, 11, 12}},
        {"drift", without_drift, {7, 8, 9, 10, 11, 12}},
        {"the lock", without_lock, {8, 9, 10, 11, 12}},
        {"a drifting prism", with_each_fixed<Prism, &Prism::drifts>, {9, 12, 21}},
        {"sockets", without_each_socket, {10, 12, 20, 23, 24}},
    };
    for (const Ablation& ablation : ablations) {
        for (const int number : ablation.sectors) {
            CAPTURE(ablation.idea, number);
            const Variants variants = ablation.take_away(sector(number));
            CHECK_FALSE(variants.empty());
            CHECK(std::ranges::all_of(variants, is_unsolvable));
        }
    }
}

TEST_CASE("A dark receiver forbids a cheaper solution", "[levels]") {
    const int number = GENERATE(5, 11, 12);
    CAPTURE(number);
    const Level level = sector(number);
    const auto dark = level.board.cells_where([](const Tile& tile) {
        return tile.holds<Receiver>() && tile.get<Receiver>()->color == Color::None;
    });
    REQUIRE(dark.size() == 1);

    Level careless = level;
    clear(careless, dark.front());
    const Solution shortcut = solve(careless);
    REQUIRE(shortcut.status == SolveStatus::Solved);
    CHECK(shortcut.par() < proven_par(level));
    CHECK(trace(level, replay(level, start_state(level), shortcut.moves).board).is_lit(dark.front()));
}

TEST_CASE("From sector 4 on, par is at least 3 and turning everything once does not win", "[levels]") {
    const int number = GENERATE(range(4, sector_count + 1));
    CAPTURE(number);
    const Level level = sector(number);
    CHECK(proven_par(level) >= 3);

    State state = start_state(level);
    for (const Cell cell :
         level.board.cells_where([](const Tile& tile) { return is_turnable(tile.optic); })) {
        state = after(level, state, Turn{cell});
    }
    CHECK_FALSE(is_solved(level, state));
    for (int drift = 1; level.drift_period && drift <= 8; ++drift) {
        state = after(level, state, Wait{});
        CHECK_FALSE(is_solved(level, state));
    }
}

TEST_CASE("In four sectors, a mirror must be left to drift and then caught with light", "[levels]") {
    const int number = GENERATE(8, 10, 11, 12);
    CAPTURE(number);
    const Level level = sector(number);
    CHECK(std::ranges::any_of(cells_holding<Mirror>(level.board), [&](Cell cell) {
        Level frozen = level;
        auto& mirror = std::get<Mirror>(frozen.board[cell].optic);
        mirror.drifts = false;
        return !mirror.turnable && is_caught(level, cell) && is_unsolvable(frozen);
    }));
}

TEST_CASE("In two sectors the short way is one drift from winning, and that drift cannot be had",
          "[levels]") {
    const auto [number, wrong, on_long_way] =
        GENERATE(std::tuple{19, "E3", "A3"}, std::tuple{23, "I5", "A7"});
    CAPTURE(number);
    Level level = sector(number);
    clear(level, parse_cell(on_long_way));
    CHECK(is_unsolvable(level));

    Optic& mirror = level.board[parse_cell(wrong)].optic;
    mirror = turned(mirror, drift_degrees);
    CHECK(proven_par(level) <= 1);
}

TEST_CASE("Drifts that pass before the first move leave par as it was", "[levels]") {
    const int number = GENERATE(range(first_with_drift, sector_count + 1));
    CAPTURE(number);
    const Level level = sector(number);
    State state = start_state(level);
    // Two full circles of a prism.
    for (int drift = 1; drift <= 8; ++drift) {
        CAPTURE(drift);
        state = after(level, state, Wait{});
        const Solution best = solve(level, state);
        CHECK(best.status == SolveStatus::Solved);
        CHECK(best.par() == cost(level.solution));
    }
}

TEST_CASE("Every piece of a sector has a part in its solution", "[levels]") {
    const int number = GENERATE(range(1, sector_count + 1));
    const Level level = sector(number);
    const State won = replay(level, start_state(level), level.solution);
    REQUIRE(is_solved(level, won));
    int pieces = 0;
    for (const Cell cell : won.board.cells()) {
        // A socket that ends empty has played its part before.
        const Tile& tile = won.board[cell];
        if (!tile.is_free() && tile != Tile{Terrain::Socket} && !tile.holds<Receiver>()) {
            CAPTURE(number, cell.column(), cell.row());
            State lacking = won;
            lacking.board[cell] = Tile{};
            // Light may use a pair in one direction only, so its portals go together.
            if (const auto twin = level.exit_of(cell)) {
                lacking.board[*twin] = Tile{};
            }
            CHECK_FALSE(is_solved(level, lacking));
            ++pieces;
        }
    }
    CHECK(pieces > 0);
}

TEST_CASE("A sector of the second half needs drift and the lock, and more than setting its last board",
          "[levels]") {
    const int number = GENERATE(range(first_of_second_half, sector_count + 1));
    CAPTURE(number);
    const Level level = sector(number);
    const Verdict verdict = judge(level, {.nodes = 100'000});
    REQUIRE(verdict.solution.status == SolveStatus::Solved);
    CHECK(verdict.solution.par() >= 6);
    CHECK(verdict.idle.empty());
    CHECK(std::ranges::all_of(without_lock(level), is_unsolvable));
    const Board won = replay(level, start_state(level), level.solution).board;
    CHECK(cost(edits_between(level.board, won)) + 3 <= verdict.solution.par());
    CHECK((!level.name.empty() && !level.story.empty()));
}

} // namespace
} // namespace refract
