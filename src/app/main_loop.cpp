#include "app.hpp"
#include "frame_limit.hpp"

#include <cstdlib>
#include <thread>

namespace refract::app {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<float>;

/// More than this passes only when the machine sleeps or the window is dragged, and is not play time.
constexpr Seconds longest_step{1.1F};
/// How often results are looked for while background work runs. The workers do not wake this thread, because
/// SDL before 2.32 can crash when another thread ends its wait.
constexpr Seconds task_poll{0.02F};
constexpr Seconds hidden_task_poll{0.25F};

/// Returns when an event comes, or something is due that sends none.
void wait_for_event(App& app) {
    Services& services = app.services();
    Seconds longest = services.input.controllers().poll_interval();
    if (const std::optional<float> alarm = app.may_sleep_for()) {
        longest = std::min(longest, Seconds{*alarm});
    }
    if (services.tasks.poll_activity()) {
        longest = std::min(longest, services.pacer.is_hidden ? hidden_task_poll : task_poll);
    }
    SDL_WaitEventTimeout(nullptr,
                         static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(longest).count()));
}

} // namespace

void run_until_quit(App& app) {
    app.present();
    app.finish_starting();
    FrameLimit limit;
    Clock::time_point last = Clock::now();
    while (app.is_running()) {
        const Clock::time_point now = Clock::now();
        app.update(std::min(Seconds{now - last}, longest_step).count());
        last = now;
        app.present();
        if (app.may_sleep_for() == 0.F) {
            std::this_thread::sleep_until(limit.next_after(now, app.window().refresh_rate()));
        } else if (app.is_running()) {
            wait_for_event(app);
        }
    }
    // An orderly end would wait for the thread that the disk holds up.
    if (app.services().autosaver.is_stuck()) {
        std::_Exit(EXIT_FAILURE);
    }
}

void save_settled_frame(App& app, const std::filesystem::path& path) {
    constexpr float step = 0.25F;
    constexpr int steps = 48;
    // Work that ends within this time is in every picture. A longer search is shown as still running.
    const Clock::time_point deadline = Clock::now() + std::chrono::seconds{2};
    for (int done = 0; done < steps; ++done) {
        app.update(step);
        while (app.services().tasks.poll_activity() && Clock::now() < deadline) {
            std::this_thread::sleep_for(std::chrono::milliseconds{1});
            app.update(0);
        }
    }
    app.draw();
    app.window().save_png(path);
}

} // namespace refract::app
