#include "refract/tasks/allowance.hpp"

#include <thread>
#include <utility>

namespace refract {

Allowance::Allowance(Commons& commons, Commons::Seconds time, const std::atomic<bool>& cancelled)
    : commons_(commons), time_(time), cancelled_(cancelled) {
    ++commons_.allowances;
}

Allowance::~Allowance() {
    commons_.bytes -= bytes_;
    --commons_.allowances;
}

double Allowance::share_gone(std::size_t bytes) {
    while (commons_.is_paused && !cancelled_) {
        const Commons::Seconds sleep_start = commons_.clock();
        std::this_thread::sleep_for(std::chrono::milliseconds{100});
        start_ += commons_.clock() - sleep_start;
    }
    const std::size_t before = std::exchange(bytes_, bytes);
    const std::size_t total = commons_.bytes += bytes - before;
    const bool holds_too_much =
        total > commons_.most_bytes && bytes > commons_.most_bytes / commons_.allowances;
    if (cancelled_ || holds_too_much) {
        return 1;
    }
    return (commons_.clock() - start_) / time_;
}

} // namespace refract
