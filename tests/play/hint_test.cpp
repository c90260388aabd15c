#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include "refract/core/random.hpp"
#include "refract/play/remark.hpp"

namespace refract::test {
namespace {

Hint hint_after(const Level& level, std::string_view moves) {
    const State state = after(level, moves);
    return hint_from(level, state, solve(level, state));
}

TEST_CASE("The first hint names the first hidden mirror in reading order", "[play]") {
    for (int number = 1; number <= 30; ++number) {
        const Level level = shipped("refract", number);
        std::vector<std::optional<Cell>> hidden;
        std::ranges::transform(level.solution, std::back_inserter(hidden), cell_of);
        CAPTURE(number);
        CHECK(hint_after(level, "") == Hint{Hint::Kind::Look, std::ranges::min(hidden)});
    }
}

TEST_CASE("From any position, some move on the hinted cell brings the win one move nearer", "[play]") {
    Random random{9};
    for (int round = 0; round < 90; ++round) {
        const Level level = shipped("refract", round % 30 + 1);
        State state = start_state(level);
        for (int step = random.below(12); step > 0; --step) {
            state = std::get<Outcome>(apply_move(level, state, random.pick(legal_moves(level, state)))).state;
        }
        const Solution best = solve(level, state);
        const Hint hint = hint_from(level, state, best);
        const auto helps = [&](const Move& move) {
            return cell_of(move) == hint.cell &&
                   solve(level, std::get<Outcome>(apply_move(level, state, move)).state).par() ==
                       best.par() - 1;
        };
        CAPTURE(round);
        CHECK((is_solved(level, state) ? hint.kind == Hint::Kind::AlreadyWon
                                       : std::ranges::any_of(legal_moves(level, state), helps)));
    }
}

TEST_CASE("A hint may be to wait, or to undo", "[play]") {
    Level level = sketch(
        {3, 3},
        {{"A1", Emitter{}}, {"B1", Terrain::Socket}, {"B3", Mirror{.drifts = true}}, {"C3", Receiver{}}});
    level.drift_period = std::chrono::seconds{5};
    CHECK(hint_after(level, "").kind == Hint::Kind::Wait);
    CHECK(hint_after(level, "wait") == Hint{Hint::Kind::Look, Cell{1, 0}});

    Level room = sketch({5, 2}, {{"A2", Terrain::Collector},
                                 {"D1", Terrain::Generator},
                                 {"C2", Tile{.carrier = Carrier::Barrel, .optic = Mirror{}}}});
    room.character = Cell{0, 0};
    CHECK(hint_after(room, "") == Hint{Hint::Kind::Go, Cell{1, 1}});
    CHECK(hint_after(room, "walk right, walk down") == Hint{Hint::Kind::Go, Cell{2, 1}});
    CHECK(hint_after(room, "walk right, walk right, walk right, walk down, walk left, walk left").kind ==
          Hint::Kind::Undo);
    CHECK(hint_from(room, start_state(room), solve(room, {.nodes = 1})).kind == Hint::Kind::Unknown);
}

} // namespace
} // namespace refract::test
