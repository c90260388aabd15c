#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/shipped.hpp"
#include "support/tray_boards.hpp"

#include "refract/io/level_loading.hpp"
#include "refract/play/help/rule_examples.hpp"
#include "refract/reason/ideas.hpp"
#include "refract/solve/solver.hpp"

namespace refract::test {
namespace {

TEST_CASE("Each level of Open Sea has one large win, two ideas, a plan of its own and a long argument",
          "[arguments]") {
    std::set<std::uint64_t> plans;
    int sharing = 0;
    for (int number = 1; number <= 24; ++number) {
        CAPTURE(number);
        const Level level = shipped("open-sea", number);
        const Board goal = solved_board(level);
        const int pieces = count_pieces(level.tray);
        REQUIRE((pieces >= 8 && pieces <= 12));
        const Solution solution = solve(level);
        REQUIRE(solution.par() == pieces);
        REQUIRE(solution.solutions_at_par == 1);
        const Ideas ideas = ideas_shown(level, goal);
        CHECK(ideas.size() >= 2);
        CHECK(plans.insert(plan_of(level, goal)).second);
        CHECK_FALSE(level.hint.empty());
        sharing += ideas.contains(Idea::BothFaces) ? 1 : 0;

        Budget budget;
        std::multiset<RouteRule> reasons;
        for (const RouteStep& step : argue_routes(level, {goal}, budget)) {
            if (!step.placement) {
                reasons.insert(step.rule);
            }
        }
        CHECK(reasons.size() >= 8);
        CHECK(std::set(reasons.begin(), reasons.end()).size() >= 3);
    }
    CHECK(sharing <= 8);
}

TEST_CASE("The guide has a small board for each rule, whose argument uses it", "[arguments]") {
    for (std::size_t index = 0; index <= static_cast<std::size_t>(RouteRule::Suppose); ++index) {
        const std::string name{keywords<RouteRule>.at(index)};
        CAPTURE(name);
        const Level level = load_level_file(source_path("assets/guide/lighthouse/" + name + ".json")).level;
        CHECK(level.size().area() <= 16);
        const std::vector<RouteStep> steps = example_of(static_cast<RouteRule>(index), level);
        REQUIRE_FALSE(steps.empty());
        CHECK(keyword(steps.front().rule) == name);
        // The guide draws the step over the bare board.
        CHECK(steps.front().known.empty());
    }
}

} // namespace
} // namespace refract::test
