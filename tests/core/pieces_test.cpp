#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/sketch.hpp"

#include "refract/core/edits.hpp"

namespace refract::test {
namespace {

/// Works out an optic's traits by sending every possible beam through it.
OpticTraits observed_traits(const Optic& optic) {
    const Level level = sketch({1, 1}, {{"A1", optic}});
    const Tile& tile = level.board[{0, 0}];
    OpticTraits seen;
    for (const Direction heading : all_directions) {
        for (int bits = 1; bits < 8; ++bits) {
            const Ray ray{{0, 0}, heading, static_cast<Color>(bits)};
            pass_through(level, tile, ray, false, [&seen](Ray /*branch*/) { seen.branches = true; });
            const auto leaving = rays_leaving(level, tile, ray, false);
            for (const Ray out : leaving) {
                seen.makes_color = seen.makes_color || !includes(ray.color, out.color);
            }
            seen.has_memory =
                seen.has_memory || !std::ranges::equal(leaving, rays_leaving(level, tile, ray, true));
        }
    }
    return seen;
}

TEST_CASE("Each optic's traits match what it does to light", "[core]") {
    std::vector<Optic> optics{optic_kinds.begin(), optic_kinds.end()};
    optics.insert(optics.end(), {Mirror{.flipped = true}, Mirror{.active = false}, Filter{Color::Cyan}});
    for (const Optic& optic : optics) {
        CAPTURE(keyword(optic));
        const OpticTraits seen = observed_traits(optic);
        CHECK(traits_of(optic).branches == seen.branches);
        CHECK(traits_of(optic).makes_color == seen.makes_color);
        CHECK(traits_of(optic).has_memory == seen.has_memory);
    }
}

TEST_CASE("A cell is editable exactly if some edit is listed, and each listed edit does what it says",
          "[core]") {
    int edits = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Random random{seed};
        const Level level = random_level(random, {.dungeon = seed % 2 == 0});
        const State state = after_random_moves(random, level, start_state(level), 5);
        for (const Cell cell : state.board.cells()) {
            REQUIRE(state.board[cell].is_editable() == !edits_of(state.board[cell], cell).empty());
            for (const PossibleEdit& possible : edits_of(state.board[cell], cell)) {
                const Outcome outcome = std::get<Outcome>(apply_move(level, state, as_move(possible.move)));
                REQUIRE(outcome.state.board[cell].optic == possible.result);
                ++edits;
            }
        }
    }
    CHECK(edits > 300);
}

} // namespace
} // namespace refract::test
