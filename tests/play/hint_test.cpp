#include "support/catch.hpp"
#include "support/play_fixture.hpp"
#include "support/random_levels.hpp"

#include "refract/core/random.hpp"
#include "refract/generate/puzzles.hpp"
#include "refract/words/labels.hpp"

namespace refract::test {
namespace {

std::optional<CellHint> hint_after(const Level& level, std::string_view moves) {
    const State state = after(level, moves);
    return hint_from(level, state, solve(level, state).moves);
}

TEST_CASE("From any position, some move on the hinted cell brings the win one move nearer", "[play]") {
    Random random{9};
    for (int round = 0; round < 90; ++round) {
        const Level level = shipped("refract", round % 30 + 1);
        State state = start_state(level);
        for (int step = random.below(12); step > 0; --step) {
            state = std::get<Outcome>(apply_move(level, state, random.pick(legal_moves(level, state)))).state;
        }
        const Solution best = solve(level, state);
        const CellHint hint = hint_from(level, state, best.moves).value();
        const auto helps = [&](const Move& move) {
            return cell_of(move) == hint.cell &&
                   solve(level, std::get<Outcome>(apply_move(level, state, move)).state).par() ==
                       best.par() - 1;
        };
        CAPTURE(round);
        CHECK((is_solved(level, state) ? hint.kind == CellHint::Kind::AlreadyWon
                                       : std::ranges::any_of(legal_moves(level, state), helps)));
    }
}

TEST_CASE("No hint is worked out by the thread that asks for it", "[play]") {
    const auto [campaign, number] = GENERATE(std::pair{"refract", 15}, std::pair{"lighthouse", 40},
                                             std::pair{"drift", 12}, std::pair{"dungeon", 8});
    PlayFixture fixture;
    PlaySession session = fixture.open_session(shipped_puzzle(campaign, number));
    // The table's queue has no threads, so whatever waits in it stays undone.
    for (int asked = 0; asked < 3; ++asked) {
        session.ask_for_hint();
        session.advance({}, false);
        CHECK(said_by<Thinking>(session));
    }
    fixture.finish_tasks(session);
    CHECK(session.is_helping());
}

TEST_CASE("A hint that was put away is shown again before the next", "[play]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(shipped_puzzle("refract", 15));
    int repeated = 0;
    for (std::string before; !session.is_offering(); ++repeated) {
        const std::string said = fixture.hint(session);
        REQUIRE(said != std::exchange(before, said));
        session.dismiss_message();
        REQUIRE(fixture.hint(session) == said);
    }
    CHECK(repeated >= 3);
    CHECK(session.game().moves() == 0);
}

TEST_CASE("A hint points to a piece or a place to go, and a wait has none", "[play]") {
    Level level = sketch(
        {3, 3},
        {{"A1", Emitter{}}, {"B1", Terrain::Socket}, {"B3", Mirror{.drifts = true}}, {"C3", Receiver{}}});
    level.drift_period = std::chrono::seconds{5};
    CHECK_FALSE(hint_after(level, ""));
    CHECK(hint_after(level, "wait") == CellHint{CellHint::Kind::Look, Cell{1, 0}});

    Level room = sketch({5, 2}, {{"A2", Terrain::Collector},
                                 {"D1", Terrain::Generator},
                                 {"C2", Tile{.carrier = Carrier::Barrel, .optic = Mirror{}}}});
    room.character = Cell{0, 0};
    CHECK(hint_after(room, "") == CellHint{CellHint::Kind::Go, Cell{1, 1}});
    CHECK(hint_after(room, "walk right, walk down") == CellHint{CellHint::Kind::Go, Cell{2, 1}});
}

/// Asks for hints and nothing else until the level is won, and returns all that was said.
std::vector<std::string> follow_hints(PlayFixture& fixture, PlaySession& session) {
    std::vector<std::string> said;
    while (!session.win()) {
        REQUIRE(said.size() < 400);
        said.push_back(fixture.hint(session));
    }
    return said;
}

TEST_CASE("Hints alone lead to a win at par, and never say one thing twice in a row", "[play]") {
    std::vector<Puzzle> puzzles;
    for (const auto& [campaign, count] :
         {std::pair{"refract", 30}, std::pair{"drift", 12}, std::pair{"dungeon", 8}}) {
        for (int number = 1; number <= count; ++number) {
            puzzles.push_back(shipped_puzzle(campaign, number));
        }
    }
    puzzles.push_back(
        {parse_puzzle_id("endless/expert/6"), "expert", generate_endless(Difficulty::Expert, 6)});
    for (const Puzzle& puzzle : puzzles) {
        CAPTURE(id_text(puzzle.id));
        PlayFixture fixture;
        PlaySession session = fixture.open_session(puzzle);
        const std::vector<std::string> said = follow_hints(fixture, session);
        CHECK(session.game().moves() == puzzle.par());
        CHECK(std::ranges::adjacent_find(said) == said.end());
        CHECK(std::ranges::none_of(
            said, [](const std::string& text) { return mentions(text, "No short argument"); }));
    }
}

TEST_CASE("An argument starts from the player's marks, if they are right", "[play]") {
    const auto argument_with_mark_on = [](std::string_view cell) {
        PlayFixture fixture;
        PlaySession session = fixture.open_session(shipped_puzzle("refract", 15));
        play_all(session, "place E6 slash, place B6 backslash");
        session.notebook().toggle_mark(parse_cell(cell));
        return join_sentences(mapped(follow_hints(fixture, session), untranslated)).english();
    };
    const std::string right = argument_with_mark_on("E4");
    CHECK(mentions(right, "Start from what is settled. E4 stays empty."));
    CHECK_FALSE(mentions(right, "What if E4"));

    // D4 has to turn, so it is not certain at all.
    const std::string wrong = argument_with_mark_on("D4");
    CHECK(mentions(wrong, "So E4 must stay empty. What if D4"));
}

TEST_CASE("A refusal between two hints does not lose the place in the argument", "[play]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(small_puzzle(CampaignLevel{"own", 1}));
    CHECK(fixture.hint(session) == "Hint: look at B1.");
    session.redo();
    CHECK(fixture.hint(session).starts_with("What if B1"));
    CHECK(fixture.hint(session) == "Turn B1.");
    session.redo();
    CHECK(fixture.hint(session) == "Turn B1.");
    CHECK(session.game().moves() == 0);
}

TEST_CASE("In a room the goal comes before the step, and only while it is new", "[play]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(shipped_puzzle("dungeon", 8));
    CHECK(fixture.hint(session) == "The barrel from G3 must reach E2.");
    CHECK(fixture.hint(session).starts_with("Hint: head for"));
    play_all(session, "walk down");
    CHECK(fixture.hint(session).starts_with("Hint: head for"));
    session.restart();
    CHECK(fixture.hint(session) == "The barrel from G3 must reach E2.");
}

TEST_CASE("The clock runs while a hint says to wait", "[play]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(shipped_puzzle("drift", 18));
    session.play(Wait{});
    session.advance({}, true);
    CHECK(fixture.hint(session) == "A drift must pass, so that C1 turns.");
    CHECK_FALSE(session.countdown());
    CHECK(fixture.hint(session) == "Wait for the drift.");
    session.advance({}, true);
    CHECK(session.countdown());
}

TEST_CASE("A lost position counts the fewest undos that save it, and the next hint makes them", "[play]") {
    Random random{12};
    int lost_games = 0;
    for (int round = 0; round < 24; ++round) {
        PlayFixture fixture;
        PlaySession session = fixture.open_session(shipped_puzzle("dungeon", round % 2 == 0 ? 2 : 8));
        const Level& level = session.game().level();
        for (int step = 0; step < 60 && !session.win(); ++step) {
            session.play(random.pick(legal_moves(level, session.game().state())));
        }
        fixture.hint(session);
        if (const std::optional<DeadEnd> lost = said_by<DeadEnd>(session)) {
            ++lost_games;
            const int moves = session.game().moves();
            session.ask_for_hint();
            CHECK(session.game().moves() == moves - lost->undos);
            CHECK(solve(level, session.game().state()).status == SolveStatus::Solved);
            session.redo();
            CHECK(solve(level, session.game().state()).status == SolveStatus::Unsolvable);
        }
    }
    CHECK(lost_games >= 3);
}

} // namespace
} // namespace refract::test
