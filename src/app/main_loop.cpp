// The two loops that drive an `App`: one by the real clock, and one by simulated time for screenshots.

#include "app.hpp"
#include "frame_limit.hpp"

#include <cstdlib>
#include <thread>

namespace refract::app {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<float>;

/// The most time that one update may account for. A longer gap means that the machine slept or the window was
/// being dragged, which is not play time.
constexpr Seconds longest_step{1.1F};
/// How often the loop polls for results while background tasks run. The workers do not wake this thread,
/// because SDL before 2.32 can crash when another thread interrupts its wait.
constexpr Seconds task_poll{0.02F};
constexpr Seconds hidden_task_poll{0.25F};

/// Sleeps until an event arrives, or until it is time for something that sends no event: a timer, or a poll
/// of the controllers or of the background tasks.
void wait_for_event(App& app) {
    Services& services = app.services();
    Seconds longest = services.input.controllers().poll_interval();
    if (const std::optional<float> alarm = app.may_sleep_for()) {
        longest = std::min(longest, Seconds{*alarm});
    }
    if (services.tasks.poll_activity()) {
        longest = std::min(longest, services.redraw.is_hidden ? hidden_task_poll : task_poll);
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
    // A normal exit would join the worker thread, which is blocked on the disk.
    if (app.services().autosaver.is_stuck()) {
        std::_Exit(EXIT_FAILURE);
    }
}

void save_settled_frame(App& app, const std::filesystem::path& path) {
    constexpr float step = 0.25F;
    constexpr int steps = 48;
    // Wait for background work, so that screenshots are repeatable. A search that takes longer than this is
    // shown as still running.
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
