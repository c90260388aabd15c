#include "support/catch.hpp"
#include "support/hard_levels.hpp"
#include "support/random_levels.hpp"
#include "support/tray_boards.hpp"

#include "refract/generate/puzzles.hpp"
#include "refract/reason/shortage.hpp"
#include "refract/reason/tray_hints.hpp"
#include "refract/solve/solver.hpp"

namespace refract::test {
namespace {

/// Returns true if `board` meets the demands of `part`, judging by the tracer alone.
bool serves(const Level& level, const Board& board, const Shortage::Part& part) {
    const Light light = trace(level, board);
    return std::ranges::all_of(cells_holding<Receiver>(board), [&](Cell cell) {
        const Color wanted = std::get<Receiver>(board[cell].optic).color;
        return std::visit(Overloaded{[&](Color color) { return (light[cell] & color) == (wanted & color); },
                                     [&](Cell receiver) { return cell != receiver || light[cell] == wanted; },
                                     [&](std::monostate) { return includes(light[cell], wanted); }},
                          part.subject);
    });
}

TEST_CASE("A full tray has the shortage and the nearest win of one that just suffices", "[reason]") {
    const Level full = colors_to_share(max_per_kind);
    const Level minimal = colors_to_share(4);
    const Solution solution = solve(minimal);
    Budget budget{{.nodes = 2'000'000}};
    const Shortage expected = find_shortage(minimal, solution.par(), budget).value();
    const Shortage shortage = find_shortage(full, solution.par(), budget).value();
    CHECK(shortage.kind == expected.kind);
    CHECK(mapped(shortage.parts, &Shortage::Part::moves) == mapped(expected.parts, &Shortage::Part::moves));
    const Board won = replay(minimal, start_state(minimal), solution.moves).board;
    CHECK(nearest_win(full, won, solution.par(), budget) == won);
}

TEST_CASE("Every figure in a shortage is that of brute force, and its conclusion follows", "[reason]") {
    std::map<Shortage::Kind, int> kinds;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Level level = seed % 2 == 0 ? random_level(random, {.dividers = true, .tray = true})
                                          : generate_tray_puzzle(Difficulty::Easy, seed);
        const int par = solve(level).par();
        Budget budget;
        const std::optional<Shortage> shortage = par > 0 ? find_shortage(level, par, budget) : std::nullopt;
        if (!shortage) {
            continue;
        }
        int sum = 0;
        for (const Shortage::Part& part : shortage->parts) {
            const std::vector<Board> boards = cheapest_by_brute_force(
                level, par, [&](const Board& board) { return serves(level, board, part); });
            REQUIRE(moves_counted(level, boards.at(0), 0) == part.moves);
            sum += part.moves;
        }
        REQUIRE((shortage->kind == Shortage::Kind::TooFew ? sum > par : sum < par));
        if (shortage->kind == Shortage::Kind::Clash || shortage->kind == Shortage::Kind::Upset) {
            const auto serves_all = [&](const Board& board) {
                return std::ranges::all_of(shortage->parts,
                                           [&](const auto& part) { return serves(level, board, part); });
            };
            REQUIRE(cheapest_by_brute_force(level, sum, serves_all).empty() ==
                    (shortage->kind == Shortage::Kind::Clash));
        }
        ++kinds[shortage->kind];
    }
    CHECK(kinds.size() >= 3);
    CHECK(kinds[Shortage::Kind::TooFew] >= 10);
}

TEST_CASE("Two ways that go together are not said to clash, though they upset a third color", "[reason]") {
    const Level level = with_tray(sketch({7, 6}, {{"B2", Emitter{}},
                                                  {"C1", Receiver{}},
                                                  {"G5", Emitter{Color::Blue, Direction::Left}},
                                                  {"F6", Receiver{Color::Blue}},
                                                  {"E2", Emitter{Color::Green, Direction::Left}},
                                                  {"A2", Receiver{Color::Green}}}),
                                  {Mirror{}, Mirror{}, Mirror{}});
    Budget budget;
    CHECK(find_shortage(level, solve(level).par(), budget).value().kind == Shortage::Kind::Upset);
}

TEST_CASE("A board is compared with the nearest win, and the next pieces lead there", "[reason]") {
    int among_several = 0;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Level level = random_level(random, {.dividers = true, .tray = true});
        const std::vector<Board> wins = wins_by_brute_force(level);
        if (wins.empty()) {
            continue;
        }
        Board board = after_random_moves(random, level, {random.pick(wins)}, random.below(3)).board;
        const auto count_shared = [&](const Board& win) {
            return std::ranges::count_if(placed_cells(level, board),
                                         [&](Cell cell) { return win[cell] == board[cell]; });
        };
        Budget budget;
        const Board goal = nearest_win(level, board, moves_counted(level, wins.front(), 0), budget).value();
        REQUIRE(std::ranges::count(wins, goal) == 1);
        const PlacementCheck check = check_placement(level, board, goal);
        REQUIRE(check.correct == std::ranges::max(mapped(wins, count_shared)));
        REQUIRE(check.misplaced.has_value() == (check.correct < check.placed));
        REQUIRE((!check.misplaced || board[*check.misplaced] != goal[*check.misplaced]));

        while (const std::optional<NextPiece> next = next_piece(level, board, goal)) {
            const int right = check_placement(level, board, goal).correct;
            board = replay(level, {board}, tray_moves_between(level, board, next->result)).board;
            REQUIRE(board == next->result);
            REQUIRE(board[next->cell] == goal[next->cell]);
            REQUIRE(check_placement(level, board, goal).correct >= right);
        }
        REQUIRE(board == goal);
        among_several += wins.size() > 1 ? 1 : 0;
    }
    CHECK(among_several > 6);
}

} // namespace
} // namespace refract::test
