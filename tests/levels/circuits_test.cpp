#include "support/catch.hpp"
#include "support/play_fixture.hpp"
#include "support/tray_boards.hpp"

#include "refract/play/help/walkthrough.hpp"
#include "refract/solve/tray_solver.hpp"

namespace refract::test {
namespace {

constexpr int first_build = 25;

TEST_CASE("Each puzzle of Circuits has one win, which takes the whole tray", "[circuits]") {
    for (int number = 1; number < first_build; ++number) {
        CAPTURE(number);
        const Level level = shipped("circuits", number);
        const Solution solution = solve(level);
        CHECK(level.count_cases() >= 2);
        CHECK(solution.par() == count_pieces(level.tray));
        CHECK(solution.solutions_at_par == 1);
        CHECK(solution.moves == level.solution);
        CHECK(cells_holding<Shutter>(solved_board(level)).empty() == (number <= 8));
        CHECK_FALSE(level.hint.empty());
    }
}

TEST_CASE("Each build of Circuits has every combination of its lamps, and a stored win with pieces to spare",
          "[circuits]") {
    for (int number = first_build; number <= 32; ++number) {
        CAPTURE(number);
        const Level level = shipped("circuits", number);
        CHECK(level.is_build);
        CHECK(is_solved(level, State{solved_board(level)}));
        CHECK(count_pieces(level.tray) >= 2 * cost(level.solution));
        std::set<std::vector<Color>> lightings;
        for (std::size_t index = 0; index < level.count_cases(); ++index) {
            lightings.insert(mapped(cells_holding<Emitter>(level.board), [&](Cell cell) {
                return color_in_case(level.board[cell].optic, index);
            }));
        }
        CHECK(lightings.size() == level.count_cases());
    }
}

TEST_CASE("Hints lead from a wrong piece to the win of every puzzle of Circuits, and each names a failing "
          "case first",
          "[circuits]") {
    int argued = 0;
    for (int number = 1; number < first_build; ++number) {
        CAPTURE(number);
        PlayFixture fixture;
        PlaySession session = fixture.open_session(shipped_puzzle("circuits", number));
        const Level& level = session.game().level();
        const Board goal = solved_board(level);
        session.play(placing(goal.cells_where(&Tile::is_free).front(), level.tray.front().piece));
        for (int presses = 0; !session.win(); ++presses) {
            REQUIRE(presses < 150);
            const bool is_first = !session.message();
            static_cast<void>(fixture.hint(session));
            if (is_first) {
                const CaseFault fault = said_by<CaseFault>(session).value();
                REQUIRE(session.game().shown_case() == fault.in_case);
                REQUIRE_FALSE(is_met(session.game().shown_light()));
            }
            const std::optional<RouteStep> step = said_by<RouteStep>(session);
            if (step && step->placement && !step->supposition) {
                REQUIRE(goal[step->placement->cell].optic == step->placement->piece);
                ++argued;
            }
        }
        CHECK(session.game().state().board == goal);
    }
    CHECK(argued >= 8);
}

TEST_CASE("The walkthrough of every level of Circuits wins, and gives a reason before each piece",
          "[circuits]") {
    for (int number = 1; number <= 32; ++number) {
        CAPTURE(number);
        const Level level = shipped("circuits", number);
        std::vector<Move> moves;
        bool has_reason = false;
        for (const BoardMessage& step : walk_through(level, {.best_found = level.solution})) {
            if (const std::optional<Move> move = move_in(step)) {
                REQUIRE((has_reason || std::holds_alternative<RouteStep>(step)));
                moves.push_back(*move);
            }
            has_reason = !move_in(step);
        }
        CHECK(is_win(level, start_state(level), moves));
    }
}

} // namespace
} // namespace refract::test
