#include "solve/callback_watch.hpp"
#include "solve/states/state_search.hpp"
#include "support/busy_levels.hpp"
#include "support/catch.hpp"

#include "refract/solve/best_effort.hpp"

namespace refract::test {
namespace {

Level busy_level_named(std::string_view name, int side) {
    const std::vector<BusyKind> kinds = busy_kinds();
    return busy_level(*std::ranges::find(kinds, name, &BusyKind::name), side);
}

/// Returns the average cost of a position in a search that runs out of nodes.
double nodes_per_position(const Level& level) {
    Budget budget{{.nodes = 400'000}};
    REQUIRE(solve_within(level, start_state(level), budget).status == SolveStatus::Unknown);
    return static_cast<double>(budget.nodes()) / static_cast<double>(budget.positions());
}

TEST_CASE("A budget allows exactly its nodes, whatever the size of each charge", "[solve]") {
    const Work step = GENERATE(Work{1}, Work{100}, work_per_node, 70 * work_per_node);
    Budget budget{{.nodes = 200}};
    Work steps = 0;
    while (budget.spend(step)) {
        ++steps;
    }
    CHECK(steps == 200 * work_per_node / step);
}

TEST_CASE("A position costs more nodes where there is more to do for it", "[solve]") {
    CHECK(nodes_per_position(busy_level_named("sockets", 26)) < 1);
    for (const auto* name : {"splitters", "fixed splitters", "barrels", "carts"}) {
        CAPTURE(name);
        CHECK(nodes_per_position(busy_level_named(name, 26)) > 20);
    }
    for (const auto* name : {"receivers", "tray of mirrors"}) {
        CAPTURE(name);
        CHECK(nodes_per_position(busy_level_named(name, 26)) >
              2 * nodes_per_position(busy_level_named(name, 10)));
    }
}

TEST_CASE("The scout is charged for comparing every barrel at every cell", "[solve]") {
    const Level level = busy_level_named("barrels", 26);
    Budget budget{{.nodes = 400'000}};
    static_cast<void>(scout_states(level, start_state(level), {std::nullopt, 16}, budget));
    REQUIRE(budget.positions() > 0);
    CHECK(budget.nodes() > 50 * budget.positions());
}

TEST_CASE("On every kind of board, proof and scout together keep to their nodes", "[solve]") {
    constexpr std::int64_t limit = 400'000;
    // Some work cannot stop halfway, such as measuring the distances of hundreds of carriers.
    constexpr std::int64_t overrun = 250'000;
    int reached_limit = 0;
    for (const BusyKind& kind : busy_kinds()) {
        CAPTURE(kind.name);
        const Level level = busy_level(kind, 20);
        std::int64_t nodes = 0;
        CallbackWatch watch{[&nodes](const SearchProgress& progress) {
            nodes = std::max(nodes, progress.nodes);
            return 0.0;
        }};
        const BestEffortResult effort =
            solve_best_effort(level, start_state(level), {.nodes = limit, .watch = &watch}, {});
        CHECK(std::max(nodes, effort.nodes) < limit + limit / 4 + overrun);
        reached_limit += effort.nodes >= limit ? 1 : 0;
    }
    CHECK(reached_limit > std::ssize(busy_kinds()) / 2);
}

} // namespace
} // namespace refract::test
