#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/shipped.hpp"

#include "refract/author/verdict.hpp"
#include "refract/core/apply.hpp"
#include "refract/core/goals.hpp"
#include "refract/core/keywords.hpp"
#include "refract/core/level.hpp"
#include "refract/solve/solver.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <set>
#include <tuple>

namespace refract {
namespace {

constexpr std::array pars{6,  7,  7,  10, 7,  8,  13, 16, 16, 15, 20, 21, 14, 16, 23,
                          23, 18, 24, 21, 26, 28, 25, 26, 24, 24, 29, 26, 27, 30, 32};
constexpr int first_half = 15;
constexpr int room_count = static_cast<int>(pars.size());

/// Hints run the same solver, so every search here must end within a small budget.
constexpr SearchLimits quickly{.nodes = 500'000};

/// Returns a level of the Dungeon campaign, which calls its levels rooms.
Level room(int number) {
    return test::shipped("dungeon", number);
}

int par_of(int number) {
    return pars.at(static_cast<std::size_t>(number - 1));
}

/// Takes one idea out of a room.
struct Ablation {
    std::string_view idea;
    std::function<void(Tile&)> change;

    [[nodiscard]] Level applied_to(Level level) const {
        for (const Cell cell : level.board.cells()) {
            change(level.board[cell]);
        }
        // A link cannot outlive the terrain at its end.
        const auto terrain_at = [&level](Cell cell) { return level.board[cell].terrain; };
        std::erase_if(level.exits,
                      [&](const auto& link) { return terrain_at(link.first) != Terrain::Portal; });
        std::erase_if(level.wires,
                      [&](const auto& link) { return terrain_at(link.first) != Terrain::Plate; });
        for (auto& link : level.wires) {
            std::erase_if(link.second, [&](Cell cell) { return !swapped(terrain_at(cell)); });
        }
        validate(level);
        return level;
    }
};

/// Replaces one terrain with another, except under a lift, which can only be over void.
Ablation replaced(Terrain terrain, Terrain by = Terrain::Floor) {
    return {keyword(terrain), [=](Tile& tile) {
                if (tile.terrain == terrain && tile.carrier != Carrier::Lift) {
                    tile.terrain = by;
                }
            }};
}

Ablation removed(Item item) {
    return {item == Item::Enemy ? "enemy" : "key", [=](Tile& tile) {
                if (tile.item == item) {
                    tile.item = Item::None;
                }
            }};
}

Ablation fixed(Carrier carrier) {
    return {keyword(carrier), [=](Tile& tile) {
                if (tile.carrier == carrier) {
                    // Any barrel can be pushed, so a cart that goes nowhere holds its mirror instead.
                    tile.carrier = carrier == Carrier::Barrel ? Carrier::Cart : carrier;
                    tile.ways = Ways::None;
                }
            }};
}

Ablation mirrors_without(bool Mirror::*ability) {
    return {"mirror", [=](Tile& tile) {
                if (auto* mirror = std::get_if<Mirror>(&tile.optic)) {
                    mirror->*ability = false;
                }
            }};
}

template <class Kind>
Ablation cleared() {
    return {keyword(Optic{Kind{}}), [](Tile& tile) {
                if (tile.holds<Kind>()) {
                    tile.optic = {};
                }
            }};
}

/// Replaces the collector with a receiver, which keeps no charge and so must be lit when the character
/// finishes.
Ablation no_lasting_charge() {
    return {"charge", [](Tile& tile) {
                if (tile.terrain == Terrain::Collector) {
                    tile = {.optic = Receiver{Color::White, true}};
                }
            }};
}

using Table = std::vector<std::pair<int, Ablation>>;

/// Lists what each room cannot be won without.
Table necessities() {
    return {{1, mirrors_without(&Mirror::turnable)},
            {1, replaced(Terrain::Generator)},
            {1, replaced(Terrain::Collector)},
            {2, fixed(Carrier::Barrel)},
            {3, mirrors_without(&Mirror::switchable)},
            {4, fixed(Carrier::Cart)},
            {4, replaced(Terrain::Pane, Terrain::Wall)},
            {5, fixed(Carrier::Lift)},
            {5, replaced(Terrain::Void)},
            {6, mirrors_without(&Mirror::switchable)},
            {7, fixed(Carrier::Lift)},
            {8, replaced(Terrain::Plate)},
            {9, no_lasting_charge()},
            {10, replaced(Terrain::Portal)},
            {11, removed(Item::Key1)},
            {11, removed(Item::Key2)},
            {12, replaced(Terrain::Sand, Terrain::Void)},
            {12, replaced(Terrain::OneWayLeft, Terrain::Void)},
            {13, fixed(Carrier::Cart)},
            {13, fixed(Carrier::Barrel)},
            {14, fixed(Carrier::Lift)},
            {14, fixed(Carrier::Barrel)},
            {14, cleared<Prism>()},
            {15, fixed(Carrier::Cart)},
            {15, fixed(Carrier::Barrel)},
            {15, cleared<Glass>()},
            {16, no_lasting_charge()},
            {17, fixed(Carrier::Lift)},
            {18, replaced(Terrain::Sand, Terrain::Void)},
            {19, fixed(Carrier::Cart)},
            {20, replaced(Terrain::Plate)},
            {21, fixed(Carrier::Cart)},
            {21, fixed(Carrier::Barrel)},
            {22, removed(Item::Key1)},
            {23, replaced(Terrain::Portal)},
            {24, fixed(Carrier::Lift)},
            {25, no_lasting_charge()},
            {26, fixed(Carrier::Barrel)},
            {27, replaced(Terrain::Plate)},
            {28, fixed(Carrier::Lift)},
            {29, fixed(Carrier::Cart)},
            {30, no_lasting_charge()}};
}

/// Lists obstacles. Each shapes its room's solution if the room would have a shorter one without it.
Table restrictions() {
    return {
        {1, replaced(Terrain::Wall)},     {1, replaced(Terrain::Finish)},      {2, replaced(Terrain::Wall)},
        {8, replaced(Terrain::OpenGate)}, {8, replaced(Terrain::ArmedTrap)},   {9, removed(Item::Enemy)},
        {9, replaced(Terrain::Finish)},   {11, replaced(Terrain::Lock1)},      {11, replaced(Terrain::Lock2)},
        {12, replaced(Terrain::Sand)},    {12, replaced(Terrain::OneWayLeft)}, {18, replaced(Terrain::Sand)},
        {25, replaced(Terrain::Sand)}};
}

/// The solver cannot forbid a ride, so this tries every position that can be reached without one.
/// It tells positions apart by what stands where, which is enough when no mirror or terrain changes.
bool can_win_on_foot(const Level& level) {
    using Position = std::vector<std::tuple<Cell, Carrier, Ways>>;
    std::set<Position> seen;
    std::vector<State> open{start_state(level)};
    while (!open.empty()) {
        const State state = std::move(open.back());
        open.pop_back();
        Position position{{state.character.value(), Carrier::None, Ways::Any}};
        for (const Cell cell : state.board.cells()) {
            if (const Tile& tile = state.board[cell]; tile.carrier != Carrier::None) {
                position.emplace_back(cell, tile.carrier, tile.ways);
            }
        }
        if (!seen.insert(position).second) {
            continue;
        }
        if (is_solved(level, state)) {
            return true;
        }
        for (const Move& move : test::legal_moves(level, state)) {
            Outcome outcome = std::get<Outcome>(apply_move(level, state, move));
            if (std::ranges::none_of(outcome.events, [&](const Event& event) {
                    return event.kind == Event::Kind::Slid && event.from == state.character;
                })) {
                open.push_back(std::move(outcome.state));
            }
        }
    }
    return false;
}

} // namespace

TEST_CASE("Every room starts unsolved, and its solution wins at the proven par", "[levels]") {
    for (int number = 1; number <= room_count; ++number) {
        CAPTURE(number);
        const Level level = room(number);
        const State start = start_state(level);
        CHECK_FALSE(is_solved(level, start));
        CHECK(is_solved(level, replay(level, start, level.solution)));
        CHECK(cost(level.solution) == par_of(number));
        CHECK(solve(level, quickly).par() == par_of(number));
    }
}

TEST_CASE("Every room is compact, with a character, a short name and at most a line of lesson", "[levels]") {
    for (int number = 1; number <= room_count; ++number) {
        CAPTURE(number);
        const Level level = room(number);
        CHECK(level.size().width <= 11);
        CHECK(level.size().height <= 8);
        CHECK(level.character.has_value());
        CHECK((!level.name.empty() && level.name.size() <= 20));
        CHECK(level.lesson.size() <= 95);
        // The first half teaches the rules. A later room may have nothing to tell but its own idea.
        CHECK((number > first_half || !level.lesson.empty()));
    }
}

TEST_CASE("No room can be won without the idea it features", "[levels]") {
    std::set<int> covered;
    for (const auto& [number, ablation] : necessities()) {
        INFO("room " << number << " without its " << ablation.idea);
        CHECK(solve(ablation.applied_to(room(number)), quickly).status == SolveStatus::Unsolvable);
        covered.insert(number);
    }
    CHECK(covered.size() == pars.size());
}

TEST_CASE("What restricts a room raises its par", "[levels]") {
    for (const auto& [number, ablation] : restrictions()) {
        INFO("room " << number << " without its " << ablation.idea);
        const Solution easier = solve(ablation.applied_to(room(number)), quickly);
        REQUIRE(easier.status == SolveStatus::Solved);
        CHECK(easier.par() < par_of(number));
    }
}

TEST_CASE("Every carrier and terrain is needed in some room", "[levels]") {
    // By name, which is one for both states of a gate or trap, and for all four arrows.
    std::set<std::string_view> needed;
    for (const Table& table : {necessities(), restrictions()}) {
        for (const auto& row : table) {
            needed.insert(row.second.idea);
        }
    }
    for (const Carrier carrier : {Carrier::Barrel, Carrier::Cart, Carrier::Lift}) {
        CHECK(needed.contains(keyword(carrier)));
    }
    for (int kind = static_cast<int>(Terrain::Portal); kind <= static_cast<int>(Terrain::Collector); ++kind) {
        CAPTURE(kind);
        CHECK(needed.contains(keyword(static_cast<Terrain>(kind))));
    }
}

TEST_CASE("The ferry room cannot be won without riding a lift", "[levels]") {
    CHECK_FALSE(can_win_on_foot(room(7)));
    CHECK(can_win_on_foot(room(2)));
}

TEST_CASE("The barrels of two rooms end on the cells where they began", "[levels]") {
    const Level level = room(GENERATE(21, 26));
    const auto is_barrel = [](const Tile& tile) { return tile.carrier == Carrier::Barrel; };
    REQUIRE_FALSE(level.board.cells_where(is_barrel).empty());
    CHECK(replay(level, start_state(level), level.solution).board.cells_where(is_barrel) ==
          level.board.cells_where(is_barrel));
}

TEST_CASE("The cart in the siding loses the room if it goes straight to where it must end", "[levels]") {
    const Level level = room(19);
    const State hasty = replay(level, start_state(level), parse_moves("drive D4 right, drive E4 right"));
    const Cell end = parse_cell("F4");
    CHECK(hasty.board[end] == replay(level, start_state(level), level.solution).board[end]);
    CHECK(solve(level, hasty, quickly).status == SolveStatus::Unsolvable);
}

TEST_CASE("Two rooms cannot be won without a flipped mirror", "[levels]") {
    for (const int number : {6, 15}) {
        // Toggling comes with flipping, so each way to toggle is tried as a room of its own.
        // That covers every game, as in these rooms only the light of the last move counts.
        const auto switches =
            room(number).board.cells_where([](const Tile& tile) { return is_switchable(tile.optic); });
        REQUIRE_FALSE(switches.empty());
        Level level = mirrors_without(&Mirror::switchable).applied_to(room(number));
        level = mirrors_without(&Mirror::flipped).applied_to(level);
        for (unsigned setting = 0; setting < 1U << switches.size(); ++setting) {
            CAPTURE(number, setting);
            for (std::size_t index = 0; index < switches.size(); ++index) {
                std::get<Mirror>(level.board[switches[index]].optic).active = (setting >> index & 1U) != 0;
            }
            CHECK(solve(level, quickly).status == SolveStatus::Unsolvable);
        }
    }
}

TEST_CASE("The last three rooms of the first half need a carrier and ask for a mixed color", "[levels]") {
    for (int number = first_half - 2; number <= first_half; ++number) {
        CAPTURE(number);
        Level level = room(number);
        CHECK(cells_holding<Receiver>(level.board).size() <= 5);
        CHECK(std::ranges::any_of(level.board, [](const Tile& tile) {
            const auto* receiver = tile.get<Receiver>();
            return receiver != nullptr && std::popcount(static_cast<unsigned>(receiver->color)) > 1;
        }));
        for (const Carrier carrier : {Carrier::Barrel, Carrier::Cart, Carrier::Lift}) {
            level = fixed(carrier).applied_to(level);
        }
        CHECK(solve(level, quickly).status == SolveStatus::Unsolvable);
    }
}

TEST_CASE("A room of the second half is long by its order, not by its walks, and has no idle piece",
          "[levels]") {
    const int number = GENERATE(range(first_half + 1, room_count + 1));
    CAPTURE(number);
    const Level level = room(number);
    CHECK(par_of(number) >= 18);
    const Verdict verdict = judge(level, quickly);
    REQUIRE(verdict.solution.status == SolveStatus::Solved);
    CHECK(verdict.idle.empty());
    State state = start_state(level);
    int plain_steps = 0;
    for (const Move& move : level.solution) {
        const State next = replay(level, state, {&move, 1});
        plain_steps = next.board == state.board ? plain_steps + 1 : 0;
        CHECK(plain_steps <= 5);
        state = next;
    }
}

} // namespace refract
