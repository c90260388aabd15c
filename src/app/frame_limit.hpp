#pragma once

#include <algorithm>
#include <chrono>

namespace refract::app {

/// Limits the frame rate to the display's refresh rate when the renderer has no vsync. It never delays a
/// renderer that has vsync.
class FrameLimit {
public:
    using Clock = std::chrono::steady_clock;

    /// Returns the earliest time for the next frame, given that the current one started at `begun`. If the
    /// last sleep overran by less than a frame, the next is shortened to make up for it.
    Clock::time_point next_after(Clock::time_point begun, int refresh_rate) {
        // The period is slightly short, so that it stays below the true one although the rate is rounded to
        // whole hertz.
        const Clock::duration period = Clock::duration{std::chrono::seconds{1}} / (refresh_rate + 2);
        due_ = (begun > due_ + period ? begun : std::min(due_, begun)) + period;
        return due_;
    }

private:
    Clock::time_point due_;
};

} // namespace refract::app
