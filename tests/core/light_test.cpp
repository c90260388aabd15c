#include "support/catch.hpp"
#include "support/sketch.hpp"

namespace refract::test {
namespace {

using enum Color;
using enum Direction;

/// A beam that snakes down a wide board through `count` pieces, each of which starts a new segment.
Level snake(int count) {
    Level level = sketch({26, 3}, {{"A1", Emitter{Red, Right}}});
    for (int index = 1; index <= count; ++index) {
        const Cell cell{index / 26 == 1 ? 25 - index % 26 : index % 26, index / 26};
        const bool is_bend = cell.x == 0 || cell.x == 25;
        level.board[cell].optic =
            is_bend ? Optic{Mirror{cell.y == 1 ? Slope::Slash : Slope::Backslash}} : Glass{};
    }
    return level;
}

TEST_CASE("An emitter lights its own cell, and other beams pass through it", "[core]") {
    CHECK(light_map(sketch({4, 2}, {{"A1", Emitter{Red, Right}}, {"C1", Emitter{Blue, Down}}})) ==
          "1151 0040");
}

TEST_CASE("A mirror reflects on both faces", "[core]") {
    const auto with = [](Slope slope) {
        return sketch({3, 3},
                      {{"A2", Emitter{Red, Right}}, {"C2", Emitter{Blue, Left}}, {"B2", Mirror{slope}}});
    };
    CHECK(light_map(with(Slope::Slash)) == "010 154 040");
    CHECK(light_map(with(Slope::Backslash)) == "040 154 010");
}

TEST_CASE("A vertical mirror reverses a beam, and passes one that comes edge-on", "[core]") {
    const Level level = sketch({4, 3}, {{"B2", Emitter{Red, Right}},
                                        {"C1", Emitter{Green, Down}},
                                        {"C2", Mirror{.slope = Slope::Vertical, .fine = true}}});
    CHECK(light_map(level) == "0020 1130 0020");
}

TEST_CASE("Each piece does its own thing to a beam", "[core]") {
    const auto through = [](Color color, const Placed& piece) {
        return light_map(sketch({3, 3}, {{"A2", Emitter{color, Right}}, piece}));
    };
    CHECK(through(Red, {"B2", Terrain::Socket}) == "000 111 000");
    CHECK(through(Red, {"B2", Receiver{Green}}) == "000 111 000");
    CHECK(through(Red, {"B2", Receiver{Red, true}}) == "000 110 000");
    CHECK(through(Red, {"B2", Blocker{}}) == "000 110 000");
    CHECK(through(Cyan, {"B2", Splitter{}}) == "060 666 060");
    CHECK(through(Yellow, {"B2", Glass{}}) == "000 336 000");
    CHECK(through(Blue, {"B2", Glass{}}) == "000 441 000");
    CHECK(through(White, {"B2", Prism{Right}}) == "010 772 040");
    CHECK(through(Magenta, {"B2", Prism{Right}}) == "010 550 040");
    CHECK(through(White, {"B2", Prism{Left}}) == "000 770 000");
    CHECK(through(Yellow, {"B2", Filter{Cyan}}) == "000 332 000");
    CHECK(through(Red, {"B2", Filter{Cyan}}) == "000 110 000");
    CHECK(through(Cyan, {"B2", HalfMirror{Slope::Slash}}) == "060 666 000");
    CHECK(through(Cyan, {"B2", HalfMirror{Slope::Backslash}}) == "000 666 060");
    CHECK(through(White, {"B2", Dichroic{Yellow, Slope::Slash}}) == "030 774 000");
    CHECK(through(Red, {"B2", Dichroic{Yellow, Slope::Backslash}}) == "000 110 010");
    CHECK(through(Blue, {"B2", Dichroic{Yellow, Slope::Backslash}}) == "000 444 000");
    CHECK(through(Red, {"B2", Terrain::Portal}) == "000 110 000");
    CHECK(through(Red, {"B2", Mirror{.active = false}}) == "000 111 000");
    for (const Terrain solid :
         {Terrain::Wall, Terrain::ClosedGate, Terrain::Lock1, Terrain::Lock2, Terrain::Collector}) {
        CHECK(through(Red, {"B2", solid}) == "000 110 000");
    }
    for (const Terrain clear : {Terrain::Pane, Terrain::Void, Terrain::Sand, Terrain::OpenGate,
                                Terrain::ArmedTrap, Terrain::OneWayLeft}) {
        CHECK(through(Red, {"B2", clear}) == "000 111 000");
    }
}

TEST_CASE("A portal lights its exit, where nothing acts on the beam", "[core]") {
    Level level = sketch({4, 2}, {{"A1", Emitter{Red, Right}}, {"B1", Terrain::Portal}, {"B2", Blocker{}}});
    level.exits[{1, 0}] = {1, 1};
    CHECK(light_map(level) == "1100 0111");
}

TEST_CASE("A mirror on a portal acts first", "[core]") {
    Level level =
        sketch({3, 3}, {{"A1", Emitter{Red, Right}},
                        {"B1", Tile{.terrain = Terrain::Portal, .optic = Mirror{Slope::Backslash}}}});
    level.exits[{1, 0}] = {2, 1};
    CHECK(light_map(level) == "110 001 001");
}

TEST_CASE("A generator shines four ways and ends what comes back", "[core]") {
    const Level level =
        sketch({3, 3}, {{"B2", Terrain::Generator}, {"C2", Mirror{.slope = Slope::Vertical, .fine = true}}});
    CHECK(light_map(level) == "070 777 070");
    CHECK(trace_beams(level, level.board).segments.size() == 5);
}

TEST_CASE("A flipped mirror remembers each beam separately", "[core]") {
    const Mirror back{.slope = Slope::Vertical, .fine = true};
    const Mirror flipped{.slope = Slope::Slash, .active = false, .flipped = true};
    CHECK(light_map(sketch({3, 3}, {{"A2", Emitter{Red, Right}}, {"B2", flipped}, {"C2", back}})) ==
          "000 111 010");
    CHECK(light_map(
              sketch({3, 3}, {{"A2", Emitter{Red, Right}}, {"B1", Emitter{Blue, Down}}, {"B2", flipped}})) ==
          "040 151 040");
}

TEST_CASE("A loop ends only when its color repeats too", "[core]") {
    const Level level = sketch({4, 2}, {{"A1", Mirror{Slope::Slash}},
                                        {"B1", Emitter{Red, Right}},
                                        {"C1", Glass{}},
                                        {"D1", Mirror{Slope::Backslash}},
                                        {"D2", Mirror{Slope::Slash}},
                                        {"A2", Mirror{Slope::Backslash}}});
    CHECK(light_map(level) == "7777 7777");
    CHECK_FALSE(trace(level, level.board).truncated());
}

TEST_CASE("A beam has 64 segments and no more", "[core]") {
    const Level fits = snake(63);
    const Beams whole = trace_beams(fits, fits.board);
    CHECK(whole.segments.size() == 64);
    CHECK_FALSE(whole.light.truncated());

    const Level too_long = snake(64);
    const Beams cut = trace_beams(too_long, too_long.board);
    CHECK(cut.segments.size() == 64);
    CHECK(cut.light.truncated());
}

TEST_CASE("A board has 256 beams and no more", "[core]") {
    const auto with_emitters = [](int count) {
        Level level = sketch({26, 26}, {});
        for (int index = 0; index < count; ++index) {
            level.board[{index % 20, index / 20}].optic = Emitter{Red, Right};
        }
        return trace_beams(level, level.board);
    };
    CHECK_FALSE(with_emitters(256).light.truncated());
    CHECK(with_emitters(257).light.truncated());
    CHECK(with_emitters(257).segments.size() == 256);
}

TEST_CASE("Splitters that feed each other do not use up the beams", "[core]") {
    const Level level = sketch({3, 3}, {{"A1", Splitter{}},
                                        {"C1", Splitter{}},
                                        {"A3", Splitter{}},
                                        {"C3", Splitter{}},
                                        {"B1", Emitter{Red, Right}}});
    CHECK(light_map(level) == "111 101 111");
    CHECK_FALSE(trace(level, level.board).truncated());
}

TEST_CASE("A level is solved when it has a receiver and each has exactly its color", "[core]") {
    const auto solved_with = [](const Placed& piece) {
        const Level level = sketch({3, 2}, {{"A1", Emitter{Yellow, Right}}, piece});
        return is_solved(level, start_state(level));
    };
    CHECK(solved_with({"C1", Receiver{Yellow}}));
    CHECK(solved_with({"C2", Receiver{None}}));
    CHECK_FALSE(solved_with({"C1", Receiver{Red}}));
    CHECK_FALSE(solved_with({"C1", Receiver{White}}));
    CHECK_FALSE(solved_with({"C1", Receiver{None}}));
    CHECK_FALSE(solved_with({"C1", Blocker{}}));
}

} // namespace
} // namespace refract::test
