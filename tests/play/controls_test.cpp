#include "support/catch.hpp"
#include "support/play_fixture.hpp"
#include "support/tray_boards.hpp"

#include "refract/play/controls/controls.hpp"

namespace refract::test {
namespace {

struct AtControls {
    explicit AtControls(const Puzzle& puzzle) : session(fixture.open_session(puzzle)) {}

    void hint() {
        controls.perform(Command::Hint);
        fixture.finish_tasks(session);
        static_cast<void>(controls.take_events());
    }

    PlayFixture fixture;
    PlaySession session;
    Controls controls{session, fixture.tasks};
};

/// One mirror from the tray wins, on B1.
Puzzle one_piece_puzzle() {
    return {CustomLevel{}, "one",
            with_tray(sketch({3, 2}, {{"A1", Emitter{}}, {"B2", Receiver{}}}), {Mirror{}})};
}

TEST_CASE("A hint that is read in the notes selects its piece for when they close", "[play]") {
    Puzzle room = small_puzzle();
    room.level.character = parse_cell("C1");
    AtControls player{room};
    player.controls.perform(Click{Command::Use, parse_cell("A3")});
    REQUIRE(player.controls.state().cursor == parse_cell("A3"));
    player.controls.perform(Command::OpenOrCloseNotes);
    // The first hint names the goal, and the second the piece.
    player.hint();
    player.hint();
    REQUIRE(player.session.hinted_cell() == parse_cell("B1"));
    CHECK(player.controls.state().in_mode<Noting>() != nullptr);
    player.controls.perform(Command::OpenOrCloseNotes);
    CHECK(player.controls.state().cursor == parse_cell("B1"));
}

TEST_CASE("A piece that is held over the board goes with the cursor to a hint", "[play]") {
    AtControls player{one_piece_puzzle()};
    player.controls.perform(TrayClick{as_stocked(Mirror{})});
    player.controls.perform(PointAt{parse_cell("C2")});
    player.hint();
    CHECK(std::get<Holding>(player.controls.state().mode).held.over == parse_cell("C2"));
    player.hint();
    CHECK(std::get<Holding>(player.controls.state().mode).held.over == parse_cell("B1"));
}

TEST_CASE("A drag goes on when its piece is changed for the next kind", "[play]") {
    AtControls player{one_piece_puzzle()};
    player.controls.perform(BeginDrag{as_stocked(Mirror{}).value()});
    player.controls.perform(PointAt{parse_cell("C2"), true});
    player.controls.perform(Command::TakeNextKind);
    player.controls.perform(EndDrag{});
    CHECK(player.session.game().state().board[parse_cell("C2")].holds<Mirror>());
}

TEST_CASE("A check of the placed pieces that was put away is not given again", "[play]") {
    AtControls player{one_piece_puzzle()};
    player.session.play(parse_move("place C2 slash"));
    player.hint();
    REQUIRE(said_by<PlacementCheck>(player.session));
    player.controls.perform(Command::Back);
    player.hint();
    CHECK(said_by<RouteStep>(player.session));
}

TEST_CASE("A tray's hints are planned anew when par has a new answer", "[play]") {
    // Either piece keeps the light away, on B1 or on C1.
    const Level level =
        with_tray(sketch({4, 1}, {{"A1", Emitter{}}, {"D1", Receiver{Color::None}}}), {Mirror{}, Blocker{}});
    TaskQueue tasks;
    const Game game{level};
    const Notebook notebook{game};
    // This win is not known to be a shortest one, and the next search replaces it.
    ParSearch par{level, Solution{.best_found = parse_moves("place B1 slash, place C1 blocker")}, tasks};
    Hints hints{game, notebook, par, tasks};
    while (!hints.take_step(0)) {
        tasks.run_waiting();
    }
    REQUIRE(hints.next() != NextHint::Other);
    par.restart(0);
    tasks.run_waiting();
    REQUIRE(par.poll());
    hints.follow_par();
    CHECK(hints.next() == NextHint::Other);
    CHECK_FALSE(hints.take_step(0));
}

} // namespace
} // namespace refract::test
