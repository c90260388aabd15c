#pragma once

#include <algorithm>
#include <chrono>

namespace refract::app {

/// Holds back a renderer that does not wait for the display, and never one that does.
class FrameLimit {
public:
    using Clock = std::chrono::steady_clock;

    /// When the frame after one that began at `begun` may begin. A sleep that ran over is made up for.
    Clock::time_point next_after(Clock::time_point begun, int refresh_rate) {
        // A little short, since a rate is given in whole hertz.
        const Clock::duration period = Clock::duration{std::chrono::seconds{1}} / (refresh_rate + 2);
        due_ = (begun > due_ + period ? begun : std::min(due_, begun)) + period;
        return due_;
    }

private:
    Clock::time_point due_;
};

} // namespace refract::app
