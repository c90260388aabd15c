#include "support/catch.hpp"
#include "support/hard_levels.hpp"
#include "support/play_fixture.hpp"

#include "refract/play/game/walking.hpp"

namespace refract::test {
namespace {

using Seconds = PlaySession::Seconds;

TEST_CASE("Par is a campaign's stored solution, and otherwise the solver's answer", "[play]") {
    PlayFixture fixture;
    CHECK(fixture.open_session(small_puzzle(CampaignLevel{"own", 1})).par() == 1);

    Puzzle boastful = small_puzzle();
    boastful.level.solution = parse_moves("turn B1, turn B1, turn B1");
    Puzzle bare = small_puzzle(CampaignLevel{"own", 2});
    bare.level.solution.clear();
    for (const Puzzle& puzzle : {boastful, bare}) {
        PlaySession session = fixture.open_session(puzzle);
        CHECK_FALSE(session.par());
        fixture.finish_tasks(session);
        CHECK(session.par() == 1);
    }
}

TEST_CASE("A win is a record only if it is the first or the shortest, and ends the game", "[play]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(small_puzzle(CampaignLevel{"own", 1}));
    play_all(session, "place A3 slash, turn B1, remove A3");
    CHECK(session.game().moves() == 2);
    CHECK(session.win().value().is_record);

    session.restart();
    CHECK_FALSE(session.win());
    play_all(session, "turn B1");
    CHECK(session.win().value().old_best == 2);

    session.undo();
    play_all(session, "place A3 slash, turn B1");
    session.store_journal();
    CHECK_FALSE(session.win().value().is_record);
    CHECK(session.best() == 1);
    CHECK(fixture.progress.unfinished.empty());
}

TEST_CASE("A game is resumed, unless it no longer fits or is a trial", "[play]") {
    PlayFixture fixture;
    PlaySession first = fixture.open_session(small_puzzle());
    play_all(first, "place A3 slash");
    first.store_journal();
    CHECK(fixture.open_session(small_puzzle()).game().moves() == 1);

    const Progress before = fixture.progress;
    PlaySession trial = fixture.open_session(small_puzzle(), PlayMode::Trial);
    play_all(trial, "turn B1");
    trial.store_journal();
    CHECK(trial.game().moves() == 1);
    CHECK(fixture.progress == before);

    fixture.progress.unfinished.at("small").steps = {"turn A1"};
    const PlaySession afresh = fixture.open_session(small_puzzle());
    CHECK(mentions(afresh.resume_fault().value_or(""), "turn A1"));
    CHECK(afresh.game().moves() == 0);
}

TEST_CASE("A hint is thought about, then explained, and is dropped when the board changes", "[play]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(small_puzzle(CampaignLevel{"own", 1}));
    session.ask_for_hint();
    CHECK(said_by<Thinking>(session));
    fixture.finish_tasks(session);
    CHECK(session.hinted_cell() == parse_cell("B1"));
    session.ask_for_hint();
    CHECK(said_by<Deduction>(session).value().flaw.value().rule == Rule::Starves);
    CHECK(session.game().moves() == 0);

    play_all(session, "place A3 slash, remove A3");
    session.ask_for_hint();
    play_all(session, "place A3 slash");
    fixture.finish_tasks(session);
    CHECK_FALSE(session.message());
}

TEST_CASE("What cannot be done is said, and is news just once", "[play]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(small_puzzle());
    play_all(session, "turn C3");
    CHECK(said_by<RefusalReason>(session) == RefusalReason::NotTurnable);
    session.redo();
    CHECK(said_by<CommandRefusal>(session) == CommandRefusal::NothingToRedo);
    CHECK_FALSE(session.to_watch());
    CHECK(said_by<CommandRefusal>(session) == CommandRefusal::StillSearching);
    CHECK(session.take_events().size() == 3);
    CHECK(session.take_events().empty());
}

TEST_CASE("A first win is unaided unless a hint came before it, whatever was restarted since", "[play]") {
    PlayFixture fixture;
    const Puzzle puzzle = small_puzzle(CampaignLevel{"own", 1});
    const bool takes_hint = GENERATE(false, true);
    {
        PlaySession first = fixture.open_session(puzzle);
        play_all(first, "place A3 slash, turn C3");
        if (takes_hint) {
            fixture.hint(first);
        }
        first.restart();
        first.store_journal();
    }
    PlaySession session = fixture.open_session(puzzle);
    play_all(session, "place A3 slash, turn B1");
    CHECK(session.win().value().is_unaided == !takes_hint);

    // Neither a later hint nor a better record changes it.
    session.restart();
    fixture.hint(session);
    play_all(session, "turn B1");
    CHECK(session.win().value().is_record);
    CHECK_FALSE(session.win().value().is_unaided);
    CHECK(fixture.progress.is_unaided(puzzle) == !takes_hint);
}

TEST_CASE("A record from before there was a mark does not gain one by a replay", "[play]") {
    PlayFixture fixture;
    fixture.progress.records["small"] = {CampaignLevel{"own", 1}, 5};
    PlaySession session = fixture.open_session(small_puzzle(CampaignLevel{"own", 1}));
    play_all(session, "turn B1");
    CHECK(fixture.progress.records.at("small") == Record{CampaignLevel{"own", 1}, 1, false});
}

TEST_CASE("A blocked move names what is in its way", "[play]") {
    Level level = sketch({4, 3}, {{"B1", Tile{.carrier = Carrier::Barrel}},
                                  {"C1", Terrain::OneWayRight},
                                  {"A2", Terrain::Pane},
                                  {"C3", Tile{.carrier = Carrier::Cart}},
                                  {"B3", Tile{.item = Item::Enemy}},
                                  {"D1", Terrain::Collector}});
    level.character = Cell{0, 0};
    PlayFixture fixture;
    PlaySession session = fixture.open_session({CustomLevel{}, "room", level});
    const auto refusal_at = [&session](std::string_view move) {
        play_all(session, move);
        return words::sentences_for(session.message().value(), session.game()).english();
    };
    CHECK(refusal_at("walk right") == "The one-way on C1 stops the barrel.");
    CHECK(refusal_at("walk down") == "The way is blocked at A2. Pane: stops you, but not the light.");
    CHECK(refusal_at("drive C3 left") == "The sentinel on B3 stops the cart.");
    CHECK(refusal_at("walk up") == "The way is blocked.");
}

TEST_CASE("The one door on the way to a far cell is found", "[play]") {
    Level level = sketch({5, 1}, {{"C1", Terrain::Lock1}, {"E1", Terrain::Collector}});
    level.character = Cell{0, 0};
    CHECK(obstacle_before(level, start_state(level), {4, 0}) == Obstacle{{2, 0}});
    level.board[{3, 0}].terrain = Terrain::Wall;
    CHECK_FALSE(obstacle_before(level, start_state(level), {4, 0}));
}

TEST_CASE("Drift comes only while the clock runs, and a hint under way starts again", "[play]") {
    PlayFixture fixture;
    Puzzle puzzle = small_puzzle(CampaignLevel{"own", 1});
    puzzle.level.drift_period = std::chrono::seconds{2};
    PlaySession session = fixture.open_session(puzzle);
    session.advance(Seconds{5}, false);
    CHECK_FALSE(session.countdown());
    CHECK(session.take_events().empty());

    session.ask_for_hint();
    session.advance(Seconds{1.5F}, true);
    CHECK(session.countdown() == std::chrono::milliseconds{500});
    session.advance(Seconds{0.5F}, true);
    CHECK(session.game().journal().steps == std::vector<std::string>{"drift"});
    CHECK(said_by<Thinking>(session));
    session.advance(Seconds{5}, true);
    CHECK(session.game().journal().steps.size() == 1);
    fixture.finish_tasks(session);
    CHECK(session.hinted_cell().has_value());
    CHECK_FALSE(session.countdown());
}

TEST_CASE("A level with no win is said to have none, whatever has been played", "[play]") {
    PlayFixture fixture;
    Puzzle puzzle = small_puzzle();
    puzzle.level.board[{1, 1}].optic = Receiver{Color::Blue};
    PlaySession session = fixture.open_session(puzzle);
    play_all(session, GENERATE("", "turn B1"));
    session.ask_for_hint();
    fixture.finish_tasks(session);
    CHECK(said_by<CommandRefusal>(session) == CommandRefusal::Unwinnable);
}

TEST_CASE("A search can be stopped, and asked to go on", "[play]") {
    PlayFixture fixture;
    Puzzle puzzle = small_puzzle();
    puzzle.level.solution = parse_moves("turn B1, turn B1, turn B1");
    PlaySession session = fixture.open_session(puzzle);
    const TaskResources::Seconds first_time = session.search().value().time;
    session.stop_searching();
    fixture.finish_tasks(session);
    CHECK_FALSE(session.par().has_value());
    CHECK(session.shortest()->best_cost() == 3);
    REQUIRE(session.can_search_longer());

    session.search_longer();
    CHECK(session.search().value().time == 2 * first_time);
    fixture.finish_tasks(session);
    CHECK(session.par() == 1);
    CHECK_FALSE(session.can_search_longer());
}

TEST_CASE("Where par is out of reach, hints follow the best win without a search, also after a stroll",
          "[play]") {
    PlayFixture fixture;
    const Level level = long_haul_won();
    PlaySession session = fixture.open_session({CustomLevel{}, "haul", level});
    session.stop_searching();
    fixture.finish_tasks(session);
    // A search that starts now is out of time at once, and finds nothing.
    fixture.tasks.resources().default_time_limit = {};
    const auto ask_for_step = [&] {
        session.ask_for_hint();
        fixture.finish_tasks(session);
        if (said_by<Milestone>(session)) {
            session.ask_for_hint();
        }
    };
    play_all(session, "walk left, walk left");
    ask_for_step();
    CHECK(said_by<CellHint>(session).value().kind == CellHint::Kind::Go);
    play_all(session, "walk right, walk right");
    for (std::span<const Move> rest = level.solution; !rest.empty(); rest = rest.subspan(1)) {
        ask_for_step();
        REQUIRE(said_by<CellHint>(session).value().cell.has_value());
        if (const std::optional<Cell> cell = cell_of(rest.front())) {
            CHECK(session.hinted_cell() == cell);
        }
        session.play(rest.front());
    }
    CHECK(session.win().has_value());
    CHECK_FALSE(session.is_searching());
}

} // namespace
} // namespace refract::test
