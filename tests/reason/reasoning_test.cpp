#include "generate/v1/frozen/grader.hpp"
#include "solve/light_search.hpp"
#include "support/catch.hpp"
#include "support/random_levels.hpp"
#include "support/shipped.hpp"
#include "support/sketch.hpp"

#include "refract/generate/puzzles.hpp"
#include "refract/reason/reasoning.hpp"
#include "refract/solve/solver.hpp"
#include "refract/words/sentences.hpp"

#include <set>

namespace refract::test {
namespace {

constexpr Mirror turnable_slash{.slope = Slope::Slash, .turnable = true};

/// The settings that each cell can still have.
using Knowledge = std::map<Cell, std::vector<Optic>>;

/// A board that the exact search has reached, with its light and the moves that it takes.
struct Reached {
    const Board& board;
    Light light;
    int moves;
};

void bolt_down(Tile& tile, Optic setting) {
    std::visit(
        []([[maybe_unused]] auto& piece) {
            if constexpr (requires { piece.turnable; }) {
                piece.turnable = false;
            }
        },
        setting);
    tile = {.optic = setting};
}

/// Returns true if the exact search finds a board that agrees with `known`, meets `aim` and passes `test`.
template <class Test>
bool any_result(const Level& level, Board board, Knowledge known, Aim aim, const Test& test, int moves = 0) {
    if (!known.empty()) {
        const auto [cell, settings] = *known.begin();
        known.erase(cell);
        const CellOptions options = options_of(board, cell);
        return std::ranges::any_of(settings, [&, at = cell](const Optic& setting) {
            bolt_down(board[at], setting);
            const int option_cost = std::ranges::find(options, setting, &CellOption::optic)->cost;
            return any_result(level, board, known, aim, test, moves + option_cost);
        });
    }
    Budget budget;
    bool found = false;
    LightSearch{level, board, aim, budget}.visit_all(no_limit, [&](const Board& reached, int option_cost) {
        found = test(Reached{reached, trace(level, reached), moves + option_cost});
        return found ? stop_search : no_limit;
    });
    REQUIRE_FALSE(budget.is_spent());
    return found;
}

bool can_be_won(const Level& level, const Board& board, const Knowledge& known, int most_moves = no_limit) {
    return any_result(level, board, known, Aim::SatisfyReceivers,
                      [most_moves](const Reached& win) { return win.moves <= most_moves; });
}

/// Returns true if some board that agrees with `known` lacks the flaw, and so is a counterexample.
bool can_avoid(const Flaw& flaw, const Level& level, const Board& board, const Knowledge& known) {
    const auto wanted_at = [&board](Cell cell) { return board[cell].get<Receiver>()->color; };
    CHECK(includes(wanted_at(flaw.receiver), flaw.color) == (flaw.rule != Rule::Spoils));
    CHECK(flaw.in_the_way.empty() == (flaw.rule != Rule::Corners));
    return any_result(level, board, known, Aim::Anything, [&](const Reached& result) {
        const bool arrives = includes(result.light[flaw.receiver], flaw.color);
        const auto is_unspoiled = [&](Cell cell) { return includes(wanted_at(cell), result.light[cell]); };
        return flaw.rule == Rule::Spoils ? !arrives
                                         : arrives && std::ranges::all_of(flaw.in_the_way, is_unspoiled);
    });
}

/// Returns true if each drawn beam that leaves a cell shown as a mirror is the reflection of a drawn beam
/// that arrives.
bool is_consistent_with(const Flaw& flaw, const Knowledge& shown) {
    return std::ranges::all_of(flaw.light, [&](const Segment& leaving) {
        const auto known = shown.find(leaving.start.from);
        const Mirror* const mirror = known != shown.end() && known->second.size() == 1
                                         ? std::get_if<Mirror>(&known->second.front())
                                         : nullptr;
        if (mirror == nullptr || !mirror->active || !is_diagonal(mirror->slope) || !flaw.dead_ends.empty()) {
            return true;
        }
        return std::ranges::any_of(flaw.light, [&](const Segment& arriving) {
            return arriving.last() == leaving.start.from &&
                   reflected(arriving.start.heading, mirror->slope) == leaving.start.heading;
        });
    });
}

/// Checks an argument step by step: each premise must have been shown earlier, and each step must be true.
class ArgumentChecker {
public:
    ArgumentChecker(const Level& level, const Board& board, int par, std::span<const Cell> settled)
        : level_(level), board_(board), par_(par) {
        for (const Cell cell : editable_cells(board)) {
            known_[cell] = mapped(options_of(board, cell), &CellOption::optic);
        }
        for (const Cell cell : settled) {
            given_[cell] = known_[cell] = {board[cell].optic};
        }
    }

