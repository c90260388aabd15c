#include "support/catch.hpp"
#include "support/sketch.hpp"

#include "refract/core/movement.hpp"

namespace refract::test {
namespace {

const Tile barrel{.carrier = Carrier::Barrel};

Tile lift(Ways ways = Ways::Any) {
    return {.terrain = Terrain::Void, .carrier = Carrier::Lift, .ways = ways};
}

/// Five cells by two, with the character on A1.
Level room(std::initializer_list<Placed> pieces) {
    Level level = sketch({5, 2}, pieces);
    level.character = Cell{0, 0};
    return level;
}

std::string where(const State& state) {
    return state.character ? name_of(*state.character) : "";
}

TEST_CASE("Terrain lets in the character, a barrel, both or neither", "[core]") {
    using enum Terrain;
    const auto [terrain, takes_character, takes_barrel] =
        GENERATE(table<Terrain, bool, bool>({{Floor, true, true},
                                             {Finish, true, true},
                                             {Plate, true, true},
                                             {OpenGate, true, true},
                                             {Generator, true, true},
                                             {Collector, true, true},
                                             {Sand, true, true},
                                             {IdleTrap, true, true},
                                             {ArmedTrap, false, true},
                                             {Wall, false, false},
                                             {ClosedGate, false, false},
                                             {Pane, false, false},
                                             {Void, false, false},
                                             {Lock1, false, false},
                                             {OneWayRight, true, false},
                                             {OneWayUp, true, false},
                                             {OneWayLeft, false, false}}));
    INFO(keyword(terrain));
    CHECK(!refusal_of(room({{"B1", terrain}}), "walk right") == takes_character);
    CHECK(!refusal_of(room({{"B1", barrel}, {"C1", terrain}}), "walk right") == takes_barrel);
}

TEST_CASE("A barrel takes its mirror along, and is stopped by anything that stands", "[core]") {
    const State pushed =
        after(room({{"B1", Tile{.carrier = Carrier::Barrel, .optic = Mirror{}}}}), "walk right");
    CHECK(pushed.board[{1, 0}] == Tile{});
    CHECK(pushed.board[{2, 0}].holds<Mirror>());
    for (const Tile& obstacle :
         {barrel, Tile{.carrier = Carrier::Cart}, Tile{.item = Item::Enemy}, Tile{.optic = Glass{}}}) {
        CHECK(refusal_of(room({{"B1", barrel}, {"C1", obstacle}}), "walk right") == RefusalReason::Blocked);
    }
}

TEST_CASE("Carts and mirrors never block the character; enemies and other optics do", "[core]") {
    CHECK(where(after(room({{"B1", Tile{.carrier = Carrier::Cart}}, {"C1", Mirror{}}}),
                      "walk right, walk right")) == "C1");
    CHECK(refusal_of(room({{"B1", Tile{.item = Item::Enemy}}}), "walk right") == RefusalReason::Blocked);
    CHECK(refusal_of(room({{"B1", Prism{}}}), "walk right") == RefusalReason::Blocked);
}

TEST_CASE("A cart moves one cell, in its own directions", "[core]") {
    const Level level = room({{"C1", Tile{.carrier = Carrier::Cart, .ways = Ways::Horizontal}}});
    CHECK(after(level, "drive C1 left, drive B1 left").board[{0, 0}].carrier == Carrier::Cart);
    CHECK(refusal_of(level, "drive C1 down") == RefusalReason::WrongWay);
    CHECK(refusal_of(level, "drive D1 left") == RefusalReason::NothingToDrive);
}

TEST_CASE("A lift slides as far as it can, with the character if aboard", "[core]") {
    const Level level =
        room({{"B1", lift()}, {"C1", Terrain::Void}, {"D1", Terrain::Void}, {"E1", lift(Ways::None)}});
    CHECK(after(level, "drive B1 right").board[{3, 0}].carrier == Carrier::Lift);
    CHECK(where(after(level, "walk right, drive B1 right")) == "D1");
    CHECK(where(after(level, "walk right, walk right")) == "D1");
    CHECK(where(after(level, "walk right, walk right, walk right")) == "E1");
    CHECK(refusal_of(level, "drive B1 left") == RefusalReason::Blocked);
}

TEST_CASE("Sand turns to void behind the character", "[core]") {
    const Level level = room({{"B1", Terrain::Sand}});
    CHECK(after(level, "walk right").board[{1, 0}].terrain == Terrain::Sand);
    CHECK(refusal_of(level, "walk left", "walk right, walk right") == RefusalReason::Blocked);
}

TEST_CASE("A lock spends a key of its own number", "[core]") {
    const Level level = room({{"B1", Tile{.item = Item::Key2}},
                              {"C1", Terrain::Lock2},
                              {"D1", Terrain::Lock2},
                              {"B2", Terrain::Lock1}});
    CHECK(refusal_of(level, "walk down", "walk right") == RefusalReason::NeedsKey);
    CHECK(after(level, "walk right, walk right").board[{2, 0}].terrain == Terrain::Floor);
    CHECK(refusal_of(level, "walk right", "walk right, walk right") == RefusalReason::NeedsKey);
}

TEST_CASE("Pressing a plate swaps what it is wired to, and weight alone does nothing", "[core]") {
    Level level = room({{"B1", Terrain::Plate}, {"C1", Terrain::ClosedGate}, {"D1", Terrain::IdleTrap}});
    level.wires[{1, 0}] = {{2, 0}, {3, 0}};
    CHECK(refusal_of(level, "press") == RefusalReason::NoPlate);
    CHECK(after(level, "walk right").board == level.board);
    const State pressed = after(level, "walk right, press");
    CHECK(pressed.board[{2, 0}].terrain == Terrain::OpenGate);
    CHECK(pressed.board[{3, 0}].terrain == Terrain::ArmedTrap);
}

TEST_CASE("Landing by portal takes no key, and needs room to stand", "[core]") {
    const auto leading_to = [](const Tile& target) {
        Level level = room({{"B1", Terrain::Portal}, {"E2", target}});
        level.exits[{1, 0}] = {4, 1};
        return level;
    };
    const State landed = after(leading_to({.item = Item::Key1}), "walk right");
    CHECK(where(landed) == "E2");
    CHECK(landed.keys[0] == 0);
    CHECK(refusal_of(leading_to(barrel), "walk right") == RefusalReason::Blocked);
    CHECK(refusal_of(leading_to({Terrain::Void}), "walk right") == RefusalReason::Blocked);
}

TEST_CASE("A collector stays charged, and a finish must be stood on", "[core]") {
    const Level level = room({{"C1", Terrain::Generator},
                              {"D1", Mirror{.turnable = true}},
                              {"D2", Terrain::Collector},
                              {"A2", Terrain::Finish}});
    CHECK_FALSE(is_solved(level, after(level, "walk down")));
    CHECK_FALSE(is_solved(level, after(level, "turn D1")));
    CHECK(is_solved(level, after(level, "turn D1, turn D1, walk down")));
}

std::optional<std::vector<Move>> quiet_path(const Level& level, const State& state, Cell goal) {
    WalkableArea area{level, WalkableArea::Lifts::Crossed};
    area.explore(state);
    return area.reaches(goal) ? std::optional{area.path_to(goal)} : std::nullopt;
}

TEST_CASE("A quiet path goes round whatever a step would disturb", "[core]") {
    for (const Tile& delicate : {barrel, Tile{Terrain::Sand}, Tile{.item = Item::Key1}}) {
        const Level level = room({{"B1", delicate}});
        CHECK((quiet_path(level, start_state(level), {2, 0}) ==
               parse_moves("walk down, walk right, walk right, walk up")));
    }
    const Level walled = room({{"B1", Terrain::Wall}, {"B2", Terrain::Pane}});
    CHECK_FALSE(quiet_path(walled, start_state(walled), {2, 0}).has_value());
}

} // namespace
} // namespace refract::test
