#include "support/catch.hpp"
#include "support/tray_boards.hpp"

#include "refract/reason/ideas.hpp"

namespace refract::test {
namespace {

using enum Color;
using enum Direction;

Ideas ideas_after(const Level& level, std::string_view moves) {
    const State state = after(level, moves);
    REQUIRE(is_solved(level, state));
    return ideas_shown(level, state.board);
}

Level two_beams_for_yellow() {
    return with_tray(
        sketch({3, 3}, {{"A1", Emitter{Red, Down}}, {"C3", Emitter{Green, Left}}, {"B2", Receiver{Yellow}}}),
        {Mirror{}, Mirror{}});
}

TEST_CASE("Two colors cross in a receiver, meet head-on, or come together", "[reason]") {
    Level level = two_beams_for_yellow();
    CHECK(ideas_after(level, "place A2 backslash, place B3 backslash") == Ideas{Idea::Cross});
    level.board[{2, 2}].optic = Emitter{Green, Up};
    CHECK(ideas_after(level, "place A2 backslash, place C2 backslash") == Ideas{Idea::HeadOn});
    level.board[{2, 2}] = {};
    level.board[{0, 0}].optic = Emitter{Yellow, Down};
    CHECK(ideas_after(level, "place A2 backslash").empty());
}

TEST_CASE("A mirror works with both faces only if both beams are of use", "[reason]") {
    Level level =
        with_tray(sketch({3, 3}, {{"A2", Emitter{Red}}, {"C2", Emitter{Blue, Left}}, {"B1", Receiver{Red}}}),
                  {Mirror{}});
    CHECK(ideas_after(level, "place B2 slash").empty());
    level.board[{1, 2}].optic = Receiver{Blue};
    CHECK(ideas_after(level, "place B2 slash") == Ideas{Idea::BothFaces});
}

TEST_CASE("Any piece but a blocker that only keeps light away is a shield", "[reason]") {
    const Level level =
        with_tray(sketch({3, 1}, {{"A1", Emitter{}}, {"C1", Receiver{None}}}), {Mirror{}, Blocker{}});
    CHECK(ideas_after(level, "place B1 slash") == Ideas{Idea::Shield});
    CHECK(ideas_after(level, "place B1 blocker").empty());
}

TEST_CASE("A loop mixes a beam with itself, or takes it twice through glass", "[reason]") {
    constexpr std::string_view loop = "place C2 slash, place C1 backslash, place B1 slash";
    const auto looping = [](std::initializer_list<Placed> pieces) {
        return with_tray(sketch({4, 3}, pieces), {Mirror{}, Mirror{}, Mirror{}});
    };
    CHECK(ideas_after(looping({{"A2", Emitter{}}, {"B2", Glass{}}, {"B3", Receiver{Blue}}}), loop) ==
          Ideas{Idea::GlassTwice});
    CHECK(ideas_after(looping({{"A2", Emitter{}}, {"B2", Receiver{Yellow}}, {"C1", Glass{}}}),
                      "place D2 slash, place D1 backslash, place B1 slash") ==
          Ideas{Idea::Cross, Idea::SelfMix});
}

TEST_CASE("A pair of portals is used twice when two useful beams enter it", "[reason]") {
    Level level = with_tray(
        sketch({4, 3},
               {{"A1", Emitter{}}, {"B1", Terrain::Portal}, {"C2", Terrain::Portal}, {"D2", Receiver{}}}),
        {Mirror{}});
    level.exits = {{{1, 0}, {2, 1}}, {{2, 1}, {1, 0}}};
    CHECK(ideas_after(level, "").empty());
    level.board[{2, 0}].optic = Emitter{Blue, Down};
    level.board[{1, 2}].optic = Receiver{Blue};
    CHECK(ideas_after(level, "") == Ideas{Idea::PortalTwice});

    // Now blue only crosses the floor on which red comes out.
    level.board[{2, 1}] = Tile{};
    level.exits = {{{1, 0}, {2, 1}}};
    level.board[{2, 2}].optic = Receiver{Blue};
    level.board[{1, 2}] = Tile{};
    CHECK_FALSE(ideas_after(level, "").contains(Idea::PortalTwice));
}

TEST_CASE("A branching piece merges, sorts, or is fed its own light", "[reason]") {
    const auto with_dichroic = [](std::initializer_list<Placed> pieces) {
        return with_tray(sketch({3, 3}, pieces), {Dichroic{Red}, Mirror{}, Mirror{}, Mirror{}});
    };
    CHECK(ideas_after(
              with_dichroic({{"A2", Emitter{Green}}, {"B1", Emitter{Red, Down}}, {"C2", Receiver{Yellow}}}),
              "place B2 red dichroic backslash") == Ideas{Idea::Merge});
    CHECK(
        ideas_after(with_dichroic({{"A2", Emitter{Yellow}}, {"B3", Receiver{Red}}, {"C2", Receiver{Green}}}),
                    "place B2 red dichroic backslash") == Ideas{Idea::Sort});
    const Level ring =
        with_tray(sketch({3, 4}, {{"B2", Emitter{Red, Down}}, {"A2", Glass{}}, {"B4", Receiver{Green}}}),
                  {Dichroic{Red}, Mirror{}, Mirror{}, Mirror{}});
    CHECK(ideas_after(ring,
                      "place B3 red dichroic slash, place A3 backslash, place A1 slash, place B1 backslash")
              .contains(Idea::Feedback));
}

TEST_CASE("A plan is the same in another place and color, and differs with what shines on what", "[reason]") {
    const auto plan = [](const Level& level, std::string_view moves) {
        return plan_of(level, after(level, moves).board);
    };
    const Level level = two_beams_for_yellow();
    const Level rearranged = with_tray(
        sketch({5, 4}, {{"E1", Emitter{Blue, Left}}, {"A4", Emitter{Red, Up}}, {"C3", Receiver{Magenta}}}),
        {Mirror{}, Mirror{}});
    CHECK(plan(level, "place A2 backslash, place B3 backslash") ==
          plan(rearranged, "place C1 slash, place A3 slash"));
    CHECK(plan(level, "place A2 backslash, place B3 backslash") != plan(level, "place A2 backslash"));
}

TEST_CASE("False trails are the wins with one more mirror that do without the idea", "[reason]") {
    const Level level = with_tray(sketch({4, 3}, {{"A1", Emitter{Red, Down}},
                                                  {"D3", Emitter{Green, Left}},
                                                  {"B2", Receiver{Yellow}},
                                                  {"A3", Terrain::Wall}}),
                                  {Mirror{}, Mirror{}});
    const Board solved = after(level, "place A2 backslash, place B3 backslash").board;
    Board board = level.board;
    Tray three = stocked_with(level.tray, Mirror{});
    int expected = 0;
    for_each_board(board, three, board.cells_where(&Tile::is_free), 3, [&](const Board& trail) {
        expected += is_solved(level, {trail}) && !ideas_shown(level, trail).contains(Idea::Cross) ? 1 : 0;
    });
    Budget budget;
    CHECK(expected > 0);
    CHECK(count_false_trails(level, solved, Idea::Cross, 100, budget) == expected);
}

} // namespace
} // namespace refract::test
