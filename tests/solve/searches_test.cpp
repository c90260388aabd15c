#include "solve/resuming_search.hpp"
#include "solve/states/lower_bound.hpp"
#include "solve/states/state_search.hpp"
#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/state_bytes.hpp"

#include "refract/core/apply.hpp"

#include <deque>
#include <map>

namespace refract::test {
namespace {

/// Returns every winning board that the search visits, with its cost.
template <class Search>
std::map<std::string, int> wins_by(Search& search) {
    std::map<std::string, int> wins;
    search.visit_all(no_limit, [&wins](const Board& board, int moves) {
        REQUIRE(wins.emplace(bytes_of({board}), moves).second);
        return no_limit;
    });
    return wins;
}

TEST_CASE("All the searches agree", "[solve]") {
    int solved = 0;
    int rivaled = 0;
    for (std::uint64_t seed = 0; seed < 550; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Level level = random_level(random, {.dividers = seed >= 400});
        const State from = after_random_moves(random, level, start_state(level), random.below(4));
        Budget budget;
        ResumingSearch resuming{level, from.board, budget};
        LightSearch tracing{level, from.board, Aim::SatisfyReceivers, budget};
        const auto wins = wins_by(tracing);
        REQUIRE(wins_by(resuming) == wins);
        REQUIRE(resuming.is_exact());

        // A drift period makes the search over states try each edit as a move, without using `LightSearch`.
        // Nothing on the board drifts, so the answer must be the same.
        Level timed = level;
        timed.drift_period = std::chrono::seconds{1};
        const Solution by_states = search_states(timed, from, budget);
        const Solution by_light = solve(level, from);
        REQUIRE(by_states.status == by_light.status);
        REQUIRE(by_states.par() == by_light.par());
        REQUIRE(wins.empty() == (by_light.status == SolveStatus::Unsolvable));
        const auto is_at_par = [&](const auto& win) { return win.second == by_light.par(); };
        REQUIRE(std::ranges::count_if(wins, is_at_par) == by_light.solutions_at_par.value_or(0));
        solved += wins.empty() ? 0 : 1;
        rivaled += wins.size() > 1 ? 1 : 0;
    }
    CHECK(solved > 200);
    CHECK(rivaled > 20);
}

/// Returns the fewest moves that win, found by the rules alone. The result is `infinite_moves` if there is no
/// win, and nothing if there are too many states to tell.
std::optional<int> true_cost(const Level& level, const State& from) {
    constexpr std::size_t most_states = 600;
    std::map<std::string, int> costs{{bytes_of(from), 0}};
    std::deque<State> waiting{from};
    while (!waiting.empty() && costs.size() < most_states) {
        const State state = std::move(waiting.front());
        waiting.pop_front();
        const int so_far = costs.at(bytes_of(state));
        if (is_solved(level, state)) {
            return so_far;
        }
        for (const Move& move : legal_moves(level, state)) {
            State next = std::get<Outcome>(apply_move(level, state, move)).state;
            if (int& known = costs.try_emplace(bytes_of(next), infinite_moves).first->second;
                so_far + cost(move) < known) {
                known = so_far + cost(move);
                waiting.insert(cost(move) == 0 ? waiting.begin() : waiting.end(), std::move(next));
            }
        }
    }
    return waiting.empty() ? std::optional{infinite_moves} : std::nullopt;
}

TEST_CASE("The lower bound never exceeds the true cost", "[solve]") {
    int informed = 0;
    int proven_lost = 0;
    for (std::uint64_t seed = 0; seed < 190; ++seed) {
        CAPTURE(seed);
        Random random{seed + 5000};
        const Level level =
            random_level(random, {.drift = seed % 4 == 0, .dungeon = true, .dividers = seed >= 150});
        State state = start_state(level);
        Budget budget;
        LowerBound bound{level, state, budget};
        for (int position = 0; position < 3; ++position) {
            if (const auto truth = true_cost(level, state)) {
                const int least = std::min(bound.moves_to_win(state), infinite_moves);
                REQUIRE(least <= *truth);
                informed += least > 0 && least < infinite_moves ? 1 : 0;
                proven_lost += least == infinite_moves ? 1 : 0;
            }
            state = after_random_moves(random, level, state, 3);
        }
    }
    CHECK(informed > 30);
    CHECK(proven_lost > 5);
}

} // namespace
} // namespace refract::test
