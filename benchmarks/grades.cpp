// Prints the par, reasoning steps and generation time of each Endless difficulty, as a Markdown table.
// Usage: refract-grades [SEEDS]

#include "generate/v1/frozen/grader.hpp"
#include "timing.hpp"

#include "refract/core/text.hpp"
#include "refract/generate/puzzles.hpp"

#include <fmt/format.h>

namespace refract {
namespace {

constexpr int default_seeds = 1000;

/// Formats the minimum, the median and the maximum.
std::string spread(const std::vector<int>& values) {
    return fmt::format("{} / {} / {}", percentile(values, 0), percentile(values, 50),
                       percentile(values, 100));
}

void print_row(Difficulty difficulty, int seeds) {
    std::vector<int> pars;
    std::vector<int> steps;
    std::vector<int> depths;
    std::vector<double> times;
    for (int seed = 1; seed <= seeds; ++seed) {
        const double start = milliseconds_used();
        const Level level = generate_endless(difficulty, static_cast<std::uint64_t>(seed));
        times.push_back(milliseconds_used() - start);
        const v1::Grade found = v1::grade(level).value();
        pars.push_back(cost(level.solution));
        steps.push_back(found.steps);
        depths.push_back(found.depth);
    }
    fmt::print("| {} | {} | {} | {} | {:.1f} / {:.1f} |\n", keyword(difficulty), spread(pars), spread(steps),
               spread(depths), percentile(times, 50), percentile(times, 99));
}

} // namespace
} // namespace refract

// NOLINTNEXTLINE(bugprone-exception-escape): a puzzle without a grade is a bug, and should abort.
int main(int argc, char** argv) {
    const std::optional<int> seeds = argc > 1 ? refract::to_number(argv[1]) : refract::default_seeds;
    if (argc > 2 || !seeds || *seeds < 1) {
        fmt::print(stderr, "usage: refract-grades [SEEDS]\n");
        return 2;
    }
    fmt::print(
        "Seeds 1 to {}. Par, steps and depth: least / median / most. Time: median / 99th percentile.\n\n"
        "| Difficulty | Par | Steps | Depth | Time (ms) |\n| --- | --- | --- | --- | --- |\n",
        *seeds);
    for (const refract::Difficulty difficulty : refract::all_difficulties) {
        refract::print_row(difficulty, *seeds);
    }
}
