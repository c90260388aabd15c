#include "support/catch.hpp"
#include "support/play_fixture.hpp"
#include "support/random_levels.hpp"

#include "refract/io/save.hpp"
#include "refract/play/controls/controls.hpp"
#include "refract/play/progress/merge.hpp"

namespace refract::test {
namespace {

TEST_CASE("A mark suits its cell, and none touches the light or the count", "[notes]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(small_puzzle());
    Notebook& notebook = session.notebook();
    CHECK_FALSE(notebook.can_mark(parse_cell("A1")));
    notebook.toggle_mark(parse_cell("A3"));
    notebook.toggle_mark(parse_cell("B1"));
    CHECK(notebook.mark_on(parse_cell("A3")) == Mark::StaysEmpty);
    CHECK(notebook.mark_on(parse_cell("B1")) == Mark::Certain);

    std::vector<std::optional<Mark>> trials;
    for (const char* const cell : {"A3", "A3", "A3", "B1", "B1", "B1"}) {
        notebook.cycle_trial(parse_cell(cell));
        trials.push_back(notebook.mark_on(parse_cell(cell)));
    }
    CHECK(trials ==
          decltype(trials){
              Mark::TrialSlash, Mark::TrialBackslash, {}, Mark::TrialBackslash, {}, Mark::TrialBackslash});
    CHECK(slope_of(notebook.with_trials()[parse_cell("B1")].optic) == Slope::Backslash);
    CHECK(session.game().state() == start_state(session.game().level()));
    CHECK_FALSE(session.game().can_undo());
}

TEST_CASE("A certain piece is guarded against every move", "[notes]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(small_puzzle());
    play_all(session, "place A3 slash");
    session.notebook().toggle_mark(parse_cell("A3"));
    for (const char* const move : {"turn A3", "remove A3"}) {
        play_all(session, move);
        CHECK(said_by<CertainPiece>(session));
    }
    CHECK(session.game().journal().steps == JournalSteps{"place A3 slash"});
}

TEST_CASE("A certain mark lapses as the game goes back, and returns only if that is taken back", "[notes]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(small_puzzle());
    const Cell cell = parse_cell("A3");
    play_all(session, "place A3 slash");
    session.notebook().toggle_mark(cell);
    session.restart();
    CHECK(session.notebook().markup() == Markup{});
    session.undo();
    CHECK(session.notebook().is_certain(cell));
    session.undo();
    session.redo();
    CHECK(session.notebook().is_certain(cell));

    session.notebook().toggle_mark(cell);
    session.undo();
    session.redo();
    CHECK_FALSE(session.notebook().is_certain(cell));

    session.notebook().toggle_mark(cell);
    session.undo();
    play_all(session, "place A3 slash");
    CHECK_FALSE(session.notebook().is_certain(cell));
}

TEST_CASE("A certain barrel is not pushed", "[notes]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(shipped_puzzle("dungeon", 8));
    session.notebook().toggle_mark(parse_cell("G3"));
    session.play_one_by_one(parse_moves("walk down, walk left"));
    session.finish_queued_moves();
    CHECK(said_by<CertainPiece>(session));
    CHECK(session.game().moves() == 0);
}

TEST_CASE("Strokes mix their colors, and a gesture is undone as one", "[notes]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(small_puzzle());
    Notebook& notebook = session.notebook();
    const Stroke first{{0, 1}, {0, 2}};
    notebook.draw(first, Color::Green);
    notebook.begin_gesture();
    notebook.draw({{0, 2}, {0, 1}}, Color::Blue);
    notebook.draw({{0, 2}, {1, 2}}, Color::Blue);
    notebook.end_gesture();
    CHECK(notebook.markup().strokes.at(first) == Color::Cyan);
    notebook.clear();
    notebook.undo();
    notebook.undo();
    CHECK(notebook.markup().strokes == std::map<Stroke, Color>{{first, Color::Green}});
    CHECK(notebook.color_at({0, 2}) == Color::Green);
    CHECK(notebook.color_at(parse_cell("B2")) == Color::Red);
}

TEST_CASE("A checkpoint brings back its position and count, whatever was done since", "[notes]") {
    Random random{21};
    int returns = 0;
    for (int round = 0; round < 150; ++round) {
        PlayFixture fixture;
        const Level level =
            random_level(random, round % 3 == 0 ? Features{.tray = true} : Features{true, round % 3 == 1});
        PlaySession session = fixture.open_session({CustomLevel{}, "random", level});
        const auto wander = [&] {
            for (int step = random.between(1, 8); step > 0; --step) {
                const std::vector<Move> moves = legal_moves(level, session.game().state());
                const int roll = random.below(10);
                // A won level is not restarted here, because that starts afresh, without its checkpoints.
                if (roll == 0 && !session.win()) {
                    session.restart();
                } else if (roll < 3 || moves.empty()) {
                    session.undo();
                } else if (roll == 3) {
                    session.advance(PlaySession::Seconds{3600}, true);
                } else {
                    session.play(random.pick(moves));
                }
            }
        };
        wander();
        session.notebook().toggle_checkpoint();
        const auto position = [&session] {
            return std::pair{session.game().state(), session.game().moves()};
        };
        const auto kept = position();
        wander();
        returns += position() != kept ? 1 : 0;
        session.go_to_checkpoint(0);
        CAPTURE(round);
        CHECK(position() == kept);
        CHECK(Game{level, session.game().journal()}.state() == kept.first);
    }
    CHECK(returns > 75);
}

TEST_CASE("Going to a checkpoint picks the newest other one, and the try stays within reach", "[notes]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(small_puzzle());
    Controls controls{session, fixture.tasks};
    controls.perform(Command::ReturnToCheckpoint);
    CHECK(said_by<CommandRefusal>(session) == CommandRefusal::NoCheckpoint);
    session.notebook().toggle_checkpoint();
    controls.perform(Command::ReturnToCheckpoint);
    CHECK(said_by<CommandRefusal>(session) == CommandRefusal::AtOnlyCheckpoint);
    play_all(session, "place A3 slash");
    session.notebook().toggle_checkpoint();
    play_all(session, "remove A3, place A3 backslash");
    std::vector<int> counts;
    for (int press = 0; press < 2; ++press) {
        controls.perform(Command::ReturnToCheckpoint);
        counts.push_back(session.game().moves());
    }
    CHECK(counts == std::vector{1, 0});
    CHECK(session.game().journal().undone == 3);
}

TEST_CASE("Notes are kept with the game, through a restart and the save, until the win", "[notes]") {
    PlayFixture fixture;
    Notes written;
    {
        PlaySession first = fixture.open_session(small_puzzle());
        play_all(first, "place A3 slash");
        first.notebook().toggle_checkpoint();
        first.notebook().toggle_mark(parse_cell("C1"));
        first.notebook().draw({{1, 1}, {2, 1}}, Color::Red);
        first.restart();
        first.store_journal();
        written = first.notebook().notes();
    }
    fixture.progress = parse_save(write_save({fixture.progress, {}})).data.progress;
    CHECK(fixture.progress.is_in_progress("small"));
    PlaySession session = fixture.open_session(small_puzzle());
    CHECK(session.notebook().notes() == written);
    session.go_to_checkpoint(0);
    CHECK(session.game().moves() == 1);
    play_all(session, "turn B1");
    session.store_journal();
    CHECK(fixture.progress.notes.empty());
}

TEST_CASE("Saved notes that do not fit the level are left out", "[notes]") {
    PlayFixture fixture;
    fixture.progress.notes["small"] = {
        {{{{9, 9}, Mark::StaysEmpty}, {{0, 0}, Mark::Certain}}, {{Stroke{{2, 2}, {3, 2}}, Color::Red}}},
        {{"turn Z9"}, {"place A3 slash"}}};
    const PlaySession session = fixture.open_session(small_puzzle());
    CHECK(session.notebook().markup().strokes.empty());
    CHECK_FALSE(session.notebook().mark_on({0, 0}));
    CHECK(session.notebook().checkpoints().size() == 1);
}

TEST_CASE("Two copies of the game keep each other's notes, and each other's memory of help", "[notes]") {
    const Progress mine{.notes = {{"a", {{{{{0, 0}, Mark::StaysEmpty}}}, {{"turn A1"}}}}}, .helped = {"a"}};
    const Progress theirs{.notes = {{"a", {{{{{1, 0}, Mark::Certain}}}, {{"turn B1"}}}}}, .helped = {"b"}};
    const Progress both = merge_changes({}, mine, theirs);
    CHECK(both.notes.at("a").markup.marks.size() == 2);
    CHECK(both.notes.at("a").checkpoints == std::vector<JournalSteps>{{"turn B1"}, {"turn A1"}});
    CHECK(both.helped == std::set<std::string>{"a", "b"});

    Progress reset = both;
    reset.reset();
    CHECK(merge_changes(both, both, reset) == reset);
}

TEST_CASE("Notes do not come back when a level that is won is tried again", "[notes]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(small_puzzle());
    session.notebook().toggle_mark(parse_cell("C1"));
    play_all(session, "turn B1");
    session.restart();
    session.store_journal();
    CHECK_FALSE(fixture.progress.is_in_progress("small"));
}

TEST_CASE("Notes that another copy has erased stay erased, though its move lapses a mark here", "[notes]") {
    PlayFixture fixture;
    PlaySession here = fixture.open_session(small_puzzle());
    play_all(here, "place A3 slash");
    here.notebook().toggle_mark(parse_cell("A3"));
    here.notebook().toggle_mark(parse_cell("C1"));
    here.store_journal();

    PlaySession there = fixture.open_session(small_puzzle());
    there.notebook().clear();
    play_all(there, "remove A3");
    there.store_journal();
    here.follow_progress();
    CHECK(here.notebook().markup() == Markup{});
}

TEST_CASE("Help on a board counts for the Daily that has it", "[notes]") {
    Progress progress;
    const Puzzle daily{parse_puzzle_id("daily/2027-01-01"), "daily-small", small_puzzle().level};
    progress.record_help(small_puzzle());
    progress.record_win(daily, 1);
    CHECK_FALSE(progress.is_unaided(daily));
}

TEST_CASE("A trial goes when a mirror of the other slope is placed on it", "[notes]") {
    Game game{sketch({3, 3}, {{"B2", Terrain::Socket}})};
    Notebook notebook{game};
    notebook.open({.markup = {.marks = {{Cell{1, 1}, Mark::TrialSlash}}}});
    REQUIRE(notebook.mark_on({1, 1}) == Mark::TrialSlash);
    static_cast<void>(game.play(parse_move("place B2 backslash")));
    notebook.follow_game();
    CHECK(notebook.markup().marks.empty());
}

} // namespace
} // namespace refract::test
