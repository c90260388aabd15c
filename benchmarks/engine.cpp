// Benchmarks of the tracer, solver, generator and storage, which need no window. The results are in
// docs/performance.md.

#include "support/scratch.hpp"
#include "support/shipped.hpp"

#include "refract/core/goals.hpp"
#include "refract/generate/puzzles.hpp"
#include "refract/io/save.hpp"
#include "refract/io/shelf.hpp"
#include "refract/play/game/game.hpp"
#include "refract/play/progress/daily.hpp"
#include "refract/reason/reasoning.hpp"
#include "refract/solve/solver.hpp"

#include <benchmark/benchmark.h>

namespace refract::test {
namespace {

int argument(const benchmark::State& state) {
    return static_cast<int>(state.range(0));
}

/// Traces a level in its solved position, where the beams are longest.
void trace_level(benchmark::State& state) {
    const Level level = shipped("refract", argument(state));
    const Board board = replay(level, start_state(level), level.solution).board;
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(trace(level, board));
    }
}

/// Proves a level's par, and that only one board wins at par.
void prove_level(benchmark::State& state) {
    const Level level = shipped("refract", argument(state));
    while (state.KeepRunning()) {
        if (solve(level).solutions_at_par != 1) {
            state.SkipWithError("not one solution at par");
        }
    }
}

/// Works out every hint from the start to the win on 200 Expert puzzles, and reports the time of the slowest.
void slowest_argument(benchmark::State& state) {
    while (state.KeepRunning()) {
        std::chrono::duration<double> slowest{};
        for (std::uint64_t seed = 1; seed <= 200; ++seed) {
            const Level level = generate_endless(Difficulty::Expert, seed);
            const Board goal = replay(level, start_state(level), level.solution).board;
            std::vector<Cell> settled;
            for (Board board = level.board; board != goal; board[settled.back()] = goal[settled.back()]) {
                Budget budget;
                const auto start = std::chrono::steady_clock::now();
                settled.push_back(argue(level, {board, goal, settled, 1}, budget).front().cell);
                slowest = std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - start);
                state.counters["nodes"] =
                    std::max<double>(state.counters["nodes"], static_cast<double>(budget.nodes()));
            }
        }
        state.SetIterationTime(slowest.count());
    }
}

/// Counts the winning boards that are within `budget` moves of `state` and differ from it only on `cells`.
int count_wins(const Level& level, State& state, std::span<const Cell> cells, int budget) {
    if (cells.empty() || budget == 0) {
        return is_solved(level, state) ? 1 : 0;
    }
    int wins = count_wins(level, state, cells.subspan(1), budget);
    Optic& optic = state.board[cells.front()].optic;
    const Optic before = optic;
    for (const Slope slope : {Slope::Slash, Slope::Backslash}) {
        optic = Mirror{.slope = slope, .turnable = true};
        wins += optic == before ? 0 : count_wins(level, state, cells.subspan(1), budget - 1);
    }
    optic = before;
    return wins;
}

/// The baseline for `prove_level`: traces every board with the same tracer. With `knows_par`, it skips the
/// boards that cost more than par.
void brute_force_level(benchmark::State& state, bool knows_par) {
    const Level level = shipped("refract", argument(state));
    State position = start_state(level);
    while (state.KeepRunning()) {
        const std::vector<Cell> cells = editable_cells(level.board);
        const int budget = knows_par ? cost(level.solution) : static_cast<int>(cells.size());
        if (count_wins(level, position, cells, budget) == 0) {
            state.SkipWithError("no solution");
        }
    }
}

void generate_all(benchmark::State& state) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(generate_campaign());
    }
}

/// Returns a square level whose beam winds through every cell.
Level winding(int side) {
    Level level;
    level.board = Board{{side, side}};
    for (int row = 0; row < side; ++row) {
        level.board[{0, row}].optic = level.board[{side - 1, row}].optic =
            Mirror{.slope = row % 2 == 0 ? Slope::Backslash : Slope::Slash, .turnable = true};
    }
    level.board[{0, 0}].optic = Emitter{};
    return level;
}

void trace_full_board(benchmark::State& state) {
    const Level level = winding(argument(state));
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(trace(level, level.board));
    }
    state.SetItemsProcessed(state.iterations() * state.range(0) * state.range(0));
}

/// Plays, saves, resumes and undoes a whole game.
void long_history(benchmark::State& state) {
    const Level level = winding(8);
    while (state.KeepRunning()) {
        Game game{level};
        for (int move = 0; move < argument(state); ++move) {
            game.play(Turn{{7, move % 8}});
        }
        SaveData data;
        data.progress.unfinished["game"] = game.journal();
        Game resumed{level, parse_save(write_save(data)).data.progress.unfinished.at("game")};
        while (resumed.can_undo()) {
            resumed.undo();
        }
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

/// Saves and loads the given number of Daily records, and computes the streak.
void years_of_daily(benchmark::State& state) {
    SaveData data;
    const std::chrono::days days{argument(state)};
    for (Date date = first_daily; date < first_daily + days; ++date) {
        data.progress.records[date_text(date)] = {DailyPuzzle{date}, 5};
    }
    while (state.KeepRunning()) {
        const Progress loaded = parse_save(write_save(data)).data.progress;
        benchmark::DoNotOptimize(daily_streak(daily_results(loaded), first_daily + days));
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

void read_my_levels(benchmark::State& state) {
    const Scratch scratch;
    for (int number = 1; number <= argument(state); ++number) {
        write_file_atomically(scratch / "levels" / fmt::format("{}.json", number),
                              write_level(shipped("refract", 1 + number % 30)));
    }
    TaskQueue tasks;
    Autosaver saver{tasks, [](const Phrase& /*message*/) {}};
    while (state.KeepRunning()) {
        UserLevels levels{LevelFolder{scratch.path()}, saver, tasks};
        for (; levels.is_reading(); levels.advance()) {
            tasks.run_waiting();
        }
        benchmark::DoNotOptimize(levels.loaded_ids().size());
    }
    state.SetItemsProcessed(state.iterations() * state.range(0));
}

BENCHMARK(trace_level)->DenseRange(26, 30);
BENCHMARK(prove_level)->DenseRange(1, 30)->Unit(benchmark::kMicrosecond)->MinTime(0.1);
BENCHMARK_CAPTURE(brute_force_level, every_board, false)->DenseRange(26, 30)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(brute_force_level, told_par, true)->DenseRange(26, 30)->Unit(benchmark::kMicrosecond);
BENCHMARK(slowest_argument)->UseManualTime()->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(generate_all)->Unit(benchmark::kMillisecond);
BENCHMARK(trace_full_board)->Arg(8)->Arg(26);
BENCHMARK(long_history)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(years_of_daily)->Arg(365)->Arg(3650)->Unit(benchmark::kMillisecond);
BENCHMARK(read_my_levels)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace refract::test

BENCHMARK_MAIN();
