#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/sketch.hpp"

#include "refract/core/light.hpp"
#include "refract/play/editing/region.hpp"
#include "refract/solve/solver.hpp"

namespace refract::test {
namespace {

Region whole(const Level& level) {
    return {{0, 0}, level.size()};
}

Level wired_room() {
    Level level = sketch({6, 4}, {{"A1", Terrain::Plate},
                                  {"B1", Terrain::Portal},
                                  {"F1", Terrain::ClosedGate},
                                  {"F4", Terrain::Portal},
                                  {"C2", Glass{}}});
    level.character = parse_cell("A1");
    level.wires[parse_cell("A1")] = {parse_cell("F1")};
    level.exits = {{parse_cell("B1"), parse_cell("F4")}, {parse_cell("F4"), parse_cell("B1")}};
    return level;
}

TEST_CASE("A level that is turned, or flipped and has no prism, plays as before", "[play]") {
    Random random{3};
    int changed = 0;
    int compared = 0;
    for (int round = 0; round < 150; ++round) {
        CAPTURE(round);
        const Level level = random_level(random, {.dungeon = round % 2 == 0, .dividers = true});
        const Solution before = solve(level, {.nodes = 3'000});
        FloatingPart part{level, whole(level)};
        const auto reflection = static_cast<Reflection>(round / 3 % 2);
        const bool flips = round % 3 == 0 && cells_holding<Prism>(level.board).empty();
        const auto change = [&] {
            if (flips) {
                part.flip(reflection);
            } else {
                part.turn();
            }
        };
        change();
        REQUIRE_NOTHROW(validate(part.level()));
        changed += part.level() != level ? 1 : 0;
        if (before.status != SolveStatus::Unknown) {
            compared += before.par() > 0 ? 1 : 0;
            const Solution after = solve(part.level());
            REQUIRE(std::pair{after.status, after.par()} == std::pair{before.status, before.par()});
        }
        change();
        change();
        change();
        REQUIRE(part.level() == level);
    }
    CHECK(changed > 140);
    CHECK(compared > 40);
}

TEST_CASE("Whatever is done to a region leaves a valid level", "[play]") {
    Random random{4};
    int changed = 0;
    for (int round = 0; round < 300; ++round) {
        const Level level = random_level(random, {.dungeon = true});
        const auto any_cell = [&] {
            return level.size().cell(random.below(static_cast<int>(level.size().area())));
        };
        const Cell corner = any_cell();
        const Region region = Region::between(corner, any_cell());
        FloatingPart part = round % 2 == 0 ? FloatingPart{level, region}
                                           : FloatingPart{level, reframed(level, region), any_cell()};
        part.move_to(any_cell());
        part.flip(Reflection::LeftToRight);
        const bool has_room = error_of([&part] {
                                  part.turn();
                                  return 0;
                              }).empty();
        CAPTURE(round, has_room);
        REQUIRE_NOTHROW(validate(part.level()));
        REQUIRE_NOTHROW(validate(cleared(level, region)));
        changed += part.level() != level ? 1 : 0;
    }
    CHECK(changed > 200);
}

TEST_CASE("Links follow a region, and what it passes over comes back", "[play]") {
    const Level level = wired_room();
    FloatingPart part{level, Region::between(parse_cell("B1"), parse_cell("A1"))};
    part.move_to(parse_cell("B2"));
    CHECK(cells_holding<Glass>(part.level().board).empty());
    part.move_to(parse_cell("B3"));
    const Level moved = part.level();
    CHECK(moved.board[parse_cell("C2")].holds<Glass>());
    CHECK(moved.character == parse_cell("B3"));
    CHECK(moved.wires.at(parse_cell("B3")) == std::vector{parse_cell("F1")});
    CHECK(moved.exit_of(parse_cell("F4")) == parse_cell("C3"));
    CHECK(moved.exit_of(parse_cell("C3")) == parse_cell("F4"));
}

TEST_CASE("A board grows at any side, and says what trimming would cut off", "[play]") {
    const Level level = wired_room();
    const Level grown = reframed(level, {{-2, -1}, {8, 5}});
    CHECK(grown.exit_of(parse_cell("D2")) == parse_cell("H5"));
    CHECK(reframed(grown, {{2, 1}, level.size()}) == level);
    CHECK(cells_cut_off(level, {{1, 0}, {5, 4}}) == std::vector{parse_cell("A1")});
    CHECK(mentions(error_of([&] { return FloatingPart{level, grown, {0, 0}}; }), "8x5"));
}

} // namespace
} // namespace refract::test
