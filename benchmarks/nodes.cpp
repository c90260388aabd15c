// Measures the time per node, the solver's unit of work, in each search and on every kind of board. The costs
// in solve/work.hpp are calibrated with these results.

#include "solve/callback_watch.hpp"
#include "support/busy_levels.hpp"
#include "timing.hpp"

#include "refract/generate/puzzles.hpp"
#include "refract/reason/reasoning.hpp"
#include "refract/solve/best_effort.hpp"

#include <fmt/format.h>

namespace refract::test {
namespace {

constexpr std::int64_t nodes_per_search = 2'000'000;

/// Runs `search`, which returns its node count, and formats the nanoseconds per node. Returns a dash if the
/// search was too short to measure.
template <class Search>
std::string time_per_node(const Search& search) {
    const double start = milliseconds_used();
    const std::int64_t nodes = search();
    const double nanoseconds = 1e6 * (milliseconds_used() - start);
    return nodes < nodes_per_search / 20 ? "-"
                                         : fmt::format("{:.0f}", nanoseconds / static_cast<double>(nodes));
}

std::int64_t prove(const Level& level) {
    Budget budget{{.nodes = nodes_per_search}};
    static_cast<void>(solve_within(level, start_state(level), budget));
    return budget.nodes();
}

/// Runs the proof in turns with the scout, the search for any win. The watch measures time in nodes, and the
/// scout gets half of that time.
std::int64_t prove_and_scout(const Level& level) {
    std::int64_t nodes = 0;
    CallbackWatch watch{[&nodes](const SearchProgress& progress) {
        nodes = std::max(nodes, progress.nodes);
        return static_cast<double>(nodes) / nodes_per_search;
    }};
    static_cast<void>(solve_best_effort(level, start_state(level), {.watch = &watch}, {}));
    return nodes;
}

std::int64_t argue_all(const std::vector<Level>& levels) {
    Budget budget;
    for (const Level& level : levels) {
        static_cast<void>(
            argue(level, {level.board, replay(level, start_state(level), level.solution).board}, budget));
    }
    return budget.nodes();
}

void print_table() {
    fmt::print("Nanoseconds for a node: in the proof / taking turns with the scout\n{:22}{:>12}{:>12}\n", "",
               "10x10", "26x26");
    for (const BusyKind& kind : busy_kinds()) {
        fmt::print("{:22}", kind.name);
        for (const int side : {10, max_board_side}) {
            const Level level = busy_level(kind, side);
            fmt::print("{:>6} /{:>4}", time_per_node([&] { return prove(level); }),
                       time_per_node([&] { return prove_and_scout(level); }));
        }
        fmt::print("\n");
    }
    std::vector<Level> puzzles;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        puzzles.push_back(generate_endless(Difficulty::Expert, seed));
    }
    fmt::print("The reasoner, on Expert puzzles: {}\n", time_per_node([&] { return argue_all(puzzles); }));
}

} // namespace
} // namespace refract::test

// NOLINTNEXTLINE(bugprone-exception-escape): an invalid board is a bug, and should abort.
int main() {
    refract::test::print_table();
}
