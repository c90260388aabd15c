#include "support/catch.hpp"
#include "support/hard_levels.hpp"
#include "support/random_levels.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"
#include "support/state_bytes.hpp"

#include "refract/author/verdict.hpp"
#include "refract/words/making.hpp"

#include <algorithm>
#include <unordered_set>

namespace refract::test {
namespace {

/// Returns every state within `par` moves, found by the rules alone, or nothing if there are too many.
std::optional<std::vector<State>> states_within(const Level& level, int par) {
    constexpr std::size_t most_states = 200;
    std::vector<State> states{start_state(level)};
    std::unordered_set<std::string> seen{bytes_of(states.front())};
    const auto add = [&](std::size_t from, const Move& move) {
        State next = std::get<Outcome>(apply_move(level, states[from], move)).state;
        if (seen.insert(bytes_of(next)).second) {
            states.push_back(std::move(next));
        }
    };
    std::size_t next = 0;
    for (int moves = 0;; ++moves) {
        for (std::size_t index = next; level.drift_period && index < states.size(); ++index) {
            add(index, Wait{});
        }
        if (moves == par) {
            return states;
        }
        for (const std::size_t end = states.size(); next < end; ++next) {
            if (states.size() > most_states) {
                return std::nullopt;
            }
            for (const Move& move : legal_moves(level, states[next])) {
                add(next, move);
            }
        }
    }
}

State end_of(const Level& level, const std::vector<Move>& moves) {
    return replay(level, start_state(level), moves);
}

/// Checks that each piece which the verdict calls idle really is. `states` are those within par.
void check_idle(const Level& level, const Verdict& verdict, const std::vector<State>& states) {
    for (const Cell cell : verdict.idle) {
        CAPTURE(name_of(cell));
        const Tile& tile = level.board[cell];
        if (Level bare = level; tile.carrier != Carrier::None) {
            bare.board[cell] = {tile.terrain, tile.item};
            if (const Solution best = solve(bare);
                best.status == SolveStatus::Solved && best.par() == verdict.solution.par()) {
                continue;
            }
            REQUIRE(tile.has_optic());
        }
        if (tile.is_editable() || tile.holds<Blocker>()) {
            REQUIRE(std::ranges::none_of(
                states, [&](const State& state) { return trace(level, state.board).is_lit(cell); }));
        }
        Level without = level;
        without.board[cell].optic = {};
        if (tile.terrain == Terrain::Socket || tile.terrain == Terrain::Portal) {
            without.board[cell].terrain = Terrain::Floor;
        }
        if (const auto exit = level.exit_of(cell);
            exit && level.exit_of(*exit) == cell && !level.board[*exit].has_optic()) {
            without.board[*exit].terrain = Terrain::Floor;
        }
        REQUIRE(is_solved(without, end_of(without, verdict.solution.moves)));
    }
}

void check_random_verdicts(Features features, std::uint64_t count) {
    int unique = 0;
    int rivaled = 0;
    std::size_t idle = 0;
    for (std::uint64_t seed = 0; seed < count; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Level level = random_level(random, features);
        const Verdict verdict = judge(level, {.nodes = 20'000});
        REQUIRE((!verdict.obstruction || verdict.solution.status == SolveStatus::Unsolvable));
        if (verdict.solution.status != SolveStatus::Solved) {
            REQUIRE((!verdict.rival && !verdict.is_unique && verdict.idle.empty()));
            continue;
        }
        const Board board = end_of(level, verdict.solution.moves).board;
        const auto is_rival = [&](const State& state) {
            return state.board != board && is_solved(level, state);
        };
        if (verdict.rival) {
            REQUIRE(cost(*verdict.rival) == verdict.solution.par());
            REQUIRE(is_rival(end_of(level, *verdict.rival)));
        }
        if (const auto states = states_within(level, verdict.solution.par())) {
            const bool has_rival = std::ranges::any_of(*states, is_rival);
            REQUIRE(verdict.rival.has_value() == has_rival);
            REQUIRE(verdict.is_unique == !has_rival);
            check_idle(level, verdict, *states);
            idle += verdict.idle.size();
            if (has_rival) {
                ++rivaled;
            } else {
                ++unique;
            }
        }
    }
    CHECK(unique > 10);
    CHECK(rivaled > 0);
    CHECK(idle > 0);
}

TEST_CASE("Verdicts agree with brute force", "[author]") {
    SECTION("on light alone") {
        check_random_verdicts({}, 90);
    }
    SECTION("with drift") {
        check_random_verdicts({.drift = true}, 60);
    }
    SECTION("in dungeons") {
        check_random_verdicts({.dungeon = true}, 90);
    }
    SECTION("in dungeons with drift") {
        check_random_verdicts({.drift = true, .dungeon = true}, 60);
    }
}

TEST_CASE("The 30 levels have one solution and no idle piece", "[author]") {
    for (int number = 1; number <= 30; ++number) {
        CAPTURE(number);
        const Verdict verdict = judge(shipped("refract", number));
        CHECK(verdict.is_unique);
        CHECK(verdict.idle.empty());
    }
}

TEST_CASE("Pieces that do nothing are marked, and decoys are not", "[author]") {
    const Level level = sketch({5, 4}, {{"A1", Emitter{}},
                                        {"B1", Terrain::Socket},
                                        {"C1", Mirror{.turnable = true}},
                                        {"C3", Receiver{}},
                                        {"B3", Blocker{}},
                                        {"E2", Glass{}},
                                        {"E3", Mirror{.turnable = true}},
                                        {"D4", Terrain::Socket},
                                        {"E4", Blocker{}}});
    CHECK(judge(level).idle ==
          std::vector{parse_cell("E2"), parse_cell("E3"), parse_cell("D4"), parse_cell("E4")});
}

TEST_CASE("Another walking route is no rival, and what bars the way is not idle", "[author]") {
    Level level =
        sketch({3, 4}, {{"A1", Emitter{}}, {"B1", Receiver{}}, {"B3", Blocker{}}, {"C4", Terrain::Finish}});
    level.character = parse_cell("A2");
    const Verdict verdict = judge(level);
    CHECK(verdict.solution.par() == 4);
    CHECK(verdict.is_unique);
    CHECK(verdict.idle.empty());
}

TEST_CASE("A cancelled verdict claims nothing", "[author]") {
    NoTime watch;
    const Verdict verdict = judge(shipped("refract", 30), {.watch = &watch});
    CHECK(verdict.solution.status == SolveStatus::Unknown);
    CHECK_FALSE(verdict.is_unique);
}

TEST_CASE("A barrel is idle unless it works or stands in the way", "[author]") {
    const Tile barrel{.carrier = Carrier::Barrel};
    Level level = sketch(
        {4, 4},
        {{"A1", Emitter{}}, {"B1", Receiver{}}, {"C3", barrel}, {"A4", barrel}, {"D3", Terrain::Finish}});
    level.character = parse_cell("B3");
    CHECK(judge(level).idle == std::vector{parse_cell("A4")});
}

TEST_CASE("An unsolvable verdict gives the cause where that is plain", "[author]") {
    const auto cause = [](std::initializer_list<Placed> pieces) {
        return words::sentence_for(judge(sketch({4, 3}, pieces))).english();
    };
    CHECK(mentions(cause({{"A1", Emitter{}}}), "needs a receiver"));
    CHECK(mentions(cause({{"A1", Receiver{}}}), "needs an emitter"));
    CHECK(mentions(cause({{"A1", Emitter{}}, {"C1", Receiver{Color::Yellow}}}),
                   "C1 needs green, which nothing makes"));
    CHECK(mentions(cause({{"A1", Emitter{}}, {"C1", Receiver{}}, {"C3", Terrain::Finish}}), "no character"));
    CHECK(mentions(cause({{"A1", Emitter{}},
                          {"B1", Mirror{.turnable = true}},
                          {"B3", Mirror{.drifts = true}},
                          {"D3", Receiver{}}}),
                   "need a drift period"));
    CHECK(mentions(cause({{"A1", Emitter{}}, {"B1", Mirror{.drifts = true}}, {"D3", Receiver{}}}),
                   "no light can reach D3"));
    CHECK(mentions(cause({{"A1", Emitter{}}, {"B1", Glass{}}, {"C1", Receiver{}}, {"D1", Terrain::Portal}}),
                   "portal on D1 leads nowhere"));
    CHECK(cause({{"A1", Emitter{}}, {"B1", Glass{}}, {"C1", Receiver{Color::Blue}}}) == "Unsolvable.");
}

} // namespace
} // namespace refract::test
