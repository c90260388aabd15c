#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/shipped.hpp"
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

TEST_CASE("Hints say where to look, give the reason, and then offer the piece", "[play]") {
    Sitting sitting{two_faces()};
    CHECK(sitting.hint() == "Think about how to bring green to D1.");
    CHECK(mentions(sitting.hint(), "What if green enters D1 from the left?"));
    CHECK(sitting.hint() ==
          "The only way left to bring green to D1 goes by D2. So D2 holds a mirror set to “\\”.");
    CHECK(sitting.hint() == "Place a mirror on D2, set to “\\”.");
    sitting.session.ask_for_hint();
    CHECK(sitting.hint() == "Think about how to bring red to E3.");
    CHECK(mentions(sitting.hint(), "So D3 holds"));
    sitting.hint();
    sitting.session.ask_for_hint();
    CHECK(sitting.session.win().has_value());
}

TEST_CASE("A wrong piece is shown to fail before it is taken back, though it is marked as certain",
          "[play]") {
    Sitting sitting{two_faces()};
    sitting.play("place B1 slash, place D3 backslash");
    sitting.session.notebook().toggle_mark({1, 0});
    CHECK(sitting.hint() == "1 of your 2 pieces is right. Look again at the piece on B1.");
    CHECK(mentions(sitting.hint(), "Suppose that B1 holds a mirror set to “/”."));
    CHECK(sitting.hint() == "Now the pieces that are left give no way to bring green to D1. So B1 cannot "
                            "hold a mirror set to “/”.");
    CHECK(sitting.hint() == "Take the piece off B1.");
    sitting.session.ask_for_hint();
    CHECK(placed_cells(two_faces(), sitting.session.game().state().board) == std::vector<Cell>{{3, 2}});
}

TEST_CASE("Hints that are followed tell a level's argument once, and win from any board", "[play]") {
    const Level level = shipped("lighthouse", GENERATE(19, 29, 64, 84));
    const auto reasons_heard = [&level](int random_moves) {
        Sitting sitting{level};
        Random random{static_cast<std::uint64_t>(random_moves)};
        const Board begun = after_random_moves(random, level, start_state(level), random_moves).board;
        sitting.session.play_together(tray_moves_between(level, level.board, begun));
        std::vector<std::string> heard;
        for (int presses = 0; presses < 300 && !sitting.session.win(); ++presses) {
            if (sitting.session.is_offering()) {
                sitting.session.ask_for_hint();
            } else if (const std::string text = sitting.hint(); sitting.session.is_reasoning()) {
                heard.push_back(text);
            }
        }
        REQUIRE(sitting.session.win());
        return heard;
    };
    Budget budget;
    CHECK(reasons_heard(0) ==
          mapped(argue_routes(level, {solved_board(level)}, budget),
                 [](const RouteStep& step) { return words::sentences_for(step).english(); }));
    CHECK(std::ranges::any_of(reasons_heard(6), [](const std::string& text) {
        return text.find("cannot hold") != std::string::npos;
    }));
}

TEST_CASE("With sockets too, a hint turns first to a mirror that the player has set wrong", "[play]") {
    const Level level = shipped("refract", 28);
    const Board goal = solved_board(level);
    const Light light = trace(level, goal);
    int mistakes = 0;
    for (const Cell cell : cells_of(level.board, Terrain::Socket)) {
        const Slope wrong = slope_of(goal[cell].optic) == Slope::Slash ? Slope::Backslash : Slope::Slash;
        if (light.is_lit(cell) && !level.board[cell].has_optic()) {
            Sitting sitting{level};
            sitting.session.play(Place{cell, wrong});
            sitting.hint();
            CHECK(sitting.session.hinted_cell() == cell);
            ++mistakes;
        }
    }
    CHECK(mistakes >= 2);
}

TEST_CASE("The idea is a level's own hint, or else that of its only win", "[play]") {
    Level level = two_faces();
    level.hint = GENERATE("", "Look where the beams meet.");
    Sitting sitting{level};
    sitting.hint();
    CHECK(words::sentence_for(sitting.session.idea().value(), level).english() ==
          (level.hint.empty() ? "One mirror must work with both its faces." : level.hint));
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
    sitting.hint();
    CHECK(mentions(sitting.hint(), "So C1 holds a mirror"));
}

TEST_CASE("No idea is said to be needed where several boards win", "[play]") {
    Sitting sitting{
        with_tray(sketch({3, 1}, {{"A1", Emitter{}}, {"C1", Receiver{Color::None}}}), {Mirror{}, Blocker{}})};
    sitting.hint();
    CHECK_FALSE(sitting.session.idea());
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
