#include "support/catch.hpp"
#include "support/hard_levels.hpp"
#include "support/random_levels.hpp"
#include "support/sketch.hpp"
#include "support/state_bytes.hpp"

#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/level.hpp"
#include "refract/solve/solver.hpp"

#include <algorithm>
#include <string>
#include <unordered_set>

namespace refract::test {
namespace {

/// What brute force finds out about a position.
struct Truth {
    /// The status is `Unknown` if there were too many states to try.
    SolveStatus status = SolveStatus::Unknown;
    /// No win takes fewer moves than this.
    int moves = 0;
    /// The number of positions that win in exactly `moves` moves.
    int wins = 0;
};

/// Breadth-first search that knows nothing but the rules.
Truth brute_force(const Level& level, const State& from) {
    constexpr std::size_t most_states = 800;
    std::unordered_set<std::string> seen{bytes_of(from)};
    const auto add = [&](std::vector<State>& states, const State& state, const Move& move) {
        State next = std::get<Outcome>(apply_move(level, state, move)).state;
        if (seen.insert(bytes_of(next)).second) {
            states.push_back(std::move(next));
        }
    };
    std::vector<State> layer{from};
    int moves = 0;
    for (; !layer.empty(); ++moves) {
        // Waiting is free, so what it leads to belongs to the same layer.
        for (std::size_t index = 0; level.drift_period && index < layer.size(); ++index) {
            add(layer, layer[index], Wait{});
        }
        if (const auto wins =
                std::ranges::count_if(layer, [&](const State& state) { return is_solved(level, state); });
            wins > 0) {
            return {SolveStatus::Solved, moves, static_cast<int>(wins)};
        }
        std::vector<State> next_layer;
        for (const State& state : layer) {
            if (seen.size() > most_states) {
                return {SolveStatus::Unknown, moves + 1};
            }
            for (const Move& move : legal_moves(level, state)) {
                add(next_layer, state, move);
            }
        }
        layer = std::move(next_layer);
    }
    return {SolveStatus::Unsolvable, moves};
}

Truth check_against_brute_force(const Level& level, const State& from) {
    const Truth truth = brute_force(level, from);
    const Solution solution = solve(level, from, {.nodes = 20'000});
    if (truth.status != SolveStatus::Unknown) {
        REQUIRE(solution.status == truth.status);
    }
    if (solution.status == SolveStatus::Solved) {
        REQUIRE(is_solved(level, replay(level, from, solution.moves)));
        REQUIRE(solution.par() >= truth.moves);
    }
    if (truth.status == SolveStatus::Solved) {
        REQUIRE(solution.par() == truth.moves);
        if (!why_order_matters(level)) {
            REQUIRE(solution.solutions_at_par == truth.wins);
        }
    }
    return truth;
}

/// Checks each level from its start and from a later position, and that the levels were worth checking.
void check_random_levels(Features features, int count) {
    int deep = 0;
    int unsolvable = 0;
    for (int seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        Random random{static_cast<std::uint64_t>(seed)};
        const Level level = random_level(random, features);
        REQUIRE_NOTHROW(validate(level));
        const State start = start_state(level);
        const Truth truth = check_against_brute_force(level, start);
        deep += truth.status == SolveStatus::Solved && truth.moves >= 2 ? 1 : 0;
        unsolvable += truth.status == SolveStatus::Unsolvable ? 1 : 0;
        check_against_brute_force(level, after_random_moves(random, level, start, random.between(1, 12)));
    }
    CHECK(deep > count / 2);
    CHECK(unsolvable > count / 20);
}

/// Two sockets lead a red beam to the receiver.
Level two_bends() {
    Level level;
    level.board = Board{{5, 5}};
    level.board[{0, 0}].optic = Emitter{Color::Red, Direction::Right};
    level.board[{2, 0}].terrain = Terrain::Socket;
    level.board[{2, 3}].terrain = Terrain::Socket;
    level.board[{4, 3}].optic = Receiver{Color::Red};
    return level;
}

/// Three pushes and a turn bring the barrel's mirror between the generator and the collector.
Level barrel_room() {
    Level level;
    level.board = Board{{6, 5}};
    level.board[{4, 0}].terrain = Terrain::Generator;
    level.board[{5, 2}].terrain = Terrain::Collector;
    level.board[{1, 2}] = {.carrier = Carrier::Barrel, .optic = Mirror{.turnable = true}};
    level.character = Cell{0, 2};
    return level;
}

} // namespace

TEST_CASE("The solver agrees with brute force on colored light", "[solve]") {
    check_random_levels({}, 300);
}

TEST_CASE("The solver agrees with brute force on drift", "[solve]") {
    check_random_levels({.drift = true}, 300);
}

TEST_CASE("The solver agrees with brute force on dungeons", "[solve]") {
    check_random_levels({.dungeon = true}, 250);
}

TEST_CASE("The solver agrees with brute force on dungeons with drift", "[solve]") {
    check_random_levels({.drift = true, .dungeon = true}, 100);
}

TEST_CASE("Moves whose order is free come in reading order", "[solve]") {
    const Solution solution = solve(two_bends());
    CHECK(solution.moves == parse_moves("place C1 backslash, place C4 backslash"));
    CHECK(solution.solutions_at_par == 1);
}

TEST_CASE("The solver knows that a beam ends after 64 segments", "[solve]") {
    // A zigzag there and back, which a turn of its first mirror lights.
    const auto par_with_receiver_on = [](std::size_t run) {
        Level level;
        level.board = Board{{26, 6}};
        level.board[{0, 0}].optic = Emitter{};
        std::vector<Cell> corners;
        for (int column = 1; column < 26; ++column) {
            corners.insert(corners.end(), {{column, 1 - column % 2}, {column, column % 2}});
        }
        corners.back() = {25, 3};
        for (int column = 24; column > 0; --column) {
            corners.insert(corners.end(), {{column, 3 + column % 2}, {column, 4 - column % 2}});
        }
        Cell before{0, 0};
        for (std::size_t index = 0; index + 1 < run; ++index) {
            const Cell after = corners[index + 1];
            const bool falls = (after.x > before.x) == (after.y > before.y);
            level.board[corners[index]].optic = Mirror{falls ? Slope::Backslash : Slope::Slash};
            before = corners[index];
        }
        level.board[corners.front()].optic = Mirror{.slope = Slope::Slash, .turnable = true};
        level.board[corners[run - 1]].optic = Receiver{};
        const Solution solution = solve(level);
        return solution.status == SolveStatus::Solved ? solution.par() : -1;
    };
    CHECK(par_with_receiver_on(63) == 1);
    CHECK(par_with_receiver_on(64) == 1);
    CHECK(par_with_receiver_on(65) == -1);
}

TEST_CASE("A mirror stuck in a corner proves a room lost, however much else can move", "[solve]") {
    Level level = barrel_room();
    std::swap(level.board[{1, 2}], level.board[{0, 4}]);
    for (const Cell cell : {Cell{1, 1}, Cell{2, 2}, Cell{3, 1}, Cell{3, 3}}) {
        level.board[cell].carrier = Carrier::Barrel;
    }
    CHECK(solve(level, {.nodes = 10}).status == SolveStatus::Unsolvable);
}

TEST_CASE("A barrel may stand on a portal that leads to the character", "[solve]") {
    Level level = barrel_room();
    std::swap(level.board[{1, 2}], level.board[{0, 4}]);
    level.board[{0, 4}].terrain = Terrain::Portal;
    level.exits[{0, 4}] = *level.character;
    CHECK(solve(level).status == SolveStatus::Unsolvable);
}

TEST_CASE("A node budget gives the right answer or none, wherever it runs out", "[solve]") {
    for (const Level& level : {two_bends(), barrel_room()}) {
        SearchLimits limits{.nodes = 0};
        while (solve(level, limits).status == SolveStatus::Unknown) {
            ++limits.nodes;
        }
        CHECK(limits.nodes > 1);
        CHECK(solve(level, limits).status == SolveStatus::Solved);
        CHECK(solve(level, limits).par() == solve(level).par());
    }
}

TEST_CASE("A collector is charged by making room under the cap on beams", "[solve]") {
    // With 253 emitters, the splitter on B2 uses up the cap, so that the one on B4 never sends its beam on to
    // the collector. Turning B1 takes the light off the first splitter.
    Level level = sketch({26, 16}, {{"A1", Emitter{}},
                                    {"B1", Mirror{.slope = Slope::Backslash, .turnable = true}},
                                    {"B2", Splitter{}},
                                    {"A4", Emitter{}},
                                    {"B4", Splitter{}},
                                    {"C4", Terrain::Collector}});
    for (int column = 0; column < 26; ++column) {
        level.board[{column, 2}].terrain = Terrain::Wall;
        level.board[{column, 4}].terrain = Terrain::Wall;
    }
    for (int index = 0; index < 251; ++index) {
        level.board[{index % 26, 5 + index / 26}].optic = Emitter{};
    }
    REQUIRE_FALSE(is_solved(level, start_state(level)));
    const Solution solution = solve(level);
    REQUIRE(solution.status == SolveStatus::Solved);
    CHECK(solution.par() == 1);
    CHECK(is_solved(level, replay(level, start_state(level), solution.moves)));
}

TEST_CASE("A spent memory budget gives no answer", "[solve]") {
    REQUIRE(solve(barrel_room()).par() == 4);
    CHECK(solve(barrel_room(), {.bytes = 1}).status == SolveStatus::Unknown);
}

TEST_CASE("A cancelled search gives no answer", "[solve]") {
    NoTime watch;
    CHECK(solve(two_bends(), {.watch = &watch}).status == SolveStatus::Unknown);
    CHECK(solve(barrel_room(), {.watch = &watch}).status == SolveStatus::Unknown);
}

} // namespace refract::test
