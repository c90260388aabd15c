#include "support/catch.hpp"
#include "support/play_fixture.hpp"
#include "support/random_levels.hpp"

#include "refract/play/game/shortening.hpp"

namespace refract::test {
namespace {

/// Moves, drifts, restarts and undos at random.
Game wander(Random& random, const Level& level, int steps) {
    Game game{level};
    for (; steps > 0; --steps) {
        const std::vector<Move> moves = legal_moves(level, game.state());
        if (moves.empty() || random.one_in(120)) {
            game.restart();
        } else if (random.one_in(8)) {
            game.advance(std::chrono::hours{2});
        } else {
            const bool is_joined = game.count_steps() > 0 && random.one_in(9);
            game.play(random.pick(moves), is_joined ? Game::Joining::Joined : Game::Joining::Apart);
        }
    }
    for (int undos = random.below(4); undos > 0 && game.can_undo(); --undos) {
        game.undo();
    }
    return game;
}

TEST_CASE("A shortened game has the same position, count, redo and recent undo", "[play]") {
    constexpr std::size_t most = 60;
    Random random{400};
    int much_shorter = 0;
    for (int round = 0; round < 120; ++round) {
        const Features features = round % 4 == 0
                                      ? Features{.dividers = true, .tray = true}
                                      : Features{.drift = round % 2 == 1, .dungeon = round % 3 == 0};
        const Level level = random_level(random, features);
        Game whole = wander(random, level, 300);
        // Twice, since a long game meets its own shortened start again.
        const Journal journal = shortened(level, shortened(level, whole.journal(), 2 * most), most);
        much_shorter += journal.steps.size() <= most ? 1 : 0;
        Game game{level, journal};
        CAPTURE(round);
        REQUIRE(Game{level, game.journal()}.moves() == game.moves());
        for (int undos = 0; undos < 3; ++undos) {
            REQUIRE((game.state() == whole.state() && game.moves() == whole.moves()));
            game.undo();
            whole.undo();
        }
        while (whole.can_redo()) {
            whole.redo();
            REQUIRE(game.can_redo());
            game.redo();
        }
        REQUIRE((game.state() == whole.state() && game.moves() == whole.moves() && !game.can_redo()));
    }
    CHECK(much_shorter > 80);
}

TEST_CASE("The step past the limit keeps the board, the count, the notes and the checkpoint", "[play]") {
    PlayFixture fixture;
    JournalSteps& steps = fixture.progress.unfinished["small"].steps;
    steps.assign(most_journal_steps, "turn A3");
    steps.front() = "place A3 slash";
    PlaySession session = fixture.open_session(small_puzzle());
    session.notebook().toggle_checkpoint();
    session.notebook().toggle_mark({2, 0});
    play_all(session, "turn A3");
    const State position = session.game().state();
    session.store_journal();
    CHECK(fixture.progress.unfinished.at("small").steps.size() < most_journal_steps * 2 / 3);

    PlaySession resumed = fixture.open_session(small_puzzle());
    CHECK(resumed.game().state() == position);
    CHECK(resumed.game().moves() == 400'001);
    CHECK(resumed.notebook().mark_on({2, 0}) == Mark::StaysEmpty);
    resumed.go_to_checkpoint(0);
    CHECK(resumed.game().moves() == 400'000);
    CHECK(resumed.notebook().is_at_checkpoint());
}

TEST_CASE("One checkpoint too many is refused, and costs none of the others", "[play]") {
    PlayFixture fixture;
    PlaySession session = fixture.open_session(small_puzzle());
    play_all(session, "place A3 slash");
    for (std::size_t count = 0; count < most_checkpoints; ++count) {
        REQUIRE(session.notebook().can_toggle_checkpoint());
        session.notebook().toggle_checkpoint();
        play_all(session, count % 2 == 0 ? "remove A3" : "place A3 slash");
    }
    const Notes before = session.notebook().notes();
    CHECK_FALSE(session.notebook().can_toggle_checkpoint());
    CHECK(session.notebook().notes() == before);
}

TEST_CASE("Undoing past a Retry brings the notes back, also after a break", "[play]") {
    PlayFixture fixture;
    std::optional<PlaySession> session;
    const auto sit_down = [&] {
        session.emplace(small_puzzle(), PlayMode::Play, fixture.progress, fixture.tasks);
    };
    sit_down();
    session->notebook().toggle_mark({2, 0});
    session->notebook().toggle_checkpoint();
    const Notes notes = session->notebook().notes();
    play_all(*session, "turn B1");
    session->restart();
    CHECK(session->notebook().notes() == Notes{});
    session->store_journal();
    if (GENERATE(false, true)) {
        sit_down();
    }
    session->undo();
    session->undo();
    CHECK(session->notebook().notes() == notes);
    session->store_journal();
    CHECK(fixture.progress.notes == std::map<std::string, Notes>{{"small", notes}});
}

} // namespace
} // namespace refract::test
