#include "reason/route_checker.hpp"
#include "support/catch.hpp"
#include "support/hard_levels.hpp"
#include "support/random_levels.hpp"
#include "support/shipped.hpp"
#include "support/tray_boards.hpp"

#include "refract/generate/grading.hpp"
#include "refract/words/sentences.hpp"

namespace refract::test {
namespace {

std::vector<RouteStep> argument_for(const Level& level, const Board& goal,
                                    std::int64_t nodes = most_nodes_for_reasons) {
    Budget budget{{.nodes = nodes}};
    return argue_routes(level, {goal}, budget);
}

std::ptrdiff_t count_by_rule(std::span<const RouteStep> steps, RouteRule rule) {
    return std::ranges::count(steps, rule, &RouteStep::rule);
}

bool moves_win(const Level& level, std::span<const RouteStep> steps) {
    State state = start_state(level);
    for (const RouteStep& step : steps) {
        state = replay(level, state, step.moves);
    }
    return is_solved(level, state);
}

/// Checks what the standard asks of every step's form.
void require_readable(const RouteStep& step) {
    const std::string text = words::sentences_for(step).english();
    CAPTURE(text);
    REQUIRE(std::ranges::count(text, '.') + std::ranges::count(text, '?') <= 3);
    REQUIRE(text.find('{') == std::string::npos);
    REQUIRE(step.ways.size() <= most_ways_shown);
    REQUIRE((!step.objection || step.ways.front().fails_at));
}

TEST_CASE("Every shipped tray level is argued, and each step follows from what it cites", "[arguments]") {
    const auto [campaign, levels] = GENERATE(std::pair{"lighthouse", 96}, std::pair{"open-sea", 24});
    for (int number = 1; number <= levels; ++number) {
        CAPTURE(campaign, number);
        const Level level = shipped(campaign, number);
        const std::vector<RouteStep> steps = argument_for(level, solved_board(level));
        REQUIRE_THAT(first_fault_in(steps, level, level.board), Catch::Matchers::Equals(""));
        REQUIRE(moves_win(level, steps));
        REQUIRE(count_by_rule(steps, RouteRule::Given) == 0);
        REQUIRE(std::ssize(steps) - count_pieces(level.tray) <= 24);
        std::ranges::for_each(steps, require_readable);
    }
}

TEST_CASE("With any kinds of piece, an argument is sound, wins, and guesses only where the rules are stuck",
          "[arguments]") {
    int argued = 0;
    int with_turns = 0;
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Level level = random_level(random, {.dividers = true, .tray = true});
        const Solution solution = solve(level);
        Budget budget;
        const RouteAnalysis analysis = analyze_routes(level, RuleSet::Everything, budget);
        if (solution.status != SolveStatus::Solved) {
            REQUIRE(analysis.outcome != RouteAnalysis::Outcome::Won);
            continue;
        }
        REQUIRE(analysis.outcome != RouteAnalysis::Outcome::Unwinnable);
        const std::vector<RouteStep> steps =
            argument_for(level, replay(level, start_state(level), solution.moves).board);
        const std::string fault = first_fault_in(steps, level, level.board);
        REQUIRE_THAT(fault, Catch::Matchers::Equals(""));
        REQUIRE(moves_win(level, steps));
        std::ranges::for_each(steps, require_readable);
        const bool is_argued = count_by_rule(steps, RouteRule::Given) == 0;
        REQUIRE(is_argued == (analysis.outcome == RouteAnalysis::Outcome::Won));
        REQUIRE((!is_argued || solution.solutions_at_par == 1));
        argued += is_argued && !steps.empty() ? 1 : 0;
        with_turns += std::ranges::any_of(steps,
                                          [](const RouteStep& step) {
                                              return step.rule != RouteRule::Given && step.placement &&
                                                     std::holds_alternative<Turn>(step.moves.front());
                                          })
                          ? 1
                          : 0;
    }
    CHECK(argued >= 20);
    CHECK(with_turns >= 5);
}

TEST_CASE("The checker notices a step that cites too little", "[arguments]") {
    const Level level = shipped("lighthouse", 29);
    const std::vector<RouteStep> steps = argument_for(level, solved_board(level));
    int tampered = 0;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (std::vector<RouteStep> changed = steps; changed[index].objection) {
            changed[index].objection = Objection{};
            CHECK(mentions(first_fault_in(changed, level, level.board),
                           "step " + std::to_string(index + 1) + ":"));
            ++tampered;
        }
    }
    CHECK(tampered >= 3);
}

