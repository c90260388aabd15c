#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/sketch.hpp"

#include "refract/words/sentences.hpp"

namespace refract::test {
namespace {

using enum Color;
using enum Direction;

/// A row with one piece for each kind of edit, and a fixed mirror.
Level bench() {
    return sketch({6, 1}, {{"A1", Mirror{.turnable = true}},
                           {"B1", Mirror{}},
                           {"C1", Terrain::Socket},
                           {"D1", Prism{Right, true}},
                           {"E1", Mirror{.turnable = true, .fine = true, .switchable = true}}});
}

Slope slope_at(const State& state, std::string_view cell) {
    return std::get<Mirror>(state.board[parse_cell(cell)].optic).slope;
}

TEST_CASE("Each piece turns by its own angle", "[core]") {
    const Level level = bench();
    CHECK(slope_at(after(level, "turn A1"), "A1") == Slope::Backslash);
    CHECK(slope_at(after(level, "turn E1"), "E1") == Slope::Horizontal);
    CHECK(slope_at(after(level, "turn-back E1"), "E1") == Slope::Vertical);
    CHECK(std::get<Prism>(after(level, "turn-back D1").board[{3, 0}].optic).facing == Up);
    CHECK(after(level, "turn A1, turn A1, turn D1, turn D1, turn D1, turn D1") == start_state(level));
}

TEST_CASE("A placed mirror can be turned and removed", "[core]") {
    const Level level = bench();
    CHECK(slope_at(after(level, "place C1 slash, turn C1"), "C1") == Slope::Backslash);
    CHECK(after(level, "place C1 backslash, remove C1") == start_state(level));
}

TEST_CASE("A refused move says why", "[core]") {
    const Level level = bench();
    CHECK(refusal_of(level, "turn B1") == RefusalReason::NotTurnable);
    CHECK(refusal_of(level, "turn C1") == RefusalReason::NothingToTurn);
    CHECK(refusal_of(level, "turn A2") == RefusalReason::OffBoard);
    CHECK(refusal_of(level, "place F1 slash") == RefusalReason::NoSocket);
    CHECK(refusal_of(level, "place C1 vertical") == RefusalReason::NotDiagonal);
    CHECK(refusal_of(level, "place C1 slash", "place C1 slash") == RefusalReason::SocketTaken);
    CHECK(refusal_of(level, "remove A1") == RefusalReason::NothingToRemove);
    CHECK(refusal_of(level, "toggle A1") == RefusalReason::NotSwitchable);
    CHECK(refusal_of(level, "wait") == RefusalReason::NoDrift);
    CHECK(refusal_of(level, "walk up") == RefusalReason::NoCharacter);
    CHECK(error_of([&] { return after(level, "turn A1, turn B1"); }) == "move 2 (turn B1)");
    CHECK(words::sentence_for(refusal_of(level, "turn B1").value()).english() ==
          "That piece cannot be turned by hand.");
}

TEST_CASE("A drift turns the dark pieces, all at once, until the level is solved", "[core]") {
    const Mirror wanderer{.slope = Slope::Slash, .drifts = true};
    Level level = sketch({3, 3}, {{"A1", Emitter{Red, Right}},
                                  {"B1", Mirror{.slope = Slope::Slash, .turnable = true, .drifts = true}},
                                  {"B3", wanderer},
                                  {"C2", wanderer},
                                  {"C3", Receiver{Red}}});
    level.drift_period = std::chrono::seconds{5};

    const State drifted = after(level, "wait");
    CHECK(slope_at(drifted, "B1") == Slope::Slash);
    CHECK(slope_at(drifted, "B3") == Slope::Backslash);
    CHECK(slope_at(after(level, "turn B1, wait"), "B3") == Slope::Slash);

    const State won = after(level, "wait, turn B1");
    CHECK(is_solved(level, won));
    CHECK(after(level, "wait, turn B1, wait") == won);
    CHECK(cost(parse_moves("wait, turn B1, wait")) == 1);
}

TEST_CASE("Move text is forgiving of case and spaces, and helpful otherwise", "[core]") {
    CHECK(to_text(parse_move("  PLACE  c4   \\ ")) == "place C4 backslash");
    CHECK(error_of([] { return parse_move("trun C4"); }) == "unknown move \"trun\"; did you mean \"turn\"?");
    CHECK(error_of([] { return parse_move("place C4"); }) ==
          "\"place C4\" should look like \"place C4 slash\"");
    CHECK(mentions(error_of([] { return parse_moves("wait, turn C27"); }), "move 2: \"C27\" is not a cell"));
}

TEST_CASE("Every legal move is accepted, and survives its text form", "[core]") {
    Random random{11};
    int checked = 0;
    for (int round = 0; round < 150; ++round) {
        const Level level = random_level(random, {round % 2 == 0, round % 3 == 0});
        const State state = start_state(level);
        for (const Move& move : legal_moves(level, state)) {
            CAPTURE(round, to_text(move));
            REQUIRE(parse_move(to_text(move)) == move);
            REQUIRE(std::holds_alternative<Outcome>(apply_move(level, state, move)));
            ++checked;
        }
    }
    CHECK(checked > 500);
}

} // namespace
} // namespace refract::test
