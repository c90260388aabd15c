#include "support/catch.hpp"
#include "support/circuits.hpp"
#include "support/random_levels.hpp"

#include "refract/core/cases.hpp"

namespace refract::test {
namespace {

using Aperture = Shutter::Aperture;

Aperture aperture_on(const CaseLight& light, std::string_view cell) {
    return std::get<Shutter>(light.board[parse_cell(cell)].optic).aperture;
}

TEST_CASE("Light that crosses a shutter passes and shuts it, and light along it then ends there", "[cases]") {
    const Level level = not_gate();
    const std::vector<CaseLight> cases =
        light_cases(level, after(level, "place B2 shutter horizontal").board);
    REQUIRE(cases.size() == 2);
    CHECK(aperture_on(cases[0], "B2") == Aperture::Open);
    CHECK(cases[0].beams.light[parse_cell("D2")] == Color::Red);
    CHECK(aperture_on(cases[1], "B2") == Aperture::Shut);
    CHECK(cases[1].beams.light[parse_cell("B2")] == Color::Magenta);
    CHECK(cases[1].beams.light[parse_cell("C2")] == Color::None);
    CHECK(cases[1].beams.light[parse_cell("B4")] == Color::Blue);
}

TEST_CASE("One layout must win every case", "[cases]") {
    const Level level = not_gate();
    CHECK(is_solved(level, after(level, "place B2 shutter horizontal, place D2 backslash")));
    CHECK_FALSE(is_solved(level, after(level, "place D2 backslash")));
    CHECK_FALSE(is_solved(level, after(level, "place B2 shutter horizontal, place D2 backslash, turn B2")));
}

TEST_CASE("A shutter that shuts itself never settles, and one that only depends on it is not blamed",
          "[cases]") {
    const Level level = sketch({5, 4}, {{"A2", Emitter{}},
                                        {"B2", Shutter{}},
                                        {"D2", Mirror{Slope::Slash}},
                                        {"D1", Mirror{Slope::Backslash}},
                                        {"B1", Mirror{Slope::Slash}},
                                        {"A3", Emitter{Color::Blue}},
                                        {"B3", Shutter{}},
                                        {"E4", Receiver{Color::None}}});
    const CaseLight light = light_case(level, level.board, 0);
    CHECK_FALSE(light.is_settled);
    CHECK_FALSE(is_solved(level, start_state(level)));
    CHECK(aperture_on(light, "B3") == Aperture::Unsettled);
    // Only the light that is certain is shown.
    CHECK(light.beams.light[parse_cell("C2")] == Color::None);
    const Flicker flicker = flicker_of(level, light);
    CHECK(flicker.shutters == std::vector{parse_cell("B2")});
    REQUIRE(flicker.loop.size() == 4);
    CHECK(flicker.loop.front().start.from == parse_cell("B2"));
    CHECK(flicker.loop.back().last() == parse_cell("B2"));
}

TEST_CASE("A latch never settles, until light from outside decides it", "[cases]") {
    Level level = sketch({5, 4}, {{"A2", Emitter{}},
                                  {"B2", Shutter{}},
                                  {"D2", Mirror{Slope::Backslash}},
                                  {"E3", Emitter{Color::Green, Direction::Left}},
                                  {"D3", Shutter{}},
                                  {"B3", Mirror{Slope::Backslash}},
                                  {"B1", in_cases(Emitter{.facing = Direction::Down}, "none blue")}});
    const std::vector<CaseLight> cases = light_cases(level, level.board);
    CHECK(flicker_of(level, cases[0]).shutters == std::vector{parse_cell("B2"), parse_cell("D3")});
    CHECK(cases[1].is_settled);
    CHECK(aperture_on(cases[1], "B2") == Aperture::Shut);
    CHECK(aperture_on(cases[1], "D3") == Aperture::Open);
}

TEST_CASE("In a settled case, exactly the shutters that light crosses are shut", "[cases]") {
    Random random{27};
    int shut = 0;
    for (int round = 0; round < 300; ++round) {
        const Level level = random_circuit(random);
        for (const CaseLight& light :
             light_cases(level, after_random_moves(random, level, start_state(level), 12).board)) {
            for (const Cell cell :
                 light.is_settled ? cells_holding<Shutter>(light.board) : std::vector<Cell>{}) {
                const bool is_crossed =
                    std::ranges::any_of(light.beams.segments, [&](const Segment& segment) {
                        const int steps = distance(segment.start.from, cell);
                        return steps > 0 && steps <= segment.length && segment.cell_at(steps) == cell &&
                               crosses_shutter(segment, light.board, cell);
                    });
                REQUIRE(aperture_on(light, name_of(cell)) == (is_crossed ? Aperture::Shut : Aperture::Open));
                shut += is_crossed ? 1 : 0;
            }
            REQUIRE(flicker_of(level, light).shutters.empty() == light.is_settled);
        }
    }
    CHECK(shut > 100);
}

TEST_CASE("A circuit without a tray is scored by its layout too", "[cases]") {
    const Level level = sketch({3, 3}, {{"A2", Emitter{}}, {"B2", Shutter{.turnable = true}}});
    CHECK(moves_counted(level, after(level, "turn B2, turn B2, turn B2").board, 3) == 1);
}

} // namespace
} // namespace refract::test
