#include "support/catch.hpp"
#include "support/tray_boards.hpp"

#include "refract/play/game/held_piece.hpp"
#include "refract/play/game/play_session.hpp"
#include "refract/words/sentences.hpp"

namespace refract::test {
namespace {

/// Red needs two mirrors and green one, so they share the one on D2.
Level two_faces() {
    Level level = with_tray(sketch({5, 3}, {{"D1", Receiver{Color::Green}},
                                            {"A2", Emitter{}},
                                            {"E2", Emitter{Color::Green, Direction::Left}},
                                            {"E3", Receiver{}}}),
                            {Mirror{}, Mirror{}});
    level.solution = parse_moves("place D2 backslash, place D3 backslash");
    return level;
}

struct Sitting {
    explicit Sitting(const Level& level, const PuzzleId& id = CustomLevel{})
        : session({id, "print", level}, PlayMode::Play, progress, tasks) {}

    std::string hint() {
        session.ask_for_hint();
        while (std::holds_alternative<Thinking>(session.message().value())) {
            tasks.run_waiting();
            session.advance({}, false);
        }
        return words::sentences_for(session.message().value(), session.game()).english();
    }

    void play(std::string_view moves) {
        for (const Move& move : parse_moves(moves)) {
            session.play(move);
        }
    }

    Progress progress;
    TaskQueue tasks;
    PlaySession session;
};

TEST_CASE("Hints climb from the pieces that are right to the next piece", "[play]") {
    Sitting sitting{two_faces()};
    sitting.play("place B1 slash, place D3 backslash");
    CHECK(sitting.hint() == "1 of your 2 pieces is right. The piece on B1 does not belong there.");
    CHECK(sitting.hint() == "Red alone needs 2 pieces. Green alone needs 1 piece. You have only 2.");
    CHECK(sitting.session.hints().next() == NextHint::Idea);
    CHECK(sitting.hint() == "One mirror must work with both its faces.");
    CHECK(sitting.hint() == "A mirror belongs on D2, as shown. Take the one from B1.");
    sitting.play("move B1 D2");
    CHECK(std::holds_alternative<KeyIdea>(sitting.session.hints().lasting().value()));
    CHECK(sitting.hint() == "1 of your 2 pieces is right. The piece on D2 faces the wrong way.");
    CHECK(sitting.hint() == "Turn the piece on D2.");
}

TEST_CASE("The hint after a piece puts it there, taking one that is astray if the tray is empty", "[play]") {
    Sitting sitting{two_faces()};
    sitting.play("place B1 slash, place C3 slash");
    const Board astray = sitting.session.game().state().board;
    sitting.session.notebook().toggle_mark({1, 0});
    for (int rung = 0; rung < 3; ++rung) {
        sitting.hint();
    }
    REQUIRE(sitting.hint() == "A mirror belongs on D2, as shown. Take the one from B1.");
    sitting.session.ask_for_hint();
    CHECK(placed_cells(two_faces(), sitting.session.game().state().board) ==
          std::vector<Cell>{{3, 1}, {2, 2}});
    SECTION("It is undone as one") {
        sitting.session.undo();
        CHECK(sitting.session.game().state().board == astray);
    }
    SECTION("The next piece follows at once") {
        CHECK(sitting.hint() == "A mirror belongs on D3, as shown. Take the one from C3.");
        sitting.session.ask_for_hint();
        CHECK(sitting.session.win().has_value());
        CHECK(sitting.session.game().moves() == 2);
    }
}

TEST_CASE("A hint with nothing true to say is skipped", "[play]") {
    Sitting sitting{with_tray(sketch({2, 2}, {{"A1", Emitter{}}, {"B2", Receiver{}}}), {Mirror{}})};
    CHECK(sitting.hint() == "A mirror belongs on B1, as shown.");
}

TEST_CASE("A level's own hint stands for its idea", "[play]") {
    Level level = two_faces();
    level.hint = "Look where the beams meet.";
    Sitting sitting{level};
    sitting.hint();
    CHECK(sitting.hint() == level.hint);
}

TEST_CASE("Where several boards win, hints follow the one that the player has begun", "[play]") {
    const PuzzleId id = parse_puzzle_id(GENERATE("custom/", "added/01"));
    Level level = with_tray(sketch({5, 3}, {{"A1", Emitter{}}, {"E1", Terrain::Wall}, {"E3", Receiver{}}}),
                            {Mirror{}, Mirror{}});
    level.solution = parse_moves("place B1 backslash, place B3 backslash");
    Sitting sitting{level, id};
    sitting.tasks.run_waiting();
    sitting.play("place C3 backslash");
    CHECK(sitting.hint() == "Your piece is where it belongs.");
    CHECK(sitting.hint() == "A mirror belongs on C1, as shown.");
}

TEST_CASE("No idea is said to be needed where several boards win", "[play]") {
    Sitting sitting{
        with_tray(sketch({3, 1}, {{"A1", Emitter{}}, {"C1", Receiver{Color::None}}}), {Mirror{}, Blocker{}})};
    CHECK(mentions(sitting.hint(), "belongs on B1"));
}

TEST_CASE("A hint says so if a tray level cannot be won", "[play]") {
    Sitting sitting{
        with_tray(sketch({2, 2}, {{"A1", Emitter{}}, {"B2", Receiver{Color::Blue}}}), {Mirror{}})};
    CHECK(sitting.hint() == "This level cannot be won.");
}

TEST_CASE("A piece that is moved and turned in one go is undone, redone and resumed as one", "[play]") {
    Sitting sitting{two_faces()};
    sitting.play("place B2 slash");
    const Board before = sitting.session.game().state().board;
    HeldPiece held{before[{1, 1}].optic, Cell{1, 1}, Cell{4, 1}};
    CHECK_FALSE(held.fits(before));
    CHECK(held.preview(before) == two_faces().board);
    held.over = Cell{3, 1};
    held.turn();
    sitting.session.play_together(held.putting_down(before));
    CHECK(sitting.session.game().state().board == held.preview(before));
    CHECK(sitting.session.game().moves() == 1);

    Game resumed{two_faces(), sitting.session.game().journal()};
    resumed.undo();
    CHECK(resumed.state().board == before);
    resumed = Game{two_faces(), resumed.journal()};
    resumed.redo();
    CHECK(resumed.state().board == held.preview(before));
    CHECK_FALSE(resumed.can_redo());
}

} // namespace
} // namespace refract::test
