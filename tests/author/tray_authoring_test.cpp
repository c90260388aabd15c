#include "support/busy_levels.hpp"
#include "support/catch.hpp"
#include "support/hard_levels.hpp"
#include "support/shipped.hpp"
#include "support/tray_boards.hpp"

#include "refract/author/puzzle_maker.hpp"
#include "refract/author/verdict.hpp"
#include "refract/play/editing/editor.hpp"

namespace refract::test {
namespace {

TEST_CASE("The verdict on a tray level names its ideas, or else its shortcut", "[author]") {
    Level level = shipped("lighthouse", 17);
    CHECK(judge(level).ideas == Ideas{Idea::BothFaces});
    CHECK(judge(level).spare_pieces == 0);

    level.tray = stocked_with(level.tray, Glass{});
    const Verdict verdict = judge(level);
    CHECK(verdict.spare_pieces == 1);
    CHECK(verdict.shortcut == level.solution);
    CHECK_FALSE(verdict.ideas);
}

TEST_CASE("A shortcut is found though its turns take it above par", "[author]") {
    const Level level =
        with_tray(sketch({3, 3}, {{"A1", Emitter{}},
                                  {"C1", Mirror{.turnable = true}},
                                  {"B3", Receiver{}},
                                  {"C3", Mirror{.slope = Slope::Backslash, .turnable = true}}}),
                  {Mirror{}});
    const Verdict verdict = judge(level);
    CHECK(verdict.solution.par() == 1);
    CHECK(verdict.shortcut == parse_moves("turn C1, turn C3"));
}

TEST_CASE("A full tray keeps neither par nor a rival from the verdict", "[author]") {
    const Verdict verdict = judge(colors_to_share(max_per_kind), {.nodes = 500'000});
    REQUIRE(verdict.solution.status == SolveStatus::Solved);
    CHECK(verdict.rival.has_value());
    CHECK(verdict.spare_pieces == 3 * max_per_kind - verdict.solution.par());
}

TEST_CASE("A full tray does not hide a shortcut that takes none of it", "[author]") {
    Level level = sketch({12, 12}, {{"A1", Emitter{}},
                                    {"L1", Mirror{.turnable = true}},
                                    {"B12", Receiver{}},
                                    {"L12", Mirror{.slope = Slope::Backslash, .turnable = true}}});
    level.tray = tray_of_everything(max_per_kind);
    const Verdict verdict = judge(level);
    CHECK(verdict.solution.par() == 1);
    CHECK(verdict.shortcut == parse_moves("turn L1, turn L12"));
}

TEST_CASE("A finished layout's pieces are lifted into a tray, and go back in just one way", "[author]") {
    int lifted = 0;
    for (int number = 4; number <= 96; number += 4) {
        CAPTURE(number);
        const Level level = shipped("lighthouse", number);
        Level layout = level;
        layout.board = solved_board(level);
        layout.tray = {};
        const MakePuzzleResult made = make_puzzle(layout, 1, {}, {Hiding::InTray});
        const auto& puzzle = std::get<Level>(made);
        validate(puzzle);
        CHECK(solve(puzzle).moves == puzzle.solution);
        CHECK(solve(puzzle).solutions_at_par == 1);
        lifted += puzzle.tray == level.tray ? 1 : 0;
    }
    CHECK(lifted >= 20);
}

TEST_CASE("Nothing is lifted beside a socket, or into a tray that is there already", "[author]") {
    Level layout =
        sketch({3, 2}, {{"A1", Emitter{}}, {"B1", Mirror{Slope::Backslash}}, {"C2", Terrain::Socket}});
    CHECK(
        std::get<ClashWithTray>(std::get<LayoutProblem>(make_puzzle(layout, 1, {}, {Hiding::InTray}))).cell ==
        Cell{2, 1});
    CHECK(std::get<GeneralProblem>(std::get<LayoutProblem>(make_puzzle(shipped("lighthouse", 1), 1))) ==
          GeneralProblem::HasTray);
}

TEST_CASE("The editor refuses what clashes with a tray, and a tray beside it", "[author]") {
    Editor editor{shipped("lighthouse", 1)};
    const Brush socket{Brush::Layer::Terrain, {Terrain::Socket}};
    CHECK(error_of([&] { editor.paint({1, 0}, socket); }) == "B1: a level with a tray cannot have a socket");
    CHECK(editor.level() == shipped("lighthouse", 1));

    editor.take_from_tray(Mirror{});
    editor.paint({1, 0}, socket);
    CHECK(mentions(error_of([&] { editor.add_to_tray(Glass{}); }), "socket"));
    CHECK_FALSE(editor.level().has_tray());
}

} // namespace
} // namespace refract::test
