// Benchmarks of the game in a real window. SDL_RENDER_DRIVER chooses the renderer. The results are in
// docs/performance.md.

#include "app/players.hpp"
#include "memory.hpp"
#include "support/shipped.hpp"

#include "refract/core/random.hpp"
#include "refract/io/files.hpp"

#include <benchmark/benchmark.h>

namespace refract::test {
namespace {

using Clock = std::chrono::steady_clock;

constexpr float frame_time = 1.F / 60;

/// When a child process showed a frame, counted from its launch, and its resident memory at that point.
struct Frame {
    double milliseconds = 0;
    double megabytes = 0;
};

/// Runs `program` from this program's folder, and returns one `Frame` for each line of memory use that it
/// prints.
std::vector<Frame> time_frames(const char* program, const std::filesystem::path& data_dir = {}) {
    const std::string command =
        fmt::format("exec '{}' '{}'", to_utf8(find_resources().parent_path() / program), to_utf8(data_dir));
    const Clock::time_point begun = Clock::now();
    // NOLINTNEXTLINE(bugprone-command-processor): our own command.
    const app::UniqueHandle<std::FILE, ::pclose> output{::popen(command.c_str(), "r")};
    std::vector<Frame> frames;
    for (std::array<char, 32> line{}; std::fgets(line.data(), line.size(), output.get()) != nullptr;) {
        frames.push_back({std::chrono::duration<double, std::milli>{Clock::now() - begun}.count(),
                          std::stod(line.data())});
    }
    if (frames.empty()) {
        throw std::runtime_error(command + " showed no frame");
    }
    return frames;
}

std::string pack_text(std::int64_t levels) {
    PackDraft draft;
    draft.name = "Timed";
    for (int index = 0; index < levels; ++index) {
        draft.add(custom_puzzle(shipped("lighthouse", 1 + index % 96)));
    }
    return write_pack(draft.finished());
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

/// Compares the game's start-up with a bare window's. The argument is the number of installed packs, each of
/// 100 levels. My Levels holds ten times that number of levels.
void start_to_first_frame(benchmark::State& state) {
    const Scratch data;
    const std::string pack = pack_text(100);
    const std::string level = write_level(shipped("refract", 30));
    for (std::int64_t number = 0; number < 10 * state.range(0); ++number) {
        write_file_atomically(data / fmt::format("packs/{}.json", 1 + number / 10), pack);
        write_file_atomically(data / fmt::format("levels/{}.json", 1 + number), level);
    }
    std::vector<double> bare;
    std::vector<double> first;
    std::vector<double> whole;
    while (state.KeepRunning()) {
        const Frame baseline = time_frames("refract-bare-window").front();
        const std::vector<Frame> game = time_frames("refract-first-frame", data.path());
        bare.push_back(baseline.milliseconds);
        first.push_back(game.front().milliseconds);
        whole.push_back(game.back().milliseconds);
        state.counters["title_over_bare_MB"] = game.back().megabytes - baseline.megabytes;
    }
    state.counters["bare_ms"] = median(bare);
    state.counters["first_frame_ms"] = median(first);
    state.counters["whole_title_ms"] = median(whole);
    state.counters["ratio"] = median(first) / median(bare);
}

Rig open_window(app::Launch launch) {
    launch.size = {1280, 720};
    launch.environment.workers = TaskQueue::default_workers;
    launch.environment.has_sound = true;
    return Rig{launch, {}, app::Display::Real};
}

void show_frame(Rig& rig) {
    rig.game().update(frame_time);
    rig.game().present();
}

/// Draws a nearly solved level, while its last move so far is undone or redone four times a second.
void animated_frame(benchmark::State& state, const char* campaign, int number) {
    Level level = shipped(campaign, number);
    Rig rig = open_window(on(level));
    level.solution.pop_back();
    player_with(Device::Mouse, rig)->solve(level);
    rig.wait(1);
    for (int frame = 0; state.KeepRunning(); ++frame) {
        if (frame % 15 == 0) {
            rig.key(frame % 30 == 0 ? SDLK_z : SDLK_y);
        }
        show_frame(rig);
    }
}

/// Drags a tray piece across the last Lighthouse level, by one cell every four frames.
void dragging_frame(benchmark::State& state, const char* campaign, int number) {
    Level level = shipped(campaign, number);
    Rig rig = open_window(on(level));
    level.solution.pop_back();
    player_with(Device::Mouse, rig)->solve(level);
    rig.wait(1);
    const std::vector<Cell> cells = level.board.cells_where(&Tile::is_free);
    rig.mouse_button(SDL_MOUSEBUTTONDOWN, rig.cell(cell_of(level.solution.back()).value()));
    const std::vector<app::Point> places = mapped(cells, [&rig](Cell cell) { return rig.cell(cell); });
    for (std::size_t frame = 0; state.KeepRunning(); ++frame) {
        rig.hover(places.at(frame / 4 % places.size()) + app::Point{3.F * static_cast<float>(frame % 4), 0});
        show_frame(rig);
    }
}

/// Draws the largest board with a lit piece in every cell, while one mirror is turned four times a second.
void full_board_frame(benchmark::State& state) {
    Level level;
    level.board = Board{{max_board_side, max_board_side}};
    for (const Cell cell : level.board.cells()) {
        const auto color = static_cast<Color>(1 + cell.row() % 7);
        Optic& optic = level.board[cell].optic;
        optic = (cell.column() + cell.row()) % 2 == 0 ? Optic{Receiver{color}} : Optic{Filter{color}};
        if (cell.column() == 0) {
            optic = Emitter{color};
        }
    }
    level.board[{1, 0}].optic = Mirror{.turnable = true, .fine = true};
    Rig rig = open_window(on(level));
    const app::Point mirror = rig.cell({1, 0});
    for (int frame = 0; state.KeepRunning(); ++frame) {
        if (frame % 15 == 0) {
            rig.click(mirror, frame % 30 == 0 ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT);
        }
        show_frame(rig);
    }
}

/// Measures from importing a pack's text to the first frame of its overview.
void open_pack(benchmark::State& state) {
    const std::string text = pack_text(state.range(0));
    Rig rig = open_window({});
    while (state.KeepRunning()) {
        rig.services().sharing.import_text(text, untranslated("The pack"));
        show_frame(rig);
    }
}

/// Wraps and shortens a text that is not in any cache. The text repeats `part`, or is random numbers if
/// `part` is empty.
void lay_out_text(benchmark::State& state, std::string_view part) {
    const app::Platform platform{app::Display::None};
    app::Typesetter typesetter{find_resources()};
    Random random{1};
    while (state.KeepRunning()) {
        std::string text;
        while (std::ssize(text) < state.range(0)) {
            text += part.empty() ? std::to_string(random.below(100'000)) + " " : std::string{part};
        }
        text += std::to_string(random.next());
        benchmark::DoNotOptimize(typesetter.wrap(text, {.pixels = 16}, 400));
        benchmark::DoNotOptimize(typesetter.shortened(text, {.pixels = 16}, 400));
    }
}

/// Reports the memory above a bare window's after many moves and screen changes, to show any growth.
void memory_while_playing(benchmark::State& state) {
    const double bare = time_frames("refract-bare-window").front().megabytes;
    Rig rig = open_window(on_level("refract", 30));
    const app::Point socket = rig.cell(cells_of(shipped("refract", 30).board, Terrain::Socket).front());
    const auto play = [&](int moves, bool undoes) {
        for (int move = 1; move <= moves; ++move) {
            rig.click(socket);
            if (undoes && move > 100) {
                rig.key(SDLK_z);
            }
            if (move % 10 == 0) {
                show_frame(rig);
            }
        }
    };
    const auto change_screens = [&](int changes) {
        for (int change = 0; change < changes; ++change) {
            rig.key(std::array{SDLK_m, SDLK_F1, SDLK_ESCAPE, SDLK_ESCAPE}.at(
                static_cast<std::size_t>(change % 4)));
            show_frame(rig);
        }
        // Let the last fade end and free its picture.
        rig.wait(0.5F);
    };
    while (state.KeepRunning()) {
        change_screens(20);
        play(500, false);
        state.counters["1_at_first_MB"] = resident_megabytes() - bare;
        play(10'000, true);
        state.counters["2_after_moves_MB"] = resident_megabytes() - bare;
        change_screens(1000);
        state.counters["3_after_screens_MB"] = resident_megabytes() - bare;
        play(10'000, false);
        state.counters["4_long_history_MB"] = resident_megabytes() - bare;
    }
    state.counters["bare_MB"] = bare;
}

// This must run first, before other benchmarks have grown the process.
BENCHMARK(memory_while_playing)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(lay_out_text, words, "")->Arg(400)->Arg(4000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(lay_out_text, accents, "\u0301")->Arg(400)->Arg(4000)->Unit(benchmark::kMillisecond);
BENCHMARK(start_to_first_frame)->Arg(0)->Arg(100)->Iterations(41)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(animated_frame, refract, "refract", 30)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(animated_frame, lighthouse, "lighthouse", 96)
    ->Iterations(300)
    ->Unit(benchmark::kMillisecond);
// This chapter has the most weather.
BENCHMARK_CAPTURE(animated_frame, in_rain, "lighthouse", 32)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dragging_frame, lighthouse, "lighthouse", 96)
    ->Iterations(300)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(dragging_frame, eight_cases, "circuits", 32)
    ->Iterations(300)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(full_board_frame)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK(open_pack)->Arg(10)->Arg(1000)->Iterations(1)->Repetitions(5)->DisplayAggregatesOnly()->Unit(
    benchmark::kMillisecond);
BENCHMARK_CAPTURE(animated_frame, drift, "drift", 24)->Iterations(300)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(animated_frame, dungeon, "dungeon", 30)->Iterations(300)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace refract::test

BENCHMARK_MAIN();