    void read(const Deduction& step) {
        const std::string said = words::sentences_for(step).english();
        INFO(said);
        Knowledge premises;
        for (const CellSettings& premise : step.premises) {
            CHECK(premise.included == known_.at(premise.cell));
            const Knowledge& sure = outside_.empty() ? known_ : outside_.front();
            CHECK(premise.is_conditional == (premise.included != sure.at(premise.cell)));
            premises[premise.cell] = premise.included;
        }
        if (step.flaw) {
            CHECK(mentions(said, name_of(step.flaw->receiver)));
            CHECK_FALSE(step.flaw->light.empty());
            premises[step.tried.cell] = step.tried.included;
            CHECK_FALSE(can_avoid(*step.flaw, level_, board_, premises));
            for (const CellSettings& supposed : step.suppositions) {
                premises.try_emplace(supposed.cell, supposed.included);
            }
            CHECK(is_consistent_with(*step.flaw, premises));
        }
        if (step.kind != Deduction::Kind::Recalls) {
            conclude(step);
            CHECK(step.left.included == known_.at(step.left.cell));
            CHECK(step.suppositions.size() == outside_.size());
        }
    }

    void check_is_settled(Cell cell, const Board& goal) const {
        CHECK(outside_.empty());
        CHECK(known_.at(cell) == std::vector{goal[cell].optic});
    }

private:
    void conclude(const Deduction& step) {
        using enum Deduction::Kind;
        const Cell cell = step.tried.cell;
        if (step.kind == Supposes) {
            outside_.push_back(known_);
        } else if (step.kind == Refutes) {
            CHECK(known_.at(cell) == step.tried.included);
            known_ = outside_.at(outside_.size() - 1);
            outside_.pop_back();
        } else if (step.kind == Chooses || step.kind == Asserts) {
            Knowledge otherwise = given_;
            otherwise[cell] = step.tried.excluded;
            CHECK(can_be_won(level_, board_, otherwise) == (step.kind == Chooses));
            given_[cell] = step.tried.included;
            CHECK(can_be_won(level_, board_, given_, par_));
        }
        const bool keeps_tried = !step.flaw;
        std::erase_if(known_.at(cell), [&](const Optic& setting) {
            return (std::ranges::count(step.tried.included, setting) > 0) != keeps_tried;
        });
    }

