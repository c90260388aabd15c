#include "support/catch.hpp"

#include "refract/tasks/allowance.hpp"

#include <future>

namespace refract::test {
namespace {

constexpr Commons::Seconds a_day{86'400};

TEST_CASE("An allowance ends with its time, or when it is cancelled", "[threads]") {
    Commons commons;
    std::atomic<bool> cancelled{false};
    Commons::Seconds now{100};
    commons.clock = [&now] { return now; };
    Allowance brief{commons, Commons::Seconds{2}, cancelled};
    Allowance ample{commons, a_day, cancelled};
    now += Commons::Seconds{1};
    CHECK(brief.share_gone(0) == 0.5);
    now += Commons::Seconds{1};
    CHECK(brief.share_gone(0) >= 1);
    CHECK(ample.share_gone(0) < 1);
    cancelled = true;
    CHECK(ample.share_gone(0) >= 1);
}

TEST_CASE("When memory runs short, the task that holds more than its part gives way", "[threads]") {
    Commons commons;
    commons.most_bytes = 100;
    const std::atomic<bool> cancelled{false};
    Allowance small{commons, a_day, cancelled};
    {
        Allowance large{commons, a_day, cancelled};
        CHECK(large.share_gone(90) < 1);
        CHECK(small.share_gone(20) < 1);
        CHECK(large.share_gone(90) >= 1);
    }
    CHECK(small.share_gone(100) < 1);
}

TEST_CASE("A pause holds a task until it ends, or the task is cancelled", "[threads]") {
    Commons commons;
    commons.is_paused = true;
    std::atomic<bool> cancelled{false};
    auto share = std::async(std::launch::async, [&] {
        return Allowance{commons, a_day, cancelled}.share_gone(0);
    });
    CHECK(share.wait_for(std::chrono::milliseconds{20}) == std::future_status::timeout);
    const bool cancels = GENERATE(false, true);
    if (cancels) {
        cancelled = true;
    } else {
        commons.is_paused = false;
    }
    CHECK((share.get() >= 1) == cancels);
}

} // namespace
} // namespace refract::test
