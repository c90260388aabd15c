// What a node costs in each search, on boards of every kind. The prices in solve/work.hpp are set by it.

#include "solve/watch_by.hpp"
#include "support/busy_levels.hpp"
#include "timing.hpp"

#include "refract/generate/puzzles.hpp"
#include "refract/reason/reasoning.hpp"
#include "refract/solve/best_effort.hpp"

#include <fmt/format.h>

namespace refract::test {
namespace {

constexpr std::int64_t nodes_per_search = 2'000'000;

/// Nanoseconds for each of the nodes that `search` says it took, or a dash if it ended too soon to tell.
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

/// The watch stands in for a clock, which gives the scout half of the nodes.
std::int64_t prove_and_scout(const Level& level) {
    std::int64_t nodes = 0;
    WatchBy watch{[&nodes](const SearchProgress& progress) {
        nodes = std::max(nodes, progress.nodes);
        return static_cast<double>(nodes) / nodes_per_search;
    }};
    static_cast<void>(solve_at_best(level, start_state(level), {.watch = &watch}, {}));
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