    const Level& level_;
    const Board& board_;
    int par_;
    Knowledge known_;
    /// The settings that were settled beforehand or chosen, rather than deduced.
    Knowledge given_;
    /// What was known before each open supposition.
    std::vector<Knowledge> outside_;
};

/// The rules and kinds of step that the checked arguments used, so that a test can tell what it covered.
struct StepsSeen {
    std::set<Rule> rules;
    std::set<Deduction::Kind> kinds;
};

std::vector<Argument> arguments_from(const Level& level, const State& state, std::vector<Cell> settled = {}) {
    Budget budget;
    return argue(level,
                 {state.board, replay(level, state, solve(level, state).moves).board, std::move(settled)},
                 budget);
}

/// Checks the arguments from `state`. A cell counts as settled if it is right in `state` but not at the
/// start.
void check_position(const Level& level, const State& state, StepsSeen& seen) {
    const Solution best = solve(level, state);
    const Board goal = replay(level, state, best.moves).board;
    std::vector<Cell> settled = editable_cells(state.board);
    std::erase_if(settled, [&](Cell cell) {
        return state.board[cell] != goal[cell] || goal[cell] == level.board[cell];
    });
    ArgumentChecker reader{level, state.board, best.par(), settled};
    Board board = state.board;
    for (const auto& [steps, cell] : arguments_from(level, state, settled)) {
        for (const Deduction& step : steps) {
            reader.read(step);
            seen.kinds.insert(step.kind);
            if (step.flaw) {
                seen.rules.insert(step.flaw->rule);
            }
        }
        reader.check_is_settled(cell, goal);
        board[cell] = goal[cell];
    }
    CHECK(board == goal);
}

/// Checks the arguments from the start, from a random position, and from one move away from the win.
void check_level(const Level& level, Random& random, StepsSeen& seen) {
    INFO(level.name);
    const State start = start_state(level);
    check_position(level, start, seen);
    check_position(level, after_random_moves(random, level, start, 6), seen);
    check_position(level, after_random_moves(random, level, replay(level, start, solve(level).moves), 1),
                   seen);
}

std::string first_step(const Level& level) {
    return words::sentences_for(arguments_from(level, start_state(level)).at(0).steps.at(0)).english();
}

Level one_bend(const Tile& bend) {
    return sketch({3, 3}, {{"A2", Emitter{}}, {"B2", bend}, {"B3", Receiver{}}});
}

} // namespace

TEST_CASE("A step says what is supposed, what that would do, and what follows", "[reason]") {
    Level level = one_bend({.optic = turnable_slash});
    CHECK(first_step(level) ==
          "What if B2 is set to “/”? Then no red light can reach receiver B3. So B2 must be set to “\\”.");

    level.board[parse_cell("B1")].optic = Receiver{Color::None};
    CHECK(mentions(first_step(level), "Then red light spoils receiver B1."));
    CHECK(first_step(one_bend({.terrain = Terrain::Socket}))
              .starts_with("What if B2 is empty, or set to “/”?"));
}

TEST_CASE("The ghost beam runs by way of the supposed mirror, to the receiver that it spoils", "[reason]") {
    Level level = one_bend({.optic = turnable_slash});
    level.board[parse_cell("B1")].optic = Receiver{Color::None};
    const Flaw flaw = arguments_from(level, start_state(level)).at(0).steps.at(0).flaw.value();
    CHECK(mapped(flaw.light, &Segment::last) == std::vector{parse_cell("B2"), parse_cell("B1")});
}

TEST_CASE("A socket that must stay empty is said to, and is never called right", "[reason]") {
    const Level level = shipped("refract", 15);
    std::string all;
    for (const Argument& argument : arguments_from(level, start_state(level))) {
        for (const Deduction& step : argument.steps) {
            all += words::sentences_for(step).english();
        }
    }
    CHECK(mentions(all, "So E4 must stay empty."));
    const Deduction recalled{.kind = Deduction::Kind::Recalls,
                             .premises = {{{0, 0}, {Optic{}}}, {{1, 0}, {turnable_slash}}}};
    CHECK(words::sentences_for(recalled).english() ==
          "Start from what is settled. B1 is set as it should be. A1 stays empty.");
}

TEST_CASE("Where there are two ways to win, neither is said to be forced", "[reason]") {
    const Level level = sketch({3, 3}, {{"A1", Emitter{}},
                                        {"B1", Terrain::Socket},
                                        {"B2", Receiver{}},
                                        {"A3", Emitter{}},
                                        {"B3", Terrain::Socket}});
    CHECK(first_step(level).starts_with("More than one way can still win"));
    CHECK_FALSE(reasoning_effort(level));
    CHECK_FALSE(v1::grade(level));
}

TEST_CASE("Nothing is argued on a board that is won, drifting or walked", "[reason]") {
    const Level level = one_bend({.optic = turnable_slash});
    CHECK(arguments_from(level, after(level, "turn B2")).empty());
    for (const Level& other : {shipped("drift", 7), shipped("dungeon", 1)}) {
        CHECK(arguments_from(other, start_state(other)).empty());
        CHECK_FALSE(reasoning_effort(other));
        CHECK_FALSE(v1::grade(other));
    }
}

TEST_CASE("With no budget for looking ahead, the hard step is said to be left out", "[reason]") {
    const Level level = shipped("refract", 29);
    Budget budget{{.nodes = 1}};
    const auto is_asserted = [](const Argument& argument) {
        return std::ranges::count(argument.steps, Deduction::Kind::Asserts, &Deduction::kind) > 0;
    };
    const Board goal = replay(level, start_state(level), level.solution).board;
    CHECK(std::ranges::any_of(argue(level, {level.board, goal}, budget), is_asserted));
}

TEST_CASE("A maze of splitters behind an unused setting is too much to argue about", "[reason]") {
    // The mirror on B2 sends the light up to its receiver, or down into the maze.
    Level level = sketch({26, 26}, {{"A2", Emitter{Color::White}},
                                    {"B2", Mirror{.slope = Slope::Backslash, .turnable = true}},
                                    {"B1", Receiver{Color::White}}});
    const auto arguments = [&level] {
        Board board = level.board;
        board[{1, 1}].optic = Mirror{.slope = Slope::Horizontal, .turnable = true, .fine = true};
        Board goal = board;
        goal[{1, 1}].optic = Mirror{.turnable = true, .fine = true};
        Budget budget;
        return argue(level, {board, goal}, budget).size();
    };
    CHECK(arguments() == 1);
    for (const Cell cell : level.board.cells()) {
        if (cell.row() > 2) {
            level.board[cell].optic = (cell.column() + 2 * cell.row()) % 5 == 0 ? Optic{Glass{}} : Splitter{};
        }
    }
    for (int column = 3; column < 24; column += 2) {
        level.board[{column, 12}].optic = Mirror{.turnable = true};
    }
    CHECK(arguments() == 0);
}

TEST_CASE("A single bend takes one step and no looking ahead", "[reason]") {
    const Level level = one_bend({.optic = turnable_slash});
    const ReasoningEffort effort = reasoning_effort(level).value();
    CHECK(effort.steps == 1);
    CHECK(effort.depth == 0);
    CHECK(v1::grade(level) == v1::Grade{.depth = 0, .steps = 1});
}

TEST_CASE("Every step of an argument in the campaign and in Endless is true", "[reason]") {
    Random random{6};
    StepsSeen seen;
    for (int number = 1; number <= 30; ++number) {
        check_level(shipped("refract", number), random, seen);
    }
    for (const Difficulty difficulty : all_difficulties) {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            check_level(generate_endless(difficulty, seed), random, seen);
        }
    }
    CHECK(seen.kinds.contains(Deduction::Kind::Refutes));
    CHECK(seen.kinds.contains(Deduction::Kind::Recalls));
    CHECK_FALSE(seen.kinds.contains(Deduction::Kind::Asserts));
}

TEST_CASE("Reasoning holds for prisms, filters and dark receivers too", "[reason]") {
    Random random{7};
    StepsSeen seen;
    int graded = 0;
    for (int round = 0; round < 300; ++round) {
        const Level level = random_level(random, {.dividers = round % 2 == 0});
        INFO(write_level(level));
        check_level(level, random, seen);
        // The frozen grader does not know half mirrors and dichroics.
        if (reasoning_effort(level) || (round % 2 != 0 && v1::grade(level))) {
            ++graded;
            int wins = 0;
            any_result(level, level.board, {}, Aim::SatisfyReceivers,
                       [&wins](const auto&) { return ++wins > 1; });
            CHECK(wins == 1);
        }
    }
    CHECK(graded >= 5);
    CHECK(seen.rules == std::set{Rule::Spoils, Rule::Starves, Rule::Corners});
    CHECK(seen.kinds.contains(Deduction::Kind::Chooses));
}

} // namespace refract::test
