#include "generate/v1/frozen/grader.hpp"
#include "generate/v1/frozen/idle.hpp"
#include "generate/v1/steps.hpp"
#include "support/catch.hpp"
#include "support/sketch.hpp"

#include "refract/generate/puzzles.hpp"
#include "refract/io/level_file.hpp"
#include "refract/solve/solver.hpp"

#include <limits>
#include <set>

namespace refract::test {
namespace {

std::vector<Level> sample_of(Difficulty difficulty, std::uint64_t count) {
    std::vector<Level> levels;
    for (std::uint64_t seed = 1; seed <= count; ++seed) {
        levels.push_back(generate_endless(difficulty, seed));
    }
    return levels;
}

std::string fingerprints_of(Difficulty difficulty) {
    std::string text;
    for (const Level& level : sample_of(difficulty, 3)) {
        text += (text.empty() ? "" : " ") + fingerprint(level);
    }
    return text;
}

void check_is_fair(const Level& level) {
    CHECK(error_of([&] { validate(level); }).empty());
    CHECK(level.size() == Size{8, 6});
    const Solution best = solve(level);
    CHECK(best.moves == level.solution);
    CHECK(best.solutions_at_par == 1);
    CHECK(v1::idle_pieces(level, replay(level, start_state(level), level.solution).board).empty());
}

void check_gives_nothing_away(const Level& level) {
    CHECK_FALSE(v1::greedy_play_wins(level));
    const State won = replay(level, start_state(level), level.solution);
    int already_right = 0;
    for (const Cell cell : cells_holding<Mirror>(level.board)) {
        if (level.board[cell].is_editable() && level.board[cell] == won.board[cell]) {
            ++already_right;
            State without = won;
            without.board[cell] = {};
            CHECK_FALSE(is_solved(level, without));
        }
    }
    CHECK(already_right > 0);
}

} // namespace

TEST_CASE("A difficulty is parsed from its name", "[generate]") {
    for (const Difficulty difficulty : all_difficulties) {
        CHECK(parse_difficulty(keyword(difficulty)) == difficulty);
    }
    CHECK(parse_difficulty("Expert") == Difficulty::Expert);
    CHECK(mentions(error_of([] { return parse_difficulty("hart"); }), "hard"));
}

TEST_CASE("An Endless puzzle is named for its difficulty and seed", "[generate]") {
    CHECK(generate_endless(Difficulty::Hard, 12345).name == "Hard 12345");
    CHECK(generate_endless(Difficulty::Easy, std::numeric_limits<std::uint64_t>::max()).name ==
          "Easy 18446744073709551615");
}

TEST_CASE("Endless puzzles are fair, and each difficulty is harder than the last", "[generate]") {
    int most_steps_below = 0;
    for (const Difficulty difficulty : all_difficulties) {
        int most_steps = 0;
        for (const Level& level : sample_of(difficulty, 10)) {
            INFO(level.name);
            check_is_fair(level);
            if (difficulty >= Difficulty::Hard) {
                check_gives_nothing_away(level);
            }
            const v1::Grade found = v1::grade(level).value();
            CHECK(found.steps > most_steps_below);
            CHECK((found.depth >= 1) == (difficulty >= Difficulty::Hard));
            CHECK((found.depth >= 2) == (difficulty == Difficulty::Expert));
            most_steps = std::max(most_steps, found.steps);
        }
        most_steps_below = most_steps;
    }
}

TEST_CASE("Endless puzzles vary in pieces and colors", "[generate]") {
    std::set<std::string_view> pieces;
    std::set<Color> wanted_colors;
    for (const Level& level : sample_of(Difficulty::Medium, 30)) {
        for (const Tile& tile : level.board) {
            pieces.insert(tile.has_optic() ? keyword(tile.optic) : keyword(tile.terrain));
            if (const auto* receiver = tile.get<Receiver>()) {
                wanted_colors.insert(receiver->color);
            }
        }
    }
    for (const std::string_view piece : {"socket", "splitter", "glass", "portal", "blocker"}) {
        CHECK(pieces.contains(piece));
    }
    CHECK(wanted_colors.size() == 7);
}

// A failure here means that past Daily puzzles have changed: mend the generator, not the test.
TEST_CASE("A seed gives the same puzzle on every platform and in every version", "[generate]") {
    CHECK(fingerprints_of(Difficulty::Easy) == "eea9ed4bf1b50823 d940ee82f87c49ff f69c42e65d53f338");
    CHECK(fingerprints_of(Difficulty::Medium) == "685193f44cb1e574 cd8814b7c603dbb4 f5316ea2bb87038e");
    CHECK(fingerprints_of(Difficulty::Hard) == "d61e87a858a330af 28138ae0875bffe4 15f35b37a43cb1ac");
    CHECK(fingerprints_of(Difficulty::Expert) == "c3b81413403a5e74 ee9be29e2672470e 9b4d869df3ce0edd");
}

} // namespace refract::test
