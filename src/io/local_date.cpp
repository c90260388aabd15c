#include "refract/io/system.hpp"

#include <ctime>

namespace refract::system {

std::chrono::sys_days local_date() {
    const std::time_t now = std::time(nullptr);
    // NOLINTNEXTLINE(concurrency-mt-unsafe): only the main thread asks.
    const std::tm* const local = std::localtime(&now);
    return std::chrono::year{local->tm_year + 1900} / (local->tm_mon + 1) / local->tm_mday;
}

} // namespace refract::system