TEST_CASE("Any wrong piece is refuted by steps that follow", "[arguments]") {
    for (int number = 3; number <= 96; number += 6) {
        const Level level = shipped("lighthouse", number);
        const Board goal = solved_board(level);
        Random random{static_cast<std::uint64_t>(number)};
        Board settled = level.board;
        const Cell right = random.pick(placed_cells(level, goal));
        settled[right] = goal[right];
        const PlacePiece wrong{random.pick(goal.cells_where(&Tile::is_free)), as_stocked(Mirror{}).value()};
        if (left_in_tray(level, settled).front().count == 0) {
            continue;
        }
        CAPTURE(number, name_of(wrong.cell));
        Budget budget;
        const std::vector<RouteStep> steps = refute_piece(level, {goal, {right}}, {&wrong, 1}, budget);
        REQUIRE(steps.size() >= 2);
        REQUIRE(steps.back().ends_supposition);
        REQUIRE_THAT(first_fault_in(steps, level, settled), Catch::Matchers::Equals(""));
        std::ranges::for_each(steps, require_readable);
    }
}

TEST_CASE("Past its budget an argument says so, and still wins", "[arguments]") {
    const Level level = shipped("lighthouse", 91);
    const std::vector<RouteStep> steps = argument_for(level, solved_board(level), GENERATE(1, 20'000));
    CHECK(std::ranges::count(steps, RouteStep::Kind::PlacesAtLimit, &RouteStep::kind) > 0);
    CHECK_THAT(first_fault_in(steps, level, level.board), Catch::Matchers::Equals(""));
    CHECK(moves_win(level, steps));
}

TEST_CASE("A tray that allows too many routes to list gets no grade, and its pieces without reasons",
          "[arguments]") {
    const Level level = colors_to_share(max_per_kind);
    Budget budget;
    CHECK(analyze_routes(level, RuleSet::Everything, budget).outcome == RouteAnalysis::Outcome::Unknown);
    const std::vector<RouteStep> steps =
        argument_for(level, replay(level, start_state(level), solve(level).moves).board);
    CHECK(steps.front().kind == RouteStep::Kind::PlacesAtLimit);
    CHECK(moves_win(level, steps));
}

TEST_CASE("A grade is that of the weakest rules that win", "[arguments]") {
    const auto [number, grade] = GENERATE(std::pair{3, Difficulty::Easy}, std::pair{22, Difficulty::Medium},
                                          std::pair{32, Difficulty::Hard}, std::pair{90, Difficulty::Expert});
    const Level level = shipped("lighthouse", number);
    Budget budget;
    const RouteAnalysis analysis = analyze_routes(level, RuleSet::Everything, budget);
    CHECK(grade_of(analysis) == grade);
    if (analysis.rules != RuleSet::EachNeed) {
        const auto weaker = static_cast<RuleSet>(static_cast<int>(analysis.rules) - 1);
        CHECK(analyze_routes(level, weaker, budget).outcome == RouteAnalysis::Outcome::Stuck);
    }
}

TEST_CASE("A tray puzzle of version 2 has its grade, one win that takes the whole tray, and an argument",
          "[arguments]") {
    constexpr std::array fewest_pieces{2, 4, 6, 8};
    const Difficulty grade = GENERATE(from_range(all_difficulties));
    const auto rank = static_cast<std::size_t>(grade);
    std::set<std::size_t> kinds;
    for (std::uint64_t seed = 1000; seed < 1000 + std::array<std::uint64_t, 4>{80, 20, 8, 3}.at(rank);
         ++seed) {
        CAPTURE(rank, seed);
        const Level level = generate_reasoned_puzzle(grade, seed);
        const int pieces = count_pieces(level.tray);
        REQUIRE((pieces >= fewest_pieces.at(rank) && pieces <= fewest_pieces.at(rank) + 2));
        const Solution solution = solve(level);
        REQUIRE(solution.par() == pieces);
        REQUIRE(solution.solutions_at_par == 1);
        Budget budget;
        REQUIRE(grade_of(analyze_routes(level, RuleSet::Everything, budget)) == grade);
        const std::vector<RouteStep> steps = argument_for(level, solved_board(level));
        REQUIRE_THAT(first_fault_in(steps, level, level.board), Catch::Matchers::Equals(""));
        REQUIRE(count_by_rule(steps, RouteRule::Given) == 0);
        REQUIRE(std::ssize(steps) - pieces <= 24);
        for (const Stock& stock : level.tray) {
            kinds.insert(stock.piece.index());
        }
    }
    CHECK(kinds.size() >= (grade == Difficulty::Easy ? 8 : 2));
}

TEST_CASE("Generating stops when its result is no longer wanted", "[arguments]") {
    const std::atomic<bool> is_cancelled{true};
    CHECK_THROWS_AS(generate_reasoned_puzzle(Difficulty::Expert, 1, &is_cancelled), GenerationCancelled);
}

} // namespace
} // namespace refract::test
