#include "refract/tasks/allowance.hpp"

#include <thread>
#include <utility>

namespace refract {

Allowance::Allowance(TaskResources& resources, TaskResources::Seconds time,
                     const std::atomic<bool>& cancelled)
    : resources_(resources), time_(time), cancelled_(cancelled) {
    ++resources_.allowances;
}

Allowance::~Allowance() {
    resources_.bytes -= bytes_;
    --resources_.allowances;
}

double Allowance::fraction_used(std::size_t bytes) {
    while (resources_.is_paused && !cancelled_) {
        const TaskResources::Seconds sleep_start = resources_.clock();
        std::this_thread::sleep_for(std::chrono::milliseconds{100});
        start_ += resources_.clock() - sleep_start;
    }
    const std::size_t before = std::exchange(bytes_, bytes);
    const std::size_t total = resources_.bytes += bytes - before;
    const bool holds_too_much =
        total > resources_.most_bytes && bytes > resources_.most_bytes / resources_.allowances;
    if (cancelled_ || holds_too_much) {
        return 1;
    }
    return (resources_.clock() - start_) / time_;
}

} // namespace refract
