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
constexpr std::chrono::milliseconds controller_poll{25};

void wait_for_event(std::optional<float> seconds, bool has_controller) {
    const int milliseconds = seconds ? static_cast<int>(std::ceil(*seconds * 1000)) : -1;
    if (has_controller) {
        // With a controller open SDL's own wait polls a thousand times a second.
        std::this_thread::sleep_for(controller_poll);
    } else {
        SDL_WaitEventTimeout(nullptr, milliseconds);
    }
}

} // namespace

void run_until_quit(App& app) {
    app.update(0);
    app.present();
    app.start_devices();
    FrameLimit limit;
    Clock::time_point last = Clock::now();
    while (app.is_running()) {
        const Clock::time_point now = Clock::now();
        app.update(std::min(Seconds{now - last}, longest_step).count());
        last = now;
        app.present();
        if (const std::optional<float> sleep = app.may_sleep_for(); sleep == 0.F) {
            std::this_thread::sleep_until(limit.next_after(now, app.window().refresh_rate()));
        } else if (app.is_running()) {
            wait_for_event(sleep, app.services().input.has_controller());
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
    for (int done = 0; done < steps; ++done) {
        app.update(step);
        // A small level's par is found in this time; a long search is shown as still running.
        std::this_thread::sleep_for(std::chrono::milliseconds{2});
    }
    app.draw();
    app.window().save_png(path);
}

} // namespace refract::app
