#include "support/catch.hpp"
#include "support/hard_levels.hpp"
#include "support/random_levels.hpp"

#include "refract/solve/best_effort.hpp"

namespace refract::test {
namespace {

bool wins(const Level& level, const std::vector<Move>& moves) {
    return is_solved(level, replay(level, start_state(level), moves));
}

TEST_CASE("A search that is cut short anywhere has par between its bound and its best win", "[best-effort]") {
    Random random{21};
    const Features features = GENERATE(Features{}, Features{.drift = true}, Features{.dungeon = true},
                                       Features{.dividers = true, .tray = true});
    int bounds = 0;
    int found = 0;
    for (int round = 0; round < 400; ++round) {
        const Level level = random_level(random, features);
        const State start = start_state(level);
        Budget whole{{.nodes = 20'000}};
        const Solution truth = solve_within(level, start, whole);
        const std::int64_t nodes = random.between(1, static_cast<int>(whole.nodes()) + 1);
        const Solution cut = solve_best_effort(level, start, {.nodes = nodes}, {}).solution;
        CAPTURE(round, nodes);
        if (const SolveStatus alone = solve(level, {.nodes = nodes}).status; alone != SolveStatus::Unknown) {
            REQUIRE(cut.status == alone);
        }
        if (cut.status != SolveStatus::Unknown && truth.status != SolveStatus::Unknown) {
            REQUIRE(cut.status == truth.status);
            REQUIRE(cut.par() == truth.par());
        }
        if (cut.best_found) {
            REQUIRE(wins(level, *cut.best_found));
            ++found;
        }
        if (cut.status == SolveStatus::Unknown && truth.status == SolveStatus::Solved) {
            REQUIRE(cut.lower_bound <= truth.par());
            REQUIRE(cut.best_cost().value_or(truth.par()) >= truth.par());
            bounds += cut.lower_bound > 0 ? 1 : 0;
        }
    }
    CHECK(bounds + found > 10);
}

TEST_CASE("Where par is out of reach, the scout finds a win", "[best-effort]") {
    const Level level = long_haul();
    const Solution solution = solve_best_effort(level, start_state(level), {.nodes = 6'000'000}, {}).solution;
    REQUIRE(solution.status == SolveStatus::Unknown);
    REQUIRE(solution.best_found.has_value());
    CHECK(wins(level, *solution.best_found));
    CHECK(solution.lower_bound > 10);
    CHECK(solution.lower_bound < solution.best_cost());
}

TEST_CASE("A known win is kept only if it really wins", "[best-effort]") {
    const Level level =
        sketch({3, 2}, {{"A1", Emitter{}}, {"B1", Mirror{.turnable = true}}, {"B2", Receiver{}}});
    NoTime watch;
    const auto best_given = [&](std::string_view moves) {
        return solve_best_effort(level, start_state(level), {.watch = &watch}, parse_moves(moves))
            .solution.best_cost();
    };
    CHECK(best_given("turn B1, turn B1, turn B1") == 3);
    CHECK_FALSE(best_given("turn B1, turn B1").has_value());
    CHECK_FALSE(best_given("turn C1").has_value());
}

TEST_CASE("The watch is asked often, and no node is searched after it has said stop", "[best-effort]") {
    struct Counting final : SearchWatch {
        std::int64_t longest_gap = 0;
        std::int64_t nodes = 0;
        [[nodiscard]] double on_progress(const SearchProgress& progress) override {
            longest_gap = std::max(longest_gap, progress.nodes - std::exchange(nodes, progress.nodes));
            return static_cast<double>(nodes) / 500'000;
        }
    } watch;
    const Level level = long_haul();
    CHECK(solve_best_effort(level, start_state(level), {.watch = &watch}, {}).solution.status ==
          SolveStatus::Unknown);
    // The longest gap is the setting up of a search, which cannot stop halfway.
    CHECK(watch.longest_gap < 3'000);
    CHECK(watch.nodes >= 500'000);
    CHECK(watch.nodes < 503'000);
}

} // namespace
} // namespace refract::test
