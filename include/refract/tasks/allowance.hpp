#pragma once

#include <atomic>
#include <chrono>
#include <functional>

namespace refract {

/// What the long tasks of one queue have to share.
struct Commons {
    using Seconds = std::chrono::duration<double>;

    /// The time since some fixed moment. Any thread may ask. A test puts in one that does not depend on load.
    std::function<Seconds()> clock = [] { return std::chrono::steady_clock::now().time_since_epoch(); };
    /// For each. The answer must be there within 20 s, and freeing its memory takes a moment.
    Seconds usual_time{19};
    /// For all together. Half of 1 GB, as a growing table is briefly held twice.
    std::size_t most_bytes = std::size_t{450} << 20U;

    std::atomic<bool> is_paused{false};
    std::atomic<std::size_t> bytes{0};
    std::atomic<std::size_t> users{0};
};

/// One long task's time, which starts when this is made, and its part of the memory.
class Allowance {
public:
    Allowance(Commons& commons, Commons::Seconds time, const std::atomic<bool>& cancelled);
    ~Allowance();
    Allowance(const Allowance&) = delete;
    Allowance& operator=(const Allowance&) = delete;

    /// To be called often, with what the task now holds. It waits out any pause, and then returns the share
    /// of the time that is gone; or 1 if the task is cancelled, or is the one that must give up its memory.
    [[nodiscard]] double share_gone(std::size_t bytes);

private:
    Commons& commons_;
    Commons::Seconds time_;
    const std::atomic<bool>& cancelled_;
    /// Later by each pause.
    Commons::Seconds start_ = commons_.clock();
    std::size_t bytes_ = 0;
};

} // namespace refract
