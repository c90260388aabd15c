#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

namespace refract {

template <class T>
T percentile(std::vector<T> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[std::min(values.size() * percent / 100, values.size() - 1)];
}

/// Processor time, so that other work on the machine does not count.
inline double milliseconds_used() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace refract
