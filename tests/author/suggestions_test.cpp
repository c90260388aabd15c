#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/sketch.hpp"

#include "refract/author/suggestions.hpp"
#include "refract/author/verdict.hpp"

namespace refract::test {
namespace {

TEST_CASE("Each suggestion leaves the chosen solution as the only best one, and makes no needless change",
          "[author]") {
    const auto [features, rounds] =
        GENERATE(std::pair{Features{}, 400}, std::pair{Features{.tray = true}, 60},
                 std::pair{Features{.dungeon = true}, 150});
    Random random{7};
    int helped = 0;
    for (int round = 0; round < rounds; ++round) {
        const Level level = random_level(random, features);
        const Verdict verdict = judge(level, {.nodes = 5'000});
        if (!verdict.rival) {
            continue;
        }
        CAPTURE(round);
        const std::vector<Move>& kept = round % 2 == 0 ? verdict.solution.moves : *verdict.rival;
        const std::vector<Suggestion> suggestions = suggest_edits(level, kept, {.nodes = 200'000});
        helped += suggestions.empty() ? 0 : 1;
        for (auto [changes, edited] : suggestions) {
            const auto trims = std::erase_if(changes, [](const SuggestedChange& change) {
                return change.kind == SuggestedChange::Kind::TrimTray;
            });
            REQUIRE((edited.tray != level.tray) == (trims > 0));
            REQUIRE_NOTHROW(validate(edited));
            const Verdict after = judge(edited);
            REQUIRE((after.is_unique && after.solution.par() == cost(kept)));
            REQUIRE(is_solved(edited, replay(edited, start_state(edited), kept)));
            for (const Cell cell : level.board.cells()) {
                REQUIRE((edited.board[cell] != level.board[cell]) ==
                        (std::ranges::count(changes, cell, &SuggestedChange::cell) > 0));
            }
            for (const SuggestedChange& change : changes) {
                Level fewer = edited;
                fewer.board[change.cell] = level.board[change.cell];
                const Verdict without = judge(fewer);
                REQUIRE_FALSE((without.is_unique && without.solution.par() == cost(kept)));
            }
        }
    }
    CHECK(helped >= 3);
}

} // namespace
} // namespace refract::test
