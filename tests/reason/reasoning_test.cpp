#include "generate/v1/frozen/grader.hpp"
#include "solve/light_search.hpp"
#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include "refract/generate/puzzles.hpp"
#include "refract/reason/reasoning.hpp"
#include "refract/solve/solver.hpp"
#include "refract/words/sentences.hpp"

#include <set>

namespace refract::test {
namespace {

constexpr Mirror turnable_slash{.slope = Slope::Slash, .turnable = true};

struct Reached {
    const Board& board;
    Light light;
};

/// True if any board that can be made from `board` and meets `aim` passes `test`.
template <class Test>
bool any_result(const Level& level, const Board& board, Aim aim, const Test& test) {
    Budget budget;
    bool found = false;
    LightSearch{level, board, aim, budget}.visit_all(no_limit, [&](const Board& reached, int /*cost*/) {
        found = test(Reached{reached, trace(level, reached)});
        return found ? stop_search : no_limit;
    });
    REQUIRE_FALSE(budget.is_spent());
    return found;
}

bool can_be_won(const Level& level, const Board& board) {
    return any_result(level, board, Aim::SatisfyReceivers, [](const auto&) { return true; });
}

void bolt_down(Tile& tile) {
    tile.terrain = Terrain::Floor;
    if (auto* mirror = std::get_if<Mirror>(&tile.optic)) {
        mirror->turnable = false;
    } else if (auto* prism = std::get_if<Prism>(&tile.optic)) {
        prism->turnable = false;
    }
}

/// Makes a receiver accept any light, and act on it as before.
void waive(Tile& tile) {
    tile.optic = tile.get<Receiver>()->absorbs ? Optic{Blocker{}} : Optic{};
}

/// Looks for a counterexample to the claim's rule among all the boards that can be made from `board`.
bool can_break_rule(const Level& level, Board board, const Claim& claim) {
    const std::vector<Cell> receivers = cells_holding<Receiver>(board);
    if (claim.rule == Rule::Clashes) {
        for (const Cell cell : receivers) {
            if (std::ranges::count(claim.receivers, cell) == 0) {
                waive(board[cell]);
            }
        }
        return can_be_won(level, board);
    }
    const auto wish_of = [&board](Cell cell) { return board[cell].get<Receiver>()->color; };
    REQUIRE(claim.receivers.size() == 1);
    CHECK(includes(wish_of(claim.receivers.front()), claim.color) == (claim.rule != Rule::Spoils));
    return any_result(level, board, Aim::Anything, [&](const Reached& result) {
        const bool arrives = includes(result.light[claim.receivers.front()], claim.color);
        const auto is_unspoiled = [&](Cell cell) { return includes(wish_of(cell), result.light[cell]); };
        if (claim.rule == Rule::Corners) {
            return arrives && std::ranges::all_of(receivers, is_unspoiled);
        }
        return arrives == (claim.rule == Rule::Starves);
    });
}

void check_is_true(const Level& level, const Board& board, const Claim& claim) {
    Board kept = board;
    for (const Cell cell : claim.suspects) {
        bolt_down(kept[cell]);
    }
    CHECK_FALSE(can_be_won(level, kept));
    for (const Cell cell : claim.settled) {
        bolt_down(kept[cell]);
    }
    CHECK_FALSE(can_break_rule(level, kept, claim));
    if (!claim.settled.empty()) {
        CHECK_FALSE(any_result(level, board, Aim::SatisfyReceivers, [&](const Reached& win) {
            // A cell that a win leaves dark could be changed too.
            return std::ranges::any_of(claim.settled, [&](Cell cell) {
                return win.board[cell] != board[cell] || !win.light.is_lit(cell);
            });
        }));
    }
}

/// Checks the explanation that follows the first hint, if the position is still to be won.
void check_position(const Level& level, const State& state, std::set<Rule>& rules_seen) {
    const Solution best = solve(level, state);
    if (best.moves.empty()) {
        return;
    }
    const std::optional<Claim> claim = explain(level, state, cell_of(best.moves.front()).value());
    REQUIRE(claim);
    const std::string said = words::sentences_for(*claim, state.board);
    INFO(said);
    CHECK(said.size() <= 110);
    for (const Cell cell : claim->cells()) {
        CHECK((mentions(said, name_of(cell)) || mentions(said, "marked")));
    }
    check_is_true(level, state.board, *claim);
    rules_seen.insert(claim->rule);
}

/// From the start, from a random position, and from one slip away from the win.
void check_level(const Level& level, Random& random, std::set<Rule>& rules_seen) {
    INFO(level.name);
    const State start = start_state(level);
    check_position(level, start, rules_seen);
    check_position(level, after_random_moves(random, level, start, 6), rules_seen);
    const State won = replay(level, start, solve(level).moves);
    check_position(level, after_random_moves(random, level, won, 1), rules_seen);
}

std::string sentence_at(const Level& level, std::string_view hinted) {
    return words::sentences_for(explain(level, start_state(level), parse_cell(hinted)).value(), level.board);
}

Level one_bend(const Tile& bend) {
    return sketch({3, 3}, {{"A2", Emitter{}}, {"B2", bend}, {"B3", Receiver{}}});
}

} // namespace

TEST_CASE("An explanation says what must change, and why", "[reason]") {
    Level level = one_bend({.optic = turnable_slash});
    CHECK(sentence_at(level, "B2") == "B2 must turn. Otherwise no red light can reach receiver B3.");
    CHECK(explain(level, start_state(level), {1, 1})->cells() == std::vector<Cell>{{1, 1}, {1, 2}});

    level.board[parse_cell("B1")].optic = Receiver{Color::None};
    CHECK(sentence_at(level, "B2") == "B2 must turn. Otherwise red light spoils receiver B1.");

    CHECK(sentence_at(one_bend({.terrain = Terrain::Socket}), "B2") ==
          "B2 needs a mirror. Otherwise no red light can reach receiver B3.");
}

TEST_CASE("Where there are two ways to win, no one cell is blamed", "[reason]") {
    const Level level = sketch({3, 3}, {{"A1", Emitter{}},
                                        {"B1", Terrain::Socket},
                                        {"B2", Receiver{}},
                                        {"A3", Emitter{}},
                                        {"B3", Terrain::Socket}});
    CHECK(sentence_at(level, "B1") == "B1 or B3 must change. Otherwise no red light can reach receiver B2.");
    CHECK_FALSE(v1::grade(level));
}

TEST_CASE("Nothing is explained on a board that is won, lost, drifting or walked", "[reason]") {
    Level level = one_bend({.optic = turnable_slash});
    CHECK_FALSE(explain(level, after(level, "turn B2"), {1, 1}));
    level.board[parse_cell("B3")].optic = Receiver{Color::Blue};
    for (const Level& other : {level, shipped("drift", 7), shipped("dungeon", 1)}) {
        CHECK_FALSE(explain(other, start_state(other), {1, 1}));
        CHECK_FALSE(v1::grade(other));
    }
}

TEST_CASE("A single bend takes one step and no looking ahead", "[reason]") {
    CHECK(v1::grade(one_bend({.optic = turnable_slash})) == v1::Grade{.depth = 0, .steps = 1});
}

TEST_CASE("Explanations in the campaign and in Endless are true", "[reason]") {
    Random random{6};
    std::set<Rule> rules_seen;
    for (int number = 1; number <= 30; ++number) {
        check_level(shipped("refract", number), random, rules_seen);
    }
    for (const Difficulty difficulty : all_difficulties) {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            check_level(generate_endless(difficulty, seed), random, rules_seen);
        }
    }
    CHECK(rules_seen.contains(Rule::Clashes));
}

TEST_CASE("Reasoning holds for prisms, filters and dark receivers too", "[reason]") {
    Random random{7};
    std::set<Rule> rules_seen;
    for (int round = 0; round < 300; ++round) {
        const Level level = random_level(random, {});
        INFO(write_level(level));
        check_level(level, random, rules_seen);
        if (v1::grade(level)) {
            int wins = 0;
            any_result(level, level.board, Aim::SatisfyReceivers,
                       [&wins](const auto&) { return ++wins > 1; });
            CHECK(wins == 1);
        }
    }
    CHECK(rules_seen == std::set{Rule::Spoils, Rule::Starves, Rule::Corners, Rule::Clashes});
}

} // namespace refract::test
