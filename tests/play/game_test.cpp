#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/sketch.hpp"

#include "refract/play/game/game.hpp"
#include "refract/play/progress/progress.hpp"

namespace refract::test {
namespace {

using namespace std::chrono_literals;

Level drifting_level() {
    Level level = sketch(
        {3, 3},
        {{"A1", Emitter{}}, {"B1", Terrain::Socket}, {"C3", Prism{.drifts = true}}, {"A3", Receiver{}}});
    level.drift_period = 5s;
    return level;
}

TEST_CASE("Undo retraces any run of random moves and restarts, and redo repeats it", "[play]") {
    Random random{5};
    for (int round = 0; round < 120; ++round) {
        Game game{random_level(random, {round % 2 == 0, round % 3 == 0})};
        std::vector<std::pair<State, int>> trail{{game.state(), 0}};
        for (int step = 0; step < 25; ++step) {
            const std::vector<Move> moves = legal_moves(game.level(), game.state());
            if (moves.empty() || random.one_in(12)) {
                game.restart();
                trail.emplace_back(start_state(game.level()), 0);
            } else {
                const Move move = random.pick(moves);
                game.play(move);
                trail.emplace_back(game.state(), trail.back().second + cost(move));
            }
        }
        CAPTURE(round);
        for (std::size_t index = trail.size() - 1; index > 0; --index) {
            game.undo();
            REQUIRE((std::pair{game.state(), game.moves()} == trail[index - 1]));
        }
        REQUIRE_FALSE(game.can_undo());
        while (game.can_redo()) {
            game.redo();
        }
        REQUIRE((std::pair{game.state(), game.moves()} == trail.back()));
    }
}

TEST_CASE("Undo and redo are exact all through a long game with drifts and abandoned lines", "[play]") {
    Random random{7};
    for (int round = 0; round < 4; ++round) {
        Game game{random_level(random, {true, round % 2 == 0})};
        std::vector<State> trail{game.state()};
        for (int step = 0; step < 900; ++step) {
            if (game.advance(random.one_in(4) ? 1h : 0h)) {
                trail.back() = game.state();
            }
            game.play(random.pick(legal_moves(game.level(), game.state())));
            trail.push_back(game.state());
            for (int back = step % 300 == 299 ? 200 : 0; back > 0; --back) {
                game.undo();
                trail.pop_back();
                REQUIRE(game.state() == trail.back());
            }
        }
        REQUIRE(std::ranges::count(trail, trail.front()) < std::ssize(trail) / 2);
        for (std::size_t index = trail.size() - 1; index > 0; --index) {
            game.undo();
            REQUIRE(game.state() == trail[index - 1]);
        }
        for (std::size_t index = 1; index < trail.size(); ++index) {
            game.redo();
            REQUIRE(game.state() == trail[index]);
        }
    }
}

TEST_CASE("A journal brings back a game with its drifts and its whole history", "[play]") {
    Random random{6};
    int compared = 0;
    for (int round = 0; round < 120; ++round) {
        Game game{random_level(random, {true, round % 3 == 0})};
        for (int step = 0; step < 20; ++step) {
            const int choice = random.below(8);
            if (choice == 0 && game.can_undo()) {
                game.undo();
            } else if (choice == 1) {
                game.restart();
            } else if (choice == 2) {
                game.advance(1h);
            } else if (const auto moves = legal_moves(game.level(), game.state()); !moves.empty()) {
                game.play(random.pick(moves));
            }
        }
        Game resumed{game.level(), game.journal()};
        CAPTURE(round);
        REQUIRE(resumed.journal() == game.journal());
        for (; game.can_undo(); game.undo(), resumed.undo()) {
            REQUIRE(resumed.state() == game.state());
            REQUIRE(resumed.moves() == game.moves());
            ++compared;
        }
    }
    CHECK(compared > 1000);
}

TEST_CASE("A journal that does not fit is refused", "[play]") {
    CHECK(mentions(error_of([] { return Game{drifting_level(), {{"turn C3"}}}; }), "turn C3"));
    CHECK(mentions(error_of([] { return Game{drifting_level(), {{"wait"}, 2}}; }), "undone"));
}

TEST_CASE("A refused move costs nothing, and a new move ends the redo", "[play]") {
    Game game{drifting_level()};
    game.play(parse_move("turn A1"));
    CHECK_FALSE(game.can_undo());
    game.play(parse_move("place B1 slash"));
    game.undo();
    game.play(parse_move("place B1 backslash"));
    CHECK(game.moves() == 1);
    CHECK_FALSE(game.can_redo());
}

TEST_CASE("Undo takes back the drifts since a move, keeps those before it, and restarts the period",
          "[play]") {
    Game game{drifting_level()};
    CHECK_FALSE(game.advance(4999ms).has_value());
    CHECK(game.advance(1ms).has_value());
    const State before_move = game.state();
    CHECK(before_move != start_state(game.level()));

    game.advance(2s);
    game.play(parse_move("place B1 slash"));
    CHECK((game.until_drift() == 3s));
    game.advance(3s);
    game.advance(1s);
    game.undo();
    CHECK(game.state() == before_move);
    CHECK((game.until_drift() == 5s));

    game.advance(1s);
    game.play(Wait{});
    CHECK((game.until_drift() == 5s));
    CHECK(game.moves() == 0);
}

TEST_CASE("A record is only ever replaced by a better one, and belongs to the level's content", "[play]") {
    const Puzzle puzzle{CampaignLevel{"refract", 1}, "aaaa", {}};
    Progress progress;
    CHECK(progress.record_win(puzzle, 5));
    CHECK_FALSE(progress.record_win(puzzle, 7));
    CHECK_FALSE(progress.record_win(puzzle, 5));
    CHECK(progress.record_win(puzzle, 3));
    CHECK(progress.best(puzzle) == 3);
    CHECK_FALSE(progress.best({CampaignLevel{"refract", 1}, "bbbb", {}}).has_value());
}

TEST_CASE("Turning the mirror that was just placed amends that move", "[play]") {
    const Level level = sketch(
        {4, 3}, {{"A2", Emitter{}}, {"B2", Terrain::Socket}, {"C1", Terrain::Socket}, {"D3", Receiver{}}});
    Game game{level};
    game.play(parse_move("place C1 slash"));
    game.play(parse_move("place B2 slash"));
    CHECK_FALSE(game.amend(parse_move("turn C1")).has_value());
    CHECK(game.amend(parse_move("turn B2")).has_value());
    CHECK(game.moves() == 2);
    CHECK(game.journal().steps == std::vector<std::string>{"place C1 slash", "place B2 backslash"});
    CHECK(game.state() == after(level, "place C1 slash, place B2 slash, turn B2"));
    game.undo();
    CHECK(game.state() == after(level, "place C1 slash"));
}

TEST_CASE("A placing that has done its work is not amended", "[play]") {
    Game game{sketch({3, 3}, {{"A2", Terrain::Generator},
                              {"B2", Terrain::Socket},
                              {"B1", Terrain::Collector},
                              {"C3", Receiver{}}})};
    game.play(parse_move("place B2 slash"));
    REQUIRE(game.state().charged);
    CHECK_FALSE(game.amend(parse_move("turn B2")).has_value());
}

} // namespace
} // namespace refract::test
