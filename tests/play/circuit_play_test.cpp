#include "support/catch.hpp"
#include "support/circuits.hpp"
#include "support/play_fixture.hpp"
#include "support/random_levels.hpp"

#include "refract/author/puzzle_maker.hpp"
#include "refract/io/save.hpp"
#include "refract/play/controls/controls.hpp"
#include "refract/play/editing/case_table.hpp"
#include "refract/play/editing/editor.hpp"

namespace refract::test {
namespace {

Puzzle circuit_puzzle(const Level& level) {
    return {CampaignLevel{"circuits", 1}, "circuit", level};
}

TEST_CASE("A hint names the case that fails, shows it, and says why", "[circuits]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(circuit_puzzle(not_gate()));
    CHECK(fixture.hint(session) == "Case 1 fails. D4 wants red light, and no beam brings it there.");
    CHECK(
        mentions(fixture.hint(session), "Case 2 is case 1 with more light, yet D4 must lose its red light."));
    play_all(session, "place D2 backslash");
    CHECK(fixture.hint(session) == "Case 2 fails. D4 gets red light from A2, and does not want it.");
    CHECK(session.game().shown_case() == 1);
    CHECK(fixture.hint(session) ==
          "The next piece is a shutter, in which the beam from B1 stops the beam from A2.");
    CHECK(fixture.hint(session) == "Hint: look at B2.");
    CHECK(fixture.hint(session) == "Place a shutter on B2, along the row.");
}

TEST_CASE("A hint blames the shutter that holds wanted light back, and the beam that shuts it",
          "[circuits]") {
    Level level = not_gate();
    level.board[parse_cell("D4")].optic = Receiver{};
    const std::vector<CaseLight> cases = light_cases(level, solved_board(level));
    CHECK(words::sentences_for(find_case_fault(level, cases, 0).value(), level).english() ==
          "Case 2 fails. D4 wants red light, but the beam from B1 shuts the shutter on B2.");
}

TEST_CASE("On random boards, a case has a fault exactly if it is not met", "[circuits]") {
    Random random{5};
    std::set<CaseFault::Kind> kinds;
    for (int round = 0; round < 600; ++round) {
        const Level level = random_circuit(random);
        const std::vector<CaseLight> cases =
            light_cases(level, after_random_moves(random, level, start_state(level), 9).board);
        const std::optional<CaseFault> fault = find_case_fault(level, cases, cases.size() - 1);
        REQUIRE(fault.has_value() != std::ranges::all_of(cases, is_met));
        if (fault) {
            REQUIRE_FALSE(is_met(cases[fault->in_case]));
            REQUIRE_FALSE(words::sentences_for(*fault, level).empty());
            kinds.insert(fault->kind);
        }
    }
    CHECK(kinds.size() == 4);
}

TEST_CASE("A build keeps its best layout, can be trimmed after a win, and records beating its mark",
          "[circuits]") {
    PlayFixture fixture;
    const Puzzle puzzle = circuit_puzzle(not_build());
    Board first_win;
    {
        PlaySession session = fixture.open_session(puzzle);
        CHECK_FALSE(session.par());
        CHECK(session.mark_to_beat() == 3);
        play_all(session, "place B2 shutter horizontal, place C2 backslash, place C4 backslash");
        REQUIRE(session.win());
        CHECK_FALSE(session.has_beaten_mark());
        first_win = session.game().state().board;
        session.store_journal();
    }
    fixture.progress = parse_save(write_save({fixture.progress, {}}, {})).data.progress;
    PlaySession session = fixture.open_session(puzzle);
    CHECK(session.game().state().board == first_win);
    CHECK_FALSE(session.win());

    // A win that is no record neither stops the player nor is lost.
    play_all(session, "place A4 slash");
    CHECK((session.game().is_won() && !session.win()));
    session.store_journal();
    CHECK(fixture.open_session(puzzle).game().moves() == 4);
    CHECK(session.moves_to_best_layout() == parse_moves("remove A4"));

    play_all(session, "remove A4, remove C4, move C2 D2");
    CHECK(session.has_beaten_mark());
    CHECK(fixture.progress.best(puzzle) == 2);
    CHECK(state_of_record(puzzle, fixture.progress) == session.game().state());
}

TEST_CASE("A region of a build is copied by its corners, turned, put down and undone as one", "[circuits]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(circuit_puzzle(not_build()));
    Controls controls{session, fixture.tasks};
    const auto click = [&controls](std::string_view cell) {
        controls.perform(Click{Command::PutDown, parse_cell(cell)});
    };
    play_all(session, "place C1 shutter vertical, place D1 slash");
    const Board before = session.game().state().board;
    controls.perform(Command::CopyRegion);
    click("A3");
    click("B4");
    CHECK(said_by<CommandRefusal>(session) == CommandRefusal::NothingToCopy);
    click("D2");
    click("A1");
    click("C4");
    CHECK(said_by<CommandRefusal>(session) == CommandRefusal::NoRoomForCopy);
    controls.perform(Command::TurnInHand);
    click("A3");
    CHECK(tray_moves_between(session.game().level(), before, session.game().state().board) ==
          parse_moves("place A3 shutter horizontal, place A4 backslash"));
    CHECK(controls.state().in_mode<Moving>() != nullptr);
    session.undo();
    CHECK(session.game().state().board == before);
}

TEST_CASE("Eight turns of a copy give every way that it can lie, and bring it back", "[circuits]") {
    const Level level = with_tray(not_build(), {Prism{}});
    Stamp stamp{level,
                after(level, "place C1 prism right, place D1 slash, place D2 shutter vertical").board,
                {0, 0},
                {3, 3}};
    std::set<std::vector<std::string>> seen;
    const std::vector<PlacePiece> at_first = stamp.pieces_at({5, 5});
    for (int turn = 0; turn < 8; ++turn, stamp.turn()) {
        const std::vector<PlacePiece> pieces = stamp.pieces_at({5, 5});
        // The prism faces the mirror, however the copy lies.
        CHECK(stepped(pieces[0].cell, facing_of(pieces[0].piece).value()) == pieces[1].cell);
        seen.insert(mapped(pieces, [](const PlacePiece& piece) { return to_text(piece); }));
    }
    CHECK(seen.size() == 8);
    CHECK(stamp.pieces_at({5, 5}) == at_first);
}

TEST_CASE("A designer gives a layout cases, asks for its light, and makes a puzzle or a build of it",
          "[circuits]") {
    Level level = sketch({4, 4}, {{"B1", Emitter{Color::Blue, Direction::Down}},
                                  {"A2", Emitter{}},
                                  {"B2", Shutter{}},
                                  {"D2", Mirror{Slope::Backslash}},
                                  {"D4", Receiver{}}});
    level = with_color_in_case(with_case_repeated(level, 0), parse_cell("B1"), 0, Color::None);
    level = with_receivers_as_lit(level);
    CHECK(level.board[parse_cell("D4")].optic == in_cases(Receiver{}, "red none"));
    CHECK(without_case(level, 1).board[parse_cell("B1")].optic ==
          Optic{Emitter{Color::Blue, Direction::Down}});
    CHECK(with_every_combination(with_color_in_case(level, parse_cell("A2"), 1, Color::None))
              .board[parse_cell("A2")]
              .optic == in_cases(Emitter{}, "none none red red"));

    const Level puzzle = std::get<Level>(make_puzzle(level, 1));
    CHECK(count_pieces(puzzle.tray) == 2);
    CHECK(solve(puzzle).solutions_at_par == 1);

    Editor editor{std::get<Level>(make_puzzle(level, 1, {}, {Hiding::AsBuild}))};
    CHECK((editor.level().is_build && count_pieces(editor.level().tray) == 4));
    editor.paint(parse_cell("A4"), {Brush::Layer::Terrain, {Terrain::Wall}});
    CHECK(cost(editor.level().solution) == 2);
    editor.paint(parse_cell("C2"), {Brush::Layer::Terrain, {Terrain::Wall}});
    CHECK(editor.level().solution.empty());
}

} // namespace
} // namespace refract::test
