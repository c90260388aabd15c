#include "support/catch.hpp"
#include "support/play_fixture.hpp"
#include "support/random_levels.hpp"

#include "refract/io/level_file.hpp"
#include "refract/play/help/playback.hpp"
#include "refract/play/help/walkthrough.hpp"

namespace refract::test {
namespace {

/// What a milestone says must hold in the state that its moves lead to, or for a drift, in the one before.
bool is_reached(const Milestone& goal, const Level& level, const State& before_last,
                const State& after_last) {
    const Tile& tile = after_last.board[goal.cell];
    switch (goal.kind) {
    case Milestone::Kind::Barrel: return tile.carrier == Carrier::Barrel;
    case Milestone::Kind::Cart: return tile.carrier == Carrier::Cart;
    case Milestone::Kind::Lift: return tile.carrier == Carrier::Lift;
    case Milestone::Kind::Hold: return tile == before_last.board[goal.cell];
    case Milestone::Kind::Release:
    case Milestone::Kind::Drift: return tile != before_last.board[goal.cell];
    case Milestone::Kind::Collector: return after_last.charged && !before_last.charged;
    case Milestone::Kind::Receiver:
        return is_satisfied(*tile.get<Receiver>(), trace(level, after_last.board)[goal.cell]);
    default: return after_last.character == goal.cell;
    }
}

/// Returns how many goals the walk named.
std::size_t check_walk(const Level& level, const Solution& solution) {
    const std::vector<BoardMessage> steps = walk_through(level, solution);
    const Game start{level};
    std::vector<State> states{start.state()};
    std::vector<std::pair<std::size_t, Milestone>> goals;
    int moves = 0;
    for (const BoardMessage& step : steps) {
        CHECK(words::sentences_for(step, start).english().ends_with('.'));
        if (const std::optional<Move> move = move_in(step)) {
            states.push_back(replay(level, states.back(), {&*move, 1}));
            moves += cost(*move);
        } else if (const auto* const goal = std::get_if<Milestone>(&step)) {
            goals.emplace_back(states.size() - 1 + goal->moves, *goal);
        }
    }
    CHECK(is_solved(level, states.back()));
    CHECK(moves == solution.par());
    for (const auto& [made, goal] : goals) {
        CHECK(is_reached(goal, level, states.at(made - 1), states.at(made)));
    }
    return goals.size();
}

TEST_CASE("The walk through every shipped level wins at par, and reaches each goal that it names", "[play]") {
    for (const Campaign& campaign : load_campaigns(REFRACT_SOURCE_DIR)) {
        for (const Puzzle& puzzle : campaign.puzzles) {
            CAPTURE(id_text(puzzle.id));
            const std::size_t goals = check_walk(puzzle.level, {SolveStatus::Solved, puzzle.level.solution});
            CHECK((goals > 0) == why_order_matters(puzzle.level).has_value());
        }
    }
}

TEST_CASE("So does the walk through a random level of any kind", "[play]") {
    Random random{14};
    // For each of the four kinds of level, how many took at least one move to win.
    std::array<int, 4> walked{};
    for (int round = 0; round < 240; ++round) {
        const Level level = random_level(random, round % 4 == 0 ? Features{.dividers = true, .tray = true}
                                                                : Features{round % 4 == 1, round % 4 == 2});
        INFO(write_level(level));
        if (const Solution solution = solve(level, {.nodes = 200'000});
            solution.status == SolveStatus::Solved) {
            check_walk(level, solution);
            walked.at(static_cast<std::size_t>(round % 4)) += solution.par() > 0 ? 1 : 0;
        }
    }
    CAPTURE(walked);
    CHECK(std::ranges::min(walked) >= 5);
}

TEST_CASE("A tray level's walk is its argument, whose steps place the pieces", "[play]") {
    const Level level = shipped("lighthouse", 40);
    std::vector<Move> moves;
    for (const BoardMessage& step : walk_through(level, solve(level))) {
        REQUIRE(std::get<RouteStep>(step).rule != RouteRule::Given);
        std::ranges::copy(std::get<RouteStep>(step).moves, std::back_inserter(moves));
    }
    CHECK(std::ranges::is_permutation(moves, level.solution));
}

TEST_CASE("A playback goes on by itself, pauses, steps both ways, and sets no record", "[play]") {
    PlayFixture fixture;
    const Puzzle puzzle = shipped_puzzle("refract", 3);
    PlaySession session = fixture.open_session(puzzle, PlayMode::Watch);
    Playback playback{session, fixture.tasks};
    fixture.tasks.run_waiting();
    playback.advance(Playback::Seconds{2});
    CHECK(said_by<Deduction>(session));

    playback.step_on();
    CHECK(session.game().moves() == 1);
    playback.advance(Playback::Seconds{60});
    CHECK(playback.count_shown() == 2);
    playback.step_back();
    CHECK(session.game().moves() == 0);
    CHECK(said_by<Deduction>(session));

    playback.toggle_pause();
    for (int second = 0; second < 30; ++second) {
        playback.advance(Playback::Seconds{1});
    }
    CHECK(playback.is_over());
    CHECK(session.win());
    session.store_journal();
    CHECK(fixture.progress == Progress{.helped = {puzzle.fingerprint}});

    playback.toggle_pause();
    CHECK(session.game().moves() == 0);
    CHECK_FALSE(playback.is_paused());
}

} // namespace
} // namespace refract::test
