#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/sketch.hpp"

#include "refract/core/tray.hpp"
#include "refract/play/game/game.hpp"

namespace refract::test {
namespace {

Level stocked_level(std::initializer_list<Placed> pieces = {}) {
    Level level = sketch({4, 3}, pieces);
    level.board[{0, 1}].optic = Emitter{Color::Yellow};
    level.tray = normalized_tray({{Mirror{.turnable = true}, 2},
                                  {Glass{}},
                                  {Prism{.turnable = true}},
                                  {Dichroic{.color = Color::Red, .turnable = true}}});
    return level;
}

TEST_CASE("A piece from the tray is placed, turned, moved and taken back", "[core]") {
    const Level level = stocked_level();
    CHECK(light_map(level, "place B2 slash") == "0300 3300 0000");
    CHECK(light_map(level, "place B2 red dichroic slash, turn B2, move B2 C2") == "0000 3332 0010");
    CHECK(light_map(level, "place B2 glass, remove B2, place C2 glass") == "0000 3336 0000");
    CHECK(after(level, "place B2 prism up, turn-back B2, remove B2") == start_state(level));
}

TEST_CASE("An illegal move with the tray is refused with the right reason", "[core]") {
    const Level level = stocked_level(
        {{"A1", Terrain::Void}, {"B1", Mirror{.turnable = true}}, {"C1", Tile{.item = Item::Key1}}});
    CHECK(refusal_of(level, "place B2 splitter") == RefusalReason::NotInTray);
    CHECK(refusal_of(level, "place B2 blue dichroic slash") == RefusalReason::NotInTray);
    CHECK(refusal_of(level, "place B2 glass", "place C2 glass") == RefusalReason::NoneLeft);
    CHECK(refusal_of(level, "place B2 vertical") == RefusalReason::NoSuchPose);
    CHECK(refusal_of(level, "place B2 red dichroic horizontal") == RefusalReason::NoSuchPose);
    for (const std::string cell : {"A1", "B1", "C1", "A2", "D3"}) {
        CHECK(refusal_of(level, "place " + cell + " slash", "place D3 glass") == RefusalReason::NotFree);
        CHECK(refusal_of(level, "move D3 " + cell, "place D3 glass") == RefusalReason::NotFree);
    }
    CHECK(refusal_of(level, "move D3 E3", "place D3 glass") == RefusalReason::OffBoard);
    CHECK(refusal_of(level, "move B1 B2") == RefusalReason::NotPlaced);
    CHECK(refusal_of(level, "remove B1") == RefusalReason::NotPlaced);
    CHECK(refusal_of(sketch({2, 2}, {}), "place A1 glass") == RefusalReason::NoTray);
}

TEST_CASE("With a tray, trying things is free", "[core]") {
    Game game{stocked_level({{"A1", Prism{.turnable = true}}})};
    const std::array<std::pair<std::string_view, int>, 9> steps{{{"place B2 slash", 1},
                                                                 {"turn B2", 1},
                                                                 {"move B2 C3", 1},
                                                                 {"turn A1", 2},
                                                                 {"turn A1", 3},
                                                                 {"turn A1", 2},
                                                                 {"turn A1", 1},
                                                                 {"place B2 glass", 2},
                                                                 {"remove C3", 1}}};
    for (const auto& [move, count] : steps) {
        CAPTURE(move);
        REQUIRE(std::holds_alternative<Events>(game.play(parse_move(move))));
        CHECK(game.moves() == count);
    }
    game.undo();
    CHECK(game.moves() == 2);
    CHECK(Game{game.level(), game.journal()}.state() == game.state());
}

TEST_CASE("A placement has one text form, and a malformed one gets an example", "[core]") {
    for (const char* const text :
         {"place C4 glass", "place C4 prism up", "place C4 cyan filter", "place C4 red dichroic backslash",
          "place C4 half-mirror slash", "move C4 D5"}) {
        CHECK(to_text(parse_move(text)) == text);
    }
    CHECK(to_text(parse_move("Place c4 MIRROR /")) == "place C4 slash");
    const auto fault = [](const char* text) { return error_of([text] { return parse_move(text); }); };
    CHECK(mentions(fault("place C4 dichroic slash"), "should look like \"place C4 red dichroic slash\""));
    CHECK(mentions(fault("place C4 prism"), "should look like \"place C4 prism right\""));
    CHECK(mentions(fault("place C4 red glass"), "should look like \"place C4 glass\""));
    CHECK(mentions(fault("place C4 prsim up"), "did you mean \"prism\""));
    CHECK(mentions(fault("place C4 emitter"), "unknown tray piece"));
    CHECK(mentions(fault("move C4"), "should look like \"move C4 D5\""));
}

TEST_CASE("The validator names what cannot go with a tray", "[core]") {
    const auto fault = [](const Level& level) { return error_of([&] { validate(level); }); };
    const std::vector<std::pair<Placed, std::string>> clashes{
        {{"B1", Terrain::Socket}, "socket"},
        {{"B1", Terrain::Collector}, "collector"},
        {{"B1", Terrain::Finish}, "finish"},
        {{"B1", Tile{.carrier = Carrier::Barrel}}, "barrel"},
        {{"B1", Mirror{.flipped = true}}, "flipped mirror"},
        {{"B1", Mirror{.switchable = true}}, "switchable mirror"}};
    for (const auto& [piece, name] : clashes) {
        CHECK(fault(stocked_level({piece})) == "B1: a level with a tray cannot have a " + name);
    }
    Level level = stocked_level();
    level.character = Cell{0, 0};
    CHECK(fault(level) == "A1: a level with a tray cannot have a character");
    level.drift_period = std::chrono::seconds{1};
    CHECK(fault(level) == "a level with a tray cannot have drift");
}

TEST_CASE("Any board of a tray level can be reached from any other", "[core]") {
    int different = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Level level = random_level(random, {.dividers = true, .tray = true});
        const State from = after_random_moves(random, level, start_state(level), 12);
        const State to = after_random_moves(random, level, start_state(level), 12);
        REQUIRE(replay(level, from, tray_moves_between(level, from.board, to.board)) == to);
        different += from != to ? 1 : 0;
    }
    CHECK(different > 50);
}

} // namespace
} // namespace refract::test
