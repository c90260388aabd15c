#include "support/catch.hpp"
#include "support/play_fixture.hpp"
#include "support/scratch.hpp"
#include "support/tray_boards.hpp"

#include "refract/author/verdict.hpp"

namespace refract::test {
namespace {

constexpr int lighthouse_levels = 96;
constexpr int levels_per_chapter = 8;
constexpr int finale = 11;

std::optional<Idea> idea_of_chapter(int chapter) {
    return chapter == 0 || chapter == finale ? std::nullopt : std::optional{static_cast<Idea>(chapter - 1)};
}

TEST_CASE("Each level of Lighthouse has one winning board, which takes the whole tray and its chapter's idea",
          "[levels]") {
    for (int number = 1; number <= lighthouse_levels; ++number) {
        CAPTURE(number);
        const Level level = shipped("lighthouse", number);
        const Verdict verdict = judge(level);
        const int pieces = count_pieces(level.tray);
        REQUIRE(verdict.solution.moves == level.solution);
        REQUIRE(verdict.solution.par() == pieces);
        REQUIRE(verdict.idle.empty());
        REQUIRE(verdict.ideas);
        const int chapter = (number - 1) / levels_per_chapter;
        const int step = (number - 1) % levels_per_chapter;
        if (const auto idea = idea_of_chapter(chapter)) {
            CHECK(verdict.ideas->contains(*idea));
            CHECK((step > 0 || pieces <= 3));
        }
        CHECK((chapter < 1 || step < 5 || pieces >= 5));
        CHECK((chapter < 2 || step < 5 || verdict.ideas->size() >= 2));
        CHECK((chapter < finale || (pieces >= 6 && verdict.ideas->size() >= 3)));
    }
}

TEST_CASE("From the second chapter on, most levels have a false trail", "[levels]") {
    for (int chapter = 1; chapter <= finale; ++chapter) {
        int tempting = 0;
        for (int step = 1; step <= levels_per_chapter; ++step) {
            const Level level = shipped("lighthouse", chapter * levels_per_chapter + step);
            const Board solved = solved_board(level);
            const std::optional<Idea> featured = idea_of_chapter(chapter);
            Budget budget;
            const auto has_trail = [&](Idea idea) {
                return count_false_trails(level, solved, idea, 1, budget) > 0;
            };
            if (std::ranges::any_of(featured ? Ideas{*featured} : ideas_shown(level, solved), has_trail)) {
                ++tempting;
            }
        }
        CAPTURE(chapter);
        CHECK(tempting >= 6);
    }
}

TEST_CASE("No two levels share a plan, and each has a hint and a written argument", "[levels]") {
    const std::string arguments = contents_of(source_path("docs/lighthouse-arguments.md"));
    std::set<std::uint64_t> plans;
    for (int number = 1; number <= lighthouse_levels; ++number) {
        CAPTURE(number);
        const Level level = shipped("lighthouse", number);
        CHECK(plans.insert(plan_of(level, solved_board(level))).second);
        CHECK(level.hint.find(". ") == std::string::npos);
        CHECK(level.hint.ends_with('.'));
        CHECK(mentions(arguments, fmt::format("| {} | {} |", number, level.name)));
        // A lesson would give a chapter's idea away.
        CHECK(level.lesson.empty() == (number > levels_per_chapter));
    }
}

TEST_CASE("Hints alone win every level", "[levels]") {
    for (int number = 1; number <= lighthouse_levels; ++number) {
        CAPTURE(number);
        PlayFixture fixture;
        PlaySession session = fixture.open_session(shipped_puzzle("lighthouse", number));
        // At most 24 reasons place nothing. Each piece takes where to look, its reason, the offer and the
        // move.
        const int most_hints = 24 + 4 * count_pieces(session.game().level().tray);
        for (int asked = 0; asked < most_hints && !session.win(); ++asked) {
            fixture.hint(session);
        }
        REQUIRE(session.win().has_value());
    }
}

} // namespace
} // namespace refract::test
