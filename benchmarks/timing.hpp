#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

/// Helpers for the benchmarks that print their own tables instead of using Google Benchmark.
namespace refract {

/// Returns the given percentile of `values`, which must not be empty. 0 gives the minimum, and 100 the
/// maximum.
template <class T>
T percentile(std::vector<T> values, std::size_t percent) {
    std::ranges::sort(values);
    return values[std::min(values.size() * percent / 100, values.size() - 1)];
}

/// Returns the processor time that this process has used, so that other load on the machine does not count.
inline double milliseconds_used() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace refract
