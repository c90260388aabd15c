// Prints how long the levels of Lighthouse take to prove, and Endless tray puzzles to make.
// Usage: refract-tray-benchmarks [DIR]
// DIR/lighthouse and DIR/circuits hold each level as a logic program, from 01.lp on. With DIR, clingo is
// timed on the same levels.

#include "refract/core/tray.hpp"

#include "timing.hpp"

#include "refract/core/apply.hpp"
#include "refract/generate/puzzles.hpp"
#include "refract/io/files.hpp"
#include "refract/io/level_loading.hpp"
#include "refract/reason/route_argument.hpp"
#include "refract/solve/solver.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <numeric>

namespace refract {
namespace {

constexpr int endless_seeds = 200;

rusage usage_of(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return usage;
}

/// Returns the processor time in milliseconds that clingo takes to list every answer of `program` with at
/// most so many pieces, as the best of three runs.
double time_clingo(const std::string& program, std::optional<int> most = {}) {
    const auto milliseconds = [] {
        const rusage usage = usage_of(RUSAGE_CHILDREN);
        return 1e3 * static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               1e-3 * static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    };
    constexpr int all_answers_found = 30;
    const std::string command = fmt::format("exec clingo 0 -Wnone --quiet {} <'{}' >/dev/null",
                                            most ? fmt::format("--project -c most={}", *most) : "", program);
    double least = std::numeric_limits<double>::max();
    for (int run = 0; run < 3; ++run) {
        const double start = milliseconds();
        // NOLINTNEXTLINE(concurrency-mt-unsafe, bugprone-command-processor): one thread, and our own command.
        const int status = std::system(command.c_str());
        if (WEXITSTATUS(status) != all_answers_found) {
            throw std::runtime_error("clingo did not solve " + program);
        }
        least = std::min(least, milliseconds() - start);
    }
    return least;
}

/// Returns the mean processor time of `work` in milliseconds, repeating it for at least 20 ms.
template <class Work>
double time_of(const Work& work) {
    constexpr double enough = 20;
    const double start = milliseconds_used();
    int runs = 0;
    for (; milliseconds_used() - start < enough; ++runs) {
        work();
    }
    return (milliseconds_used() - start) / runs;
}

double time_proof(const Level& level) {
    return time_of([&level] {
        if (solve(level).solutions_at_par != 1) {
            throw std::runtime_error(level.name + " has not one winning board");
        }
    });
}

double sum_of(const std::vector<double>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

void print_proofs(const Campaign& campaign) {
    std::vector<double> proofs;
    std::vector<double> arguments;
    for (const Puzzle& puzzle : campaign.puzzles) {
        proofs.push_back(time_proof(puzzle.level));
        const Board goal = replay(puzzle.level, start_state(puzzle.level), puzzle.level.solution).board;
        arguments.push_back(time_of([&] {
            Budget budget;
            static_cast<void>(argue_routes(puzzle.level, {goal}, budget));
        }));
    }
    fmt::print("{}: proofs median {:.3f} ms, slowest {:.2f} ms; arguments {:.0f} ms in all, slowest {:.0f} "
               "ms. Peak memory {} MB.\n",
               campaign.id, percentile(proofs, 50), percentile(proofs, 100),
               std::accumulate(arguments.begin(), arguments.end(), 0.0), percentile(arguments, 100),
               usage_of(RUSAGE_SELF).ru_maxrss / 1024);
}

void print_comparison(const Campaign& campaign, const std::string& folder, int fewest_pieces) {
    const double starting = time_clingo("/dev/null");
    std::vector<double> ours;
    std::vector<double> clingos;
    std::vector<double> ratios;
    for (std::size_t index = 0; index < campaign.puzzles.size(); ++index) {
        if (const Level& level = campaign.puzzles[index].level;
            count_pieces(level.tray) >= fewest_pieces && !level.is_build) {
            ours.push_back(time_proof(level));
            const std::string program = fmt::format("{}/{}/{:02}.lp", folder, campaign.id, index + 1);
            clingos.push_back(time_clingo(program, level.is_circuit()
                                                       ? std::optional{count_pieces(level.tray)}
                                                       : std::nullopt) -
                              starting);
            ratios.push_back(clingos.back() / ours.back());
            fmt::print("{:02} {:8.3f} ms {:8.1f} ms {:6.0f} times\n", index + 1, ours.back(), clingos.back(),
                       ratios.back());
        }
    }
    fmt::print("{} levels: {:.1f} ms against clingo's {:.0f} ms, less {:.1f} ms each for its start. That is "
               "{:.0f} times "
               "faster; by level, least {:.0f}, median {:.0f} and most {:.0f}.\n",
               ours.size(), sum_of(ours), sum_of(clingos), starting, sum_of(clingos) / sum_of(ours),
               percentile(ratios, 0), percentile(ratios, 50), percentile(ratios, 100));
}

void print_endless() {
    for (const Difficulty difficulty : all_difficulties) {
        std::vector<double> times;
        for (std::uint64_t seed = 1; seed <= endless_seeds; ++seed) {
            const double start = milliseconds_used();
            static_cast<void>(generate_reasoned_puzzle(difficulty, seed));
            times.push_back(milliseconds_used() - start);
        }
        fmt::print("Endless, {}: median {:.1f} ms, 99th percentile {:.1f} ms\n", keyword(difficulty),
                   percentile(times, 50), percentile(times, 99));
    }
}

} // namespace
} // namespace refract

// NOLINTNEXTLINE(bugprone-exception-escape): a wrong answer is a bug, and should abort.
int main(int argc, char** argv) {
    using namespace refract;
    const std::vector<Campaign> campaigns = load_campaigns(find_resources());
    const Campaign& lighthouse = *std::ranges::find(campaigns, "lighthouse", &Campaign::id);
    print_proofs(lighthouse);
    print_proofs(*std::ranges::find(campaigns, "open-sea", &Campaign::id));
    if (argc > 1) {
        print_comparison(*std::ranges::find(campaigns, "circuits", &Campaign::id), argv[1], 1);
        print_comparison(lighthouse, argv[1], 5);
    }
    print_endless();
}
