#include "support/catch.hpp"

#include "refract/tasks/allowance.hpp"

#include <future>

namespace refract::test {
namespace {

constexpr TaskResources::Seconds a_day{86'400};

TEST_CASE("An allowance ends with its time, or when it is cancelled", "[threads]") {
    TaskResources resources;
    std::atomic<bool> cancelled{false};
    TaskResources::Seconds now{100};
    resources.clock = [&now] { return now; };
    Allowance brief{resources, TaskResources::Seconds{2}, cancelled};
    Allowance ample{resources, a_day, cancelled};
    now += TaskResources::Seconds{1};
    CHECK(brief.fraction_used(0) == 0.5);
    now += TaskResources::Seconds{1};
    CHECK(brief.fraction_used(0) >= 1);
    CHECK(ample.fraction_used(0) < 1);
    cancelled = true;
    CHECK(ample.fraction_used(0) >= 1);
}

TEST_CASE("When memory runs short, the task that holds more than its part gives way", "[threads]") {
    TaskResources resources;
    resources.most_bytes = 100;
    const std::atomic<bool> cancelled{false};
    Allowance small{resources, a_day, cancelled};
    {
        Allowance large{resources, a_day, cancelled};
        CHECK(large.fraction_used(90) < 1);
        CHECK(small.fraction_used(20) < 1);
        CHECK(large.fraction_used(90) >= 1);
    }
    CHECK(small.fraction_used(100) < 1);
}

TEST_CASE("A pause holds a task until it ends, or the task is cancelled", "[threads]") {
    TaskResources resources;
    resources.is_paused = true;
    std::atomic<bool> cancelled{false};
    auto share = std::async(std::launch::async, [&] {
        return Allowance{resources, a_day, cancelled}.fraction_used(0);
    });
    CHECK(share.wait_for(std::chrono::milliseconds{20}) == std::future_status::timeout);
    const bool cancels = GENERATE(false, true);
    if (cancels) {
        cancelled = true;
    } else {
        resources.is_paused = false;
    }
    CHECK((share.get() >= 1) == cancels);
}

} // namespace
} // namespace refract::test
