#include "support/catch.hpp"
#include "support/play_fixture.hpp"
#include "support/random_levels.hpp"

#include "refract/core/slope_text.hpp"
#include "refract/core/text.hpp"
#include "refract/words/narrator.hpp"

namespace refract::test {
namespace {

std::string spoken(const Phrase& text) {
    Catalog english;
    add_slope_icons(english);
    return words::as_spoken(text.in(english), english);
}

/// Plays the moves, and returns what is said of the last.
std::string told_after(const Level& level, std::string_view moves) {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(custom_puzzle(level));
    words::Narrator narrator{session};
    std::string told;
    for (const Move& move : parse_moves(moves)) {
        session.play(move);
        told = spoken(narrator.follow(session.take_events()));
    }
    return told;
}

bool names(const std::string& text, Cell cell) {
    return std::ranges::count(split(text, " ,.:"), name_of(cell)) > 0;
}

Level any_level(Random& random, int round) {
    return round % 4 == 0
               ? random_circuit(random)
               : random_level(random, {.dungeon = round % 4 == 1, .dividers = true, .tray = round % 4 == 2});
}

} // namespace

TEST_CASE("A move says what it changed, and nothing else", "[narration]") {
    CHECK(told_after(shipped("refract", 5), "place A2 slash") ==
          "A2: mirror, slash, yours. Blue now reaches F2. 1 of 2 lit.");
    CHECK(told_after(shipped("refract", 5), "place A2 backslash") ==
          "A2: mirror, backslash, yours. Blue now leaves the board after A2.");
    CHECK(told_after(shipped("dungeon", 7), "drive F3 left") == "The lift goes from F3 to C3.");
    CHECK(told_after(shipped("dungeon", 7), "drive F3 left, walk right, walk right") ==
          "You are on C3: mirror, slash, bolted, lift.");
    CHECK(told_after(shipped("drift", 8), "wait") ==
          "Nothing has changed. Light holds every piece that could drift.");
}

TEST_CASE("A move that breaks a case which is not being heard says how", "[narration]") {
    CHECK(told_after(shipped("circuits", 2), "place C3 backslash, turn C3") ==
          "C3: mirror, slash, yours. Case 2 fails. B3: receiver, wants blue, has no light. D3: receiver, "
          "wants darkness, has blue. Cases that pass: 0 of 2.");
}

TEST_CASE("A move names every receiver whose light it changes, and no other", "[narration]") {
    Random random{29};
    int changes = 0;
    for (int round = 0; round < 400; ++round) {
        const Level level = any_level(random, round);
        const State before = after_random_moves(random, level, start_state(level), round % 3);
        const State after = after_random_moves(random, level, before, 1);
        const std::vector<CaseLight> old_light = light_cases(level, before.board);
        const std::vector<CaseLight> light = light_cases(level, after.board);
        const std::string told =
            spoken(words::read_change({level, before, old_light}, {level, after, light}));
        for (const Cell cell : cells_holding<Receiver>(after.board)) {
            const bool has_changed = old_light.front().beams.light[cell] != light.front().beams.light[cell];
            CAPTURE(round, told, name_of(cell));
            CHECK((told.find("reaches " + name_of(cell)) != std::string::npos) == has_changed);
            changes += has_changed ? 1 : 0;
        }
    }
    CHECK(changes > 20);
}

TEST_CASE("Two positions never sound alike, and a followed beam goes only where there is light",
          "[narration]") {
    Random random{92};
    for (int round = 0; round < 400; ++round) {
        const Level level = any_level(random, round);
        const State start = start_state(level);
        const State later = after_random_moves(random, level, start, 2);
        const std::vector<CaseLight> first_light = light_cases(level, start.board);
        const std::vector<CaseLight> light = light_cases(level, later.board);
        const words::Position position{level, later, light};
        const std::string board = spoken(words::read_board(position));
        CAPTURE(round, board);
        if (start.board != later.board || start.character != later.character) {
            CHECK(board != spoken(words::read_board({level, start, first_light})));
        }
        for (const Cell source : words::cells_with(position, words::JumpTarget::Source)) {
            for (const words::BeamStep& step : words::follow_beam(position, source)) {
                CHECK(names(spoken(step.text), step.cell));
                CHECK((step.cell == source || light.front().beams.light.is_lit(step.cell)));
            }
        }
    }
}

TEST_CASE("No hint points at the screen, from the first to the win", "[narration]") {
    const auto [campaign, number] =
        GENERATE(std::pair{"refract", 28}, std::pair{"refract", 19}, std::pair{"lighthouse", 60},
                 std::pair{"lighthouse", 92}, std::pair{"open-sea", 3}, std::pair{"circuits", 13},
                 std::pair{"drift", 11}, std::pair{"dungeon", 8});
    PlayFixture fixture;
    PlaySession session = fixture.open_session(shipped_puzzle(campaign, number));
    words::Narrator narrator{session};
    for (int presses = 0; presses < 300 && !session.win(); ++presses) {
        fixture.hint(session);
        const std::string told = lowercased(spoken(narrator.follow(session.take_events())));
        CAPTURE(campaign, number, told);
        CHECK_FALSE(told.empty());
        CHECK(std::ranges::count(split(told, " ,.:?"), "here") == 0);
        for (const char* const pointing : {"this one", "these", "marked", "shown"}) {
            CHECK(told.find(pointing) == std::string::npos);
        }
    }
    CHECK(session.win());
}

} // namespace refract::test
